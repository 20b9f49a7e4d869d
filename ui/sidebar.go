//go:build cgo && !nogui

package ui

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// captionWidth is where the controls begin on a line with a caption.
const captionWidth = 66

func (a *app) drawSidebar() {
	l := &a.layout
	widget.Bar("sidebar", imgui.Vec2{Y: l.menu}, imgui.Vec2{X: l.from.X, Y: l.status}, 0, func() {
		a.drawTransport()
		imgui.SeparatorText("Rule")
		a.drawRule()
		a.drawWeightChoice()
		imgui.SeparatorText("Colors")
		a.drawColors()
		imgui.SeparatorText("World")
		a.drawWorldFacts()
	})
}

func (a *app) drawTransport() {
	x := a.x
	label := "Run"
	if x.Moving() {
		label = "Pause"
	}
	if widget.WideButton(label, "Space or Enter", 80) {
		x.ToggleRun()
	}
	imgui.SameLine()
	if widget.ButtonIf(x.CanGoBack(), "Back", "One generation back (Shift+Tab)") {
		x.StepBack()
	}
	imgui.SameLine()
	if widget.Button("Step", "One generation on (Tab)") {
		x.Step()
	}
	imgui.SameLine()
	if widget.Button("Clear", "Empty the world") {
		x.Clear()
	}
	imgui.SameLine()
	if widget.Button("Fill", "Fill the world at random from a new seed") {
		x.Refill()
	}
	imgui.SameLine()
	if widget.Button("New…", "A world of any size, edge, seed and density") {
		a.askNewWorld()
	}
	a.drawSpeed()
}

func (a *app) drawSpeed() {
	x, speed := a.x, a.x.Speed()
	text, value := "as fast as it goes", "max"
	if speed != pace.Unlimited {
		text, value = words.Rate(float64(speed))+" steps/s", strconv.FormatFloat(float64(speed), 'f', -1, 64)
	}
	widget.Caption("Speed", captionWidth)
	fill(118)
	widget.Slider{
		Name: "Speed", At: float32(speed.Notch()), Last: pace.LastNotch(), Text: text, Value: value,
		Slid: func(notch int) { x.SetSpeed(pace.AtNotch(notch)) },
		Typed: func(text string) {
			if speed, err := ParseSpeed(text); err != nil {
				x.Notices.Warn(err)
			} else {
				x.SetSpeed(speedOf(speed))
			}
		},
	}.Draw()
	widget.Tooltip("Steps a second, whatever the frame rate. Right-click to type a number.")
	imgui.SameLine()
	switch {
	case !x.Moving():
		widget.Colored(widget.Muted, "stopped")
	case x.Status.Rate > 0:
		widget.Colored(widget.Muted, words.Rate(x.Status.Rate)+" reached")
	default:
		widget.Colored(widget.Muted, "running")
	}
}

func speedOf(stepsASecond float64) pace.Speed { return min(pace.Speed(stepsASecond), pace.Unlimited) }

func (a *app) drawWorldFacts() {
	s := &a.x.Status
	colors := ""
	if s.Shape.TwoColors {
		colors = ", two colors"
	}
	widget.Caption("Size", captionWidth)
	widget.Text(words.Count(uint64(s.Shape.Width)) + " × " + words.Count(uint64(s.Shape.Height)) + ", " + s.Shape.Edge.String() + colors)
	seed := strconv.FormatUint(s.Seed, 10)
	widget.Caption("Seed", captionWidth)
	if imgui.TextLink(seed) {
		imgui.SetClipboardText(seed)
		a.x.Notices.Say("Copied the seed.")
	}
	widget.Tooltip("Click to copy")
	a.drawEngineChoice()
}
