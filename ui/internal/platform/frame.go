//go:build cgo && !nogui

package platform

import (
	"errors"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
	imglfw "github.com/AllenDang/cimgui-go/impl/glfw"
	"github.com/AllenDang/cimgui-go/impl/opengl3"
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/ui/internal/fonts"
	"github.com/lifeplus/lifeplus/ui/internal/probe"
)

// schedule says when the next frame is due. With no input and no Wake none is,
// so an idle window costs nothing.
type schedule struct {
	period   time.Duration
	last     time.Time
	drawn    int
	settling int       // frames that ImGui still needs to lay out what input changed
	due      time.Time // of a frame that was asked for
}

const (
	settlingFrames = 3
	tooltipDelay   = 600 * time.Millisecond
	cursorBlink    = 400 * time.Millisecond
)

// WakeIn asks for a frame after at most that long.
func (w *Window) WakeIn(d time.Duration) {
	if due := clock.Now().Add(d); w.schedule.due.IsZero() || due.Before(w.schedule.due) {
		w.schedule.due = due
	}
}

func (s *schedule) wait() {
	time.Sleep(s.period - clock.Since(s.last))
	switch left := -clock.Since(s.due); {
	case s.settling > 0 || s.drawn < settlingFrames:
		glfw.PollEvents()
	case s.due.IsZero():
		glfw.WaitEvents()
	default:
		glfw.WaitEventsTimeout(max(left, time.Microsecond).Seconds())
	}
	if s.last = clock.Now(); !s.last.Before(s.due) {
		s.due = time.Time{}
	}
	s.drawn++
	s.settling = max(0, s.settling-1)
}

// ErrReset is what Frame returns once the driver has reset the GPU. Renew mends it.
var ErrReset = errors.New("the graphics driver has reset the GPU")

// Frame waits until there is something to show, and calls draw, which may use
// ImGui, and OpenGL for what lies beneath it.
func (w *Window) Frame(draw func()) error {
	w.schedule.wait()
	if opengl.WasReset(w.extensions) {
		return ErrReset
	}
	if w.minimized {
		return nil
	}
	opengl3.NewFrame()
	imglfw.NewFrame()
	if inputWaiting() {
		w.schedule.settling = settlingFrames
		w.schedule.due = clock.Now().Add(tooltipDelay)
	} else {
		w.presses = nil
	}
	w.timeDoubleClick()
	imgui.NewFrame()
	if imgui.IsMouseClickedBool(imgui.MouseButtonLeft) && len(w.presses) > 0 {
		w.pressed, w.presses = w.presses[0], w.presses[1:]
	}
	if imgui.CurrentIO().WantTextInput() {
		w.WakeIn(cursorBlink)
	}

	size := w.Size()
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	gl.ClearColor(16.0/255, 17.0/255, 22.0/255, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	draw()
	imgui.Render()
	opengl3.RenderDrawData(imgui.CurrentDrawData())
	if probe.On() {
		reportGL()
	}
	w.main.SwapBuffers()
	for _, font := range fonts.Found(w.Wake) {
		addFont(font, true)
		w.Wake()
	}
	if probe.Appearing() {
		w.schedule.settling = max(w.schedule.settling, 1)
	}
	return probe.Flush(imgui.IsKeyReleased(imgui.KeyPause), w.schedule.settling == 0)
}
