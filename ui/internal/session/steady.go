package session

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// flashes reports whether a rule fills and empties the field by turns, from an
// empty start or from a soup, as far as the mean field can tell.
func flashes(r knobs.Family) bool {
	const leastSwing, settling = 0.05, 16
	m := meanfield.Of(r)
	swings := func(density float64) bool {
		first := m.Next(density)
		second := m.Next(first)
		third := m.Next(second)
		there, back := second-first, third-second
		return min(there, back) <= -leastSwing && max(there, back) >= leastSwing
	}
	soup := 0.5
	for range settling {
		soup = m.Next(soup)
	}
	return swings(0) || swings(1) || swings(soup) || flipsStripes(r)
}

// flipsStripes reports whether stripes one cell wide swap with their gaps, which leaves the density as it is.
func flipsStripes(f knobs.Family) bool {
	const nearlyNever = 0.1
	r := f.ByCounts()
	if f.Arranged() {
		const inLine = 0b00011000 // the neighbors to the left and the right
		r.Birth[6], r.Survive[2] = f.Number(f.EntryOf(false, 0xff^inLine)), f.Number(f.EntryOf(true, inLine))
	}
	return r.Birth[6].Float64() >= 1-nearlyNever && max(r.Survive[2].Float64(), r.Survive[3].Float64()) <= nearlyNever
}

// flashesAnywhere looks at all paint, and at a grid of plots that takes in the corners.
func flashesAnywhere(plan *knobs.Plan, generation uint64) bool {
	const gaps = 4
	painted, _ := plan.AllPaint()
	for _, r := range painted {
		if flashes(r) {
			return true
		}
	}
	last := plan.Plots().Sub(image.Pt(1, 1))
	for i := range (gaps + 1) * (gaps + 1) {
		plot := image.Pt(last.X*(i%(gaps+1)), last.Y*(i/(gaps+1))).Div(gaps)
		if flashes(plan.FamilyAt(plot, generation)) {
			return true
		}
	}
	return false
}

// flashing remembers the answer for the last rule.
type flashing struct {
	rule life.Rule
	plan *knobs.Plan
	does bool
}

// Flashes reports whether the world's rule would flash, were every generation shown.
func (w *World) Flashes() bool {
	state, plan := w.history.State(), w.history.Plan()
	if state.Rule != w.flashing.rule || plan != w.flashing.plan {
		does := flashes(knobs.RuleOf(state, plan)) || plan.Landscape() && flashesAnywhere(plan, state.Generation)
		w.flashing = flashing{state.Rule, plan, does}
	}
	return w.flashing.does
}

// Steadied reports whether only every second generation is to be shown.
func (w *World) Steadied() bool { return !w.mayFlash && w.Flashes() }
