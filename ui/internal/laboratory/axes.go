//go:build cgo && !nogui

package laboratory

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/lab/atlas"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// knobAxis returns the range that a knob has in the world, or else one that suits it.
func (p *atlasPanel) knobAxis(knob string) atlas.Axis {
	s, _ := p.env.Rule.Recipe().Setting(knob)
	low, high := s.Extent()
	if low.Equal(high) {
		low, high = p.env.Rule.Still().Span(knob, 0)
	}
	return atlas.AlongKnob(knob, low, high)
}

// followKnobs chooses the axes at first, and again when one loses its knob: the
// rule's knobs, as they lie in the world, and then sliders.
func (p *atlasPanel) followKnobs() {
	recipe := p.env.Rule.Recipe()
	names := recipe.Rule.Knobs()
	valid := func(a atlas.Axis) bool { return a != atlas.Axis{} && (a.Knob == "" || slices.Contains(names, a.Knob)) }
	if valid(p.request.X) && valid(p.request.Y) {
		return
	}
	var axes []atlas.Axis
	for _, kind := range []knobs.Kind{knobs.Across, knobs.Up, knobs.Ramp, knobs.Set} {
		for _, s := range recipe.Settings {
			if s.Kind == kind {
				axes = append(axes, p.knobAxis(s.Knob))
			}
		}
	}
	for _, entry := range []life.Entry{life.Birth(3), life.Survival(4), life.Survival(2), life.Survival(3)} {
		if recipe.Rule.Formula(entry) == "" && !recipe.Rule.Split(entry) { // an axis would drop the letters
			axes = append(axes, atlas.Along(entry))
		}
	}
	axes = append(axes, atlas.Along(life.Birth(2)), atlas.Along(life.Birth(3)))
	p.request.X, p.request.Y, p.wider = axes[0], axes[1], nil
}

// drawAxisChoice swaps the axes if this one takes the other's slider or knob.
func (p *atlasPanel) drawAxisChoice(name string, width float32, axis, other *atlas.Axis) {
	imgui.AlignTextToFramePadding()
	widget.Text(name)
	imgui.SameLine()
	imgui.SetNextItemWidth(width)
	offer := func(choice atlas.Axis) {
		present := choice.String() == axis.String()
		if !widget.Row(choice.String(), present) || present {
			return
		}
		if p.wider = nil; choice.String() == other.String() {
			*axis, *other = *other, *axis
		} else {
			*axis = choice
		}
	}
	widget.Combo(name, axis.String(), func() {
		family := p.env.Rule.Recipe().Rule
		for _, knob := range family.Knobs() {
			offer(p.knobAxis(knob))
		}
		for _, entry := range life.EntriesOf(family.Neighborhood()) {
			offer(atlas.Along(entry))
		}
	})
}

// valueText writes a tile's value as its slider would: a chance in percent, and a knob as it is.
func valueText(a atlas.Axis, i, tiles int) string {
	if a.Value(0, tiles).IsNegative() || a.Value(tiles-1, tiles).InexactFloat64() > 1 { // a knob that is no chance
		return formula.Print(a.Value(i, tiles))
	}
	return a.Value(i, tiles).Shift(2).String() + "%"
}
