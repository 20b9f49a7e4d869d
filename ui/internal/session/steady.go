package session

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// flashes reports whether a rule fills and empties the field by turns, from an
// empty start or from a soup, as far as the mean field can tell.
func flashes(r life.Rule) bool {
	if r.States() > 2 {
		return circlesInStep(r)
	}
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

// circlesInStep reports whether cells go round the ring of states together.
func circlesInStep(r life.Rule) bool {
	const nearlyAlways = 0.9
	born, moving := r.Chance(false, 0).Float64(), r.Prob(life.Fading).Float64()
	dying := 1 - r.Chance(true, r.Neighborhood().MaxCount()).Float64()
	sparked := born >= 1-nearlyAlways && r.Chance(false, 1).Float64() >= nearlyAlways // the rest follow at once
	return (born >= 0.5 || sparked) && dying >= 0.5 && moving >= nearlyAlways
}

// flipsStripes reports whether stripes one cell wide swap with their gaps, which leaves the density as it is.
func flipsStripes(r life.Rule) bool {
	const nearlyNever = 0.1
	inGap, inStripe := r.Chance(false, 6), r.Chance(true, 2)
	if r.Arranged() {
		const inLine = 0b00011000 // the neighbors to the left and the right
		inGap, inStripe = r.ChanceAmid(false, 0xff^inLine), r.ChanceAmid(true, inLine)
	}
	// Where the majority rules, stripes would swap too, but cells gather in domains and make none.
	gathers := r.Chance(true, 8).Float64() > 0.5 && r.Chance(true, 7).Float64() > 0.5 &&
		r.Chance(false, 0).Float64() < 0.5 && r.Chance(false, 1).Float64() < 0.5 && r.Chance(false, 2).Float64() < 0.5
	return !gathers && inGap.Float64() >= 1-nearlyNever &&
		max(inStripe.Float64(), r.Chance(true, 3).Float64()) <= nearlyNever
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
		if flashes(plan.RuleAt(plot, generation)) {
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
	state := w.history.State()
	if middle, plan := state.Rule(), state.Plan; middle != w.flashing.rule || plan != w.flashing.plan {
		does := flashes(middle) || plan.Landscape() && flashesAnywhere(plan, state.Generation)
		w.flashing = flashing{middle, plan, does}
	}
	return w.flashing.does
}

// Steadied reports whether not every generation is to be shown.
func (w *World) Steadied() bool { return !w.mayFlash && w.Flashes() }

// Stride returns the generations from one that is shown to the next. A field flashes as its cells go round their states.
func (w *World) Stride() uint64 {
	if !w.Steadied() {
		return 1
	}
	return uint64(2 + w.history.Shape().Fading)
}
