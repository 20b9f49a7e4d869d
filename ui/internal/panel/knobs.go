//go:build cgo && !nogui

package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// knobPanel has a slider for each knob of the rule, under a name that says what it does.
type knobPanel struct {
	knobs   *explorer.Knobs
	rule    *explorer.Rule
	painter *explorer.Painter
	status  *session.Status
	notices *explorer.Notices
}

// kinds names the ways to vary a knob, on its button and in menus.
var kinds = map[knobs.Kind]struct{ button, item string }{
	knobs.Set:    {"fixed", "One value everywhere"},
	knobs.Across: {"across", "Lay across the world"},
	knobs.Up:     {"up", "Lay up the world"},
	knobs.Ramp:   {"ramp", "Ramp from here and back"},
}

const kindWidth = 72

func (p knobPanel) draw(more bool) {
	recipe := p.rule.Recipe()
	for _, s := range recipe.Settings {
		imgui.PushIDStr(s.Knob)
		p.drawKnob(recipe.Rule, s, more)
		imgui.PopID()
	}
	if plan := p.status.Plan; plan.Painted() {
		imgui.AlignTextToFramePadding()
		widget.Colored(widget.Muted, "Plots with their own rule: "+words.Count(uint64(plan.PaintedPlots())))
		imgui.SameLine()
		imgui.SetCursorPosX(imgui.CursorPosX() + max(0, imgui.ContentRegionAvail().X-widget.Px(kindWidth)))
		if widget.WideButton("Remove", "Give all plots back to the sliders", kindWidth) {
			p.painter.Clear()
		}
	}
}

func (p knobPanel) drawKnob(family life.Rule, s knobs.Setting, more bool) {
	title, gap, room := knobs.Title(family, s.Knob), imgui.CurrentStyle().ItemSpacing().X, imgui.ContentRegionAvail().X
	if more {
		room -= widget.Px(kindWidth) + gap
	}
	if more && len(s.Knob) <= 2 {
		title += " (" + s.Knob + ")"
	}
	widget.Colored(widget.Accent, title)
	widget.Report("title of "+s.Knob, title)
	widget.Tooltip("The knob " + s.Knob + " moves " + explorer.Moved(family, s.Knob) + ".")
	switch s.Kind {
	case knobs.Set:
		imgui.SetNextItemWidth(room)
		p.drawValue(s, "", s.From, func(v decimal.Decimal) knobs.Setting { return knobs.SetTo(s.Knob, v) })
	case knobs.Ramp:
		imgui.SetNextItemWidth(room)
		p.drawRampNow(s)
	default:
		ends := map[knobs.Kind][2]string{knobs.Across: {"left", "right"}, knobs.Up: {"bottom", "top"}}[s.Kind]
		between := func(from, to decimal.Decimal) knobs.Setting {
			return knobs.Setting{Knob: s.Knob, Kind: s.Kind, From: from, To: to}
		}
		imgui.SetNextItemWidth((room - gap) / 2)
		p.drawValue(s, ends[0], s.From, func(v decimal.Decimal) knobs.Setting { return between(v, s.To) })
		imgui.SameLine()
		imgui.SetNextItemWidth((room - gap) / 2)
		p.drawValue(s, ends[1], s.To, func(v decimal.Decimal) knobs.Setting { return between(s.From, v) })
	}
	if more {
		imgui.SameLine()
		p.drawKind(family, s)
	}
	if more && s.Kind == knobs.Ramp {
		p.drawRoundTrip(s)
	}
}

// drawValue is a slider for one of a setting's values. with returns the setting that has another there.
func (p knobPanel) drawValue(
	s knobs.Setting, role string, value decimal.Decimal, with func(decimal.Decimal) knobs.Setting,
) {
	span, name := p.knobs.Span(s), strings.TrimSpace("Knob "+s.Knob+" "+role)
	slid := func(v decimal.Decimal) { p.knobs.Slide(with(v)) }
	typed := parsed(span.Parse, p.notices, func(v decimal.Decimal) { p.knobs.Set(with(v)) })
	valueSlider(name, role+" ", span, value, slid, typed)
}

