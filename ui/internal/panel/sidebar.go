//go:build cgo && !nogui

package panel

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// captionWidth is where the controls begin on a line with a caption.
const captionWidth = 66

// A section is a part of the sidebar. One without a heading continues the last.
type section struct {
	heading string
	draw    func()
}

func sidebar(l *Layout, sections []section) func() {
	return func() {
		widget.Bar("sidebar", imgui.Vec2{Y: l.MenuBottom}, imgui.Vec2{X: l.left, Y: l.statusTop}, 0, func() {
			for _, s := range sections {
				if s.heading != "" {
					imgui.SeparatorText(s.heading)
				}
				s.draw()
			}
		})
	}
}

// transport is the buttons that run the world, and its speed.
type transport struct {
	player   *explorer.Player
	timeline *explorer.Timeline
	soup     *explorer.Soup
	status   *session.Status
	notices  *explorer.Notices
	askNew   func()
}

func (t transport) draw() {
	label := "Run"
	if t.player.Moving() {
		label = "Pause"
	}
	if widget.WideButton(label, "Space or Enter", 80) {
		t.player.Toggle()
	}
	button := func(enabled bool, label, tooltip string, run func()) {
		imgui.SameLine()
		if widget.ButtonIf(enabled, label, tooltip) {
			run()
		}
	}
	button(t.timeline.CanGoBack(), "Back", "One generation back (Shift+Tab)", t.timeline.StepBack)
	button(true, "Step", "One generation on (Tab)", t.player.Step)
	button(true, "Clear", "Empty the world", t.soup.Clear)
	button(true, "Fill", "Fill the world at random from a new seed", t.soup.Refill)
	button(true, "New…", "A world of any size, edge, seed and density", t.askNew)
	t.drawSpeed()
}

func (t transport) drawSpeed() {
	speed, text, value := t.player.Speed(), "as fast as it goes", "max"
	if speed != pace.Unlimited {
		text, value = words.Rate(float64(speed))+" steps/s", strconv.FormatFloat(float64(speed), 'f', -1, 64)
	}
	widget.Caption("Speed", captionWidth)
	fill(118)
	widget.Slider{
		Name: "Speed", At: float32(speed.Notch()), Last: pace.LastNotch(), Text: text, Value: value, Fine: 1,
		Slid:  func(notch int) { t.player.SetSpeed(pace.AtNotch(notch)) },
		Typed: parsed(explorer.ParseSpeed, t.notices, func(speed float64) { t.player.SetSpeed(pace.Speed(speed)) }),
	}.Draw()
	widget.Tooltip("Steps a second, whatever the frame rate. Right-click to type a number.")
	imgui.SameLine()
	switch {
	case !t.player.Moving():
		widget.Colored(widget.Muted, "stopped")
	case t.status.Rate > 0:
		widget.Colored(widget.Muted, words.Rate(t.status.Rate)+" reached")
	default:
		widget.Colored(widget.Muted, "running")
	}
}

// parsed returns a slider's Typed, which passes a value on or says why it is none.
func parsed[T any](parse func(string) (T, error), notices *explorer.Notices, take func(T)) func(string) {
	return func(text string) {
		value, err := parse(text)
		if err != nil {
			notices.Warn(err)
			return
		}
		take(value)
	}
}

func drawWorldFacts(s *session.Status, notices *explorer.Notices) {
	size := words.Count(uint64(s.Shape.Width)) + " × " + words.Count(uint64(s.Shape.Height))
	size += ", " + s.Shape.Edge.String()
	if s.Shape.TwoColors {
		size += ", two colors"
	}
	widget.Caption("Size", captionWidth)
	widget.Text(size)
	seed := strconv.FormatUint(s.Seed, 10)
	widget.Caption("Seed", captionWidth)
	if imgui.TextLink(seed) {
		imgui.SetClipboardText(seed)
		notices.Say("Copied the seed.")
	}
	widget.Tooltip("Click to copy")
}
