//go:build cgo && !nogui

package platform

import (
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// A press is the left button going down.
type press struct {
	when     time.Time
	focusing bool // it only brought the window to the front
}

// focus tells the click that gives the window the focus from later ones. Desktops
// send the focus just before that click, or after it.
type focus struct {
	changed bool      // and no click has come since
	gained  time.Time // zero if it was lost
	frame   int
}

func (w *Window) listen() {
	w.main.SetKeyCallback(separateModifiers)
	w.main.SetDropCallback(func(_ *glfw.Window, paths []string) { w.dropped = paths })
	w.main.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		switch {
		case !focused:
			w.focus = focus{changed: true}
		case w.schedule.drawn > settlingFrames: // and so not by opening
			w.focus = focus{changed: true, gained: time.Now(), frame: w.schedule.drawn}
		default:
			w.focus = focus{}
		}
	})
	w.main.SetMouseButtonCallback(func(_ *glfw.Window, b glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if b == glfw.MouseButtonLeft && action == glfw.Press {
			w.presses = append(w.presses, press{time.Now(), w.focus.takeClick(w.schedule.drawn)})
		}
	})
}

// takeClick reports whether a click is the focusing one. Frames count as well as
// time, since a slow one delays the news of the click.
func (f *focus) takeClick(frame int) bool {
	const moment = 300 * time.Millisecond
	focusing := f.changed && (f.gained.IsZero() || time.Since(f.gained) < moment || frame <= f.frame+1)
	f.changed = false
	return focusing
}

// timeDoubleClick lets two quick presses count as a double click, however slow
// the frames are that ImGui spreads them over.
func (w *Window) timeDoubleClick() {
	limit := 300 * time.Millisecond
	if len(w.presses) > 0 && w.presses[0].when.Sub(w.pressed.when) < limit {
		limit = time.Hour
	}
	imgui.CurrentIO().SetMouseDoubleClickTime(float32(limit.Seconds()))
}

// Pressed returns when the left button last went down, which with slow frames is
// well before ImGui shows it, and whether that only gave the window the focus.
func (w *Window) Pressed() (when time.Time, focusing bool) { return w.pressed.when, w.pressed.focusing }

// Typed returns the characters that ImGui shows in this frame.
func (w *Window) Typed() (text string) {
	for _, char := range imgui.CurrentIO().InputQueueCharacters().Slice() {
		text += string(rune(char))
	}
	return text
}
