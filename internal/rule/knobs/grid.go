package knobs

import (
	"image"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Axis is a knob and the values that it takes in turn, at least one.
type Axis struct {
	Knob   string
	Values []decimal.Decimal
}

// CheckGrid returns an error unless the rule has chances for the set values together with
// every pair of values on the axes, of which there are at most two. It is quick
// even for billions.
func CheckGrid(r life.Rule, set life.Values, axes ...Axis) error {
	// The grid is checked as a landscape of no size that has a plot for each point.
	p, sides := &Plan{rule: r}, [2]int{1, 1}
	for name, value := range set {
		p.knobs = append(p.knobs, newKnob(SetTo(name, value), image.Point{}))
	}
	for i, axis := range axes {
		k := &knob{Setting: Setting{Knob: axis.Knob, Kind: []Kind{Across, Up}[i]}}
		for _, value := range slices.SortedFunc(slices.Values(axis.Values), decimal.Decimal.Cmp) {
			k.line = append(k.line, valueOf(value))
		}
		p.knobs, sides[i] = append(p.knobs, k), len(k.line)
	}
	for _, name := range r.Knobs() {
		if p.knob(name) == nil {
			return errNoValue(name)
		}
	}
	return p.check(&Plan{}, image.Pt(sides[0], sides[1]))
}