func valueSlider(
	name, role string, span explorer.Span, value decimal.Decimal, slid func(decimal.Decimal), typed func(string),
) {
	shown, _ := span.Shown(value)
	stop, _ := span.Shown(span.At(1).Sub(span.At(0)))
	widget.Slider{
		Name: name, At: span.Place(value), Last: explorer.Stops, Text: role + span.Text(value),
		Value: formula.Print(shown), Fine: stop.Shift(-1).InexactFloat64(),
		Slid: func(stop int) { slid(span.At(stop)) }, Typed: typed,
	}.Draw()
	widget.Tooltip(fmt.Sprintf("From %s to %s. Right-click to type.", span.Text(span.Low), span.Text(span.High)))
}

func (p knobPanel) drawKind(family life.Rule, s knobs.Setting) {
	if widget.WideButton(kinds[s.Kind].button+" ▼", "Lay the knob across or up the world, or ramp it", kindWidth) {
		imgui.OpenPopupStr("kind")
	}
	widget.Mark("Vary " + s.Knob)
	widget.Popup("kind", func() {
		for _, kind := range knobs.Kinds() {
			if widget.MenuItem(kinds[kind].item, "", kind == s.Kind, true) && kind != s.Kind {
				p.knobs.Vary(s.Knob, kind)
			}
		}
		imgui.Separator()
		if widget.MenuItem("Remove the knob", "", false, true) {
			p.knobs.Unlink(knobs.Moves(family, s.Knob)...)
		}
		widget.Tooltip("Its sliders stay where they are.")
	})
}

// drawRampNow shows the present value. A drag ends the ramp.
func (p knobPanel) drawRampNow(s knobs.Setting) {
	span, now := p.knobs.Span(s), s.Middle(p.status.Generation)
	text := span.Text(now)
	if p.status.Generation >= s.Marks[len(s.Marks)-1].Generation {
		text += ", at the end"
	}
	parse := func(marks string) (knobs.Setting, error) { return knobs.ParseSetting(knobs.Ramp, s.Knob+"="+marks) }
	widget.Slider{
		Name: "Knob " + s.Knob, At: span.Place(now), Last: explorer.Stops, Text: text, Value: s.Text(),
		Slid:  func(stop int) { p.knobs.Slide(knobs.SetTo(s.Knob, span.At(stop))) },
		Typed: parsed(parse, p.notices, p.knobs.Set),
	}.Draw()
	const hint = "Right-click to type other marks, as VALUE@GENERATION. A drag ends the ramp."
	widget.Tooltip(fmt.Sprintf("%.200s\n%s", s.Text(), hint))
}

var legs = []uint64{50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 1_000_000}

// drawRoundTrip has the ends and the length of a ramp. A change starts it anew.
func (p knobPanel) drawRoundTrip(s knobs.Setting) {
	trip := explorer.RoundTripOf(s)
	setting := func(from, to decimal.Decimal, leg uint64) knobs.Setting {
		return explorer.RoundTrip{From: from, To: to, Leg: leg}.Setting(s.Knob, p.status.Generation)
	}
	gap := imgui.CurrentStyle().ItemSpacing().X
	third := (imgui.ContentRegionAvail().X-widget.Px(kindWidth))/3 - gap
	imgui.SetNextItemWidth(third)
	p.drawValue(s, "from", trip.From, func(v decimal.Decimal) knobs.Setting { return setting(v, trip.To, trip.Leg) })
	imgui.SameLine()
	imgui.SetNextItemWidth(third)
	p.drawValue(s, "to", trip.To, func(v decimal.Decimal) knobs.Setting { return setting(trip.From, v, trip.Leg) })
	imgui.SameLine()
	imgui.SetNextItemWidth(third)
	stop, _ := slices.BinarySearch(legs[:len(legs)-1], trip.Leg)
	widget.Slider{
		Name: "Knob " + s.Knob + " steps", At: float32(stop), Last: len(legs) - 1,
		Text: "in " + words.Count(trip.Leg), Value: fmt.Sprint(trip.Leg),
		Slid:  func(stop int) { p.knobs.Slide(setting(trip.From, trip.To, legs[stop])) },
		Typed: parsed(explorer.ParseLeg, p.notices, func(leg uint64) { p.knobs.Set(setting(trip.From, trip.To, leg)) }),
	}.Draw()
	widget.Tooltip("The steps each way. Right-click to type a number.")
	imgui.SameLine()
	if widget.WideButton("Again", "Start the ramp anew from this generation", kindWidth) {
		p.knobs.RampAgain()
	}
}
