//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// messages is all that the window has to say. It stands beside the field, and never on it.
type messages struct {
	x      *explorer.Explorer
	window *platform.Window
	height float32 // that it took in the last frame

	dismissed     bool // the word on a world at rest, until it is restless again
	knowsFlashing bool // and so is not told again until the rule has stopped flashing
}

var restTexts = map[session.Rest]string{
	session.Dead:     "This world has died out.",
	session.Still:    "This world has frozen.",
	session.Blinking: "This world has frozen, but for blinking.",
}

// draw fills the foot of the sidebar, and returns its top.
func (m *messages) draw(l *Layout) (top float32) {
	top = l.size.Y - min(m.height, 0.45*l.size.Y)
	imgui.PushStyleColorU32(imgui.ColWindowBg, widget.Packed(color.RGBA{29, 36, 52, 255}))
	defer imgui.PopStyleColor()
	widget.Bar("messages", imgui.Vec2{Y: top}, imgui.Vec2{X: l.left, Y: l.size.Y + 1}, 0, func() {
		began, height := imgui.CursorPosY(), float32(0)
		m.drawNotices(widget.Note)
		flashes := m.x.World.Status.Flashes
		if m.knowsFlashing = m.knowsFlashing && flashes; flashes && !m.knowsFlashing {
			m.drawFlashing()
		} else {
			m.drawRest()
		}
		m.drawRecording()
		if imgui.CursorPosY() == began {
			m.drawWelcome()
		}
		if imgui.CursorPosY() > began {
			height = imgui.CursorPosY() + widget.Px(5)
		}
		if height != m.height {
			m.height = height
			m.window.Wake()
		}
	})
	return top
}

func (m *messages) drawNotices(write func(color.RGBA, string)) {
	all := ""
	for _, n := range slices.Clone(m.x.Notices.Current(time.Now())) {
		ink := widget.Plain
		if n.Warning {
			ink = widget.Warning
		}
		write(ink, n.Text)
		if widget.Mark("last notice"); imgui.IsItemClicked() {
			m.x.Notices.Dismiss()
		}
		if n.Offer != nil && widget.Toggle(n.Offer.Label, "", true) {
			m.x.Notices.Dismiss()
			n.Offer.Accept()
		}
		all += n.Text + "\n"
		widget.Report("notice", all)
		m.window.WakeIn(time.Until(n.Until))
	}
}

func say(text string) {
	widget.Wrapped(text)
	widget.Report("banner", text)
}

func (m *messages) drawFlashing() {
	status, shown := &m.x.World.Status, "every second generation"
	if status.Shape.Fading > 0 {
		shown = fmt.Sprint("one generation in ", 2+status.Shape.Fading)
	}
	text, button, about := "This rule can flash.", "Steady it", "Show "+shown
	if status.Steadied {
		text, button = "This rule may flash, so "+shown+" is shown.", "Let it flash"
		about = "Show every generation until you quit. Flashing can cause seizures."
	}
	if say(text); widget.Button(button, about) {
		m.x.Player.AllowFlashing(status.Steadied)
	}
	imgui.SameLine()
	m.knowsFlashing = widget.Button("Hide", "View → Steady flashing rules has the same choice")
}

func (m *messages) drawRest() {
	rest := m.x.World.Status.Rest
	m.dismissed = m.dismissed && rest != session.Restless
	if rest == session.Restless || m.dismissed || !m.x.Player.Moving() {
		return
	}
	if say(restTexts[rest]); widget.Button("Refill", "Fill it at random from a new seed") {
		m.x.Soup.Revive()
	}
	if imgui.SameLine(); widget.Button("Stir", "Drop a few random patches into the view") {
		m.x.Soup.Stir(m.x.View.Cells())
	}
	imgui.SameLine()
	m.dismissed = widget.Button("Leave it", "")
}

func (m *messages) drawRecording() {
	if r := m.x.Recorder.Recording; r != nil {
		imgui.AlignTextToFramePadding()
		widget.Colored(widget.Warning, "● Recording: "+words.Plural(int(r.Frames.Load()), "frame"))
		if imgui.SameLine(); widget.Button("Stop", "Finish the film") {
			m.x.Recorder.Stop()
		}
	}
}

func (m *messages) drawWelcome() {
	if m.x.Settings.HintSeen {
		return
	}
	text := "Move a slider to change the rule."
	if preset, _ := m.x.Presets.Current(); preset.Name == explorer.FirstPreset {
		text = "Drag the top slider up a little, and the maze sets. Drag it down, and it melts."
	}
	widget.Wrapped(text)
	widget.Note(widget.Muted, "A click clears a running world, a double click fills it, and "+
		menu.KeyName(ctrl|imgui.KeyZ)+" takes either back. F1 lists the keys.")
	m.x.Settings.HintSeen = widget.WideButton("Got it", "", 90)
}

// drawCaption is the line under a field that has no overlay: the world's name, and what there is to say.
func (m *messages) drawCaption(l *Layout) {
	news := len(m.x.Notices.Current(time.Now())) > 0
	if was := l.captioned; was != (l.Presenting || news) {
		l.captioned = !was
		m.window.Wake()
	}
	l.strip("caption", imgui.Vec2{Y: l.to.Y}, func() {
		name, about := m.x.Caption()
		middle := imgui.CursorPosY()
		imgui.SetCursorPosY(middle - widget.Px(4))
		widget.Large(func() { widget.Text(name) })
		widget.Report("caption", name)
		imgui.SetCursorPos(imgui.Vec2{X: imgui.ItemRectMax().X + widget.Px(16), Y: middle + widget.Px(1)})
		if imgui.AlignTextToFramePadding(); !news {
			widget.Text(about)
		}
		m.drawNotices(func(ink color.RGBA, text string) {
			widget.Colored(ink, text)
			imgui.SameLine()
		})
	})
}
