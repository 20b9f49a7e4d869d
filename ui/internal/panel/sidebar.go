//go:build cgo && !nogui

package panel

import (
	"fmt"
	"math"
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

// sidebar has what a newcomer needs, and the rest when More is asked for.
type sidebar struct {
	*Screen
	rule    *rulePanel
	weights *weightPanel
	engines *enginePanel
	lines   float32 // of the description
}

func (s *sidebar) draw() {
	l, contents := &s.Layout, s.drawControls
	if l.wide {
		contents = s.gallery.draw
	}
	widget.Bar("sidebar", imgui.Vec2{Y: l.MenuBottom}, imgui.Vec2{X: l.left, Y: s.messages.draw(l)}, 0, contents)
}

func (s *sidebar) drawControls() {
	x, more := s.x, &s.x.Settings.More
	name, about := x.Caption()
	widget.Large(func() { widget.Text(widget.Fitted(name, imgui.ContentRegionAvail().X-widget.Px(76))) })
	widget.Report("name", name)
	imgui.SameLineV(imgui.CursorPosX()+imgui.ContentRegionAvail().X-widget.Px(70), 0)
	imgui.PushStyleColorU32(imgui.ColButton, imgui.ColorU32Col(imgui.ColButtonActive))
	if widget.WideButton("Gallery", "Rules, landscapes, effects and finds, as pictures (Shift+G)", 70) {
		s.gallery.toggle()
	}
	imgui.PopStyleColor()
	lines := min(3, float32(math.Ceil(float64(1.1*imgui.CalcTextSize(about).X/imgui.ContentRegionAvail().X))))
	if !imgui.IsAnyItemActive() { // no slider may move under the pointer
		s.lines = max(2, lines)
	}
	widget.SteadyNote("about", widget.Fitted(about, (s.lines-0.2)*imgui.ContentRegionAvail().X), s.lines)
	widget.Tooltip(fmt.Sprintf("%.600s", about))
	widget.Report("description", about)
	s.rule.draw(*more)
	imgui.Separator()
	s.drawTransport()
	s.look.draw()
	s.look.drawDialog()
	imgui.Separator()
	imgui.SetNextItemOpen(*more)
	*more = imgui.TreeNodeExStrV("More", imgui.TreeNodeFlagsSpanFullWidth|imgui.TreeNodeFlagsNoTreePushOnOpen)
	widget.Mark("More")
	widget.Tooltip("Arrangements, formulas, states, weights, shares, seed and engine (Shift+M)")
	if *more {
		s.rule.drawMore()
		s.weights.drawChoice()
		drawWorldFacts(&x.World.Status, x.Notices, s.world.askNew)
		s.engines.draw()
	}
}

func (s *sidebar) drawTransport() {
	x, label := s.x, "Run"
	if x.Player.Moving() {
		label = "Pause"
	}
	width := (imgui.ContentRegionAvail().X/widget.Px(1) - 3*6) / 4
	button := func(label, tooltip string, run func()) {
		if widget.WideButton(label, tooltip, width) {
			run()
		}
		imgui.SameLine()
	}
	button(label, "Space or Enter", x.Player.Toggle)
	button("Step", "One generation on (Tab), or with Shift+Tab back", x.Player.Step)
	button("Fill", "Fill the world at random from a new seed", x.Soup.Refill)
	button("Present", "Only the world, on the whole screen (F9)", func() { s.present(true) })
	imgui.NewLine()
	drawSpeed(x.Player, &x.World.Status, x.Notices)
}

func drawSpeed(player *explorer.Player, status *session.Status, notices *explorer.Notices) {
	speed, text, value := player.Speed(), "full speed", "max"
	if speed != pace.Unlimited {
		text, value = words.Rate(float64(speed))+" steps/s", strconv.FormatFloat(float64(speed), 'f', -1, 64)
	}
	if player.Moving() && status.Rate > 0 && status.Rate < 0.9*float64(speed) {
		text += ", " + words.Rate(status.Rate) + " reached"
	}
	widget.Caption("Speed", captionWidth)
	fill(0)
	widget.Slider{
		Name: "Speed", At: float32(speed.Notch()), Last: pace.LastNotch(), Text: text, Value: value, Fine: 1,
		Slid:  func(notch int) { player.SetSpeed(pace.AtNotch(notch)) },
		Typed: parsed(explorer.ParseSpeed, notices, func(speed float64) { player.SetSpeed(pace.Speed(speed)) }),
	}.Draw()
	widget.Tooltip("Steps a second, whatever the frame rate. Right-click to type a number.")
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

func drawWorldFacts(s *session.Status, notices *explorer.Notices, askNew func()) {
	size := words.Count(uint64(s.Shape.Width)) + " × " + words.Count(uint64(s.Shape.Height))
	size += ", " + s.Shape.Edge.String()
	if s.Shape.TwoColors {
		size += ", two colors"
	}
	widget.Caption("Size", captionWidth)
	widget.Text(size)
	if widget.SameLineIfFits(widget.Px(56)); widget.Button("New…", "A world of any size, edge, seed and density") {
		askNew()
	}
	seed := strconv.FormatUint(s.Seed, 10)
	widget.Caption("Seed", captionWidth)
	if imgui.TextLink(seed) {
		imgui.SetClipboardText(seed)
		notices.Say("Copied the seed.")
	}
	widget.Tooltip("Click to copy")
}
