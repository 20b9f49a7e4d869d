package knobs

import (
	"github.com/shopspring/decimal"
)

// Completed gives each knob that lacks a setting a value at which all formulas give
// chances, if one of a few likely ones will do, and otherwise 0.5.
func (r Recipe) Completed(generation uint64) Recipe {
	all := func(value float64) Recipe {
		var guesses []Setting
		for _, knob := range r.Rule.Knobs() {
			guesses = append(guesses, SetTo(knob, decimal.NewFromFloat(value)))
		}
		return r.Or(guesses...)
	}
	for _, value := range []float64{0.5, 0.1, 1, 0, 10} {
		if _, err := all(value).At(generation); err == nil {
			return all(value)
		}
	}
	return all(0.5)
}

// Span suggests a round range for a knob's slider. It holds the knob's setting,
// and usually all formulas give chances at both ends.
func (r Recipe) Span(knob string, generation uint64) (low, high decimal.Decimal) {
	s, _ := r.Setting(knob)
	values := r.Values(generation)
	least, most := s.Extent()
	// farthest returns the first of the ends that lies beyond the setting and gives a rule.
	farthest := func(otherwise decimal.Decimal, side int, ends ...float64) decimal.Decimal {
		for _, end := range ends {
			values[knob] = decimal.NewFromFloat(end)
			if _, err := r.Rule.At(values); err == nil && values[knob].Cmp(otherwise) != -side {
				return values[knob]
			}
		}
		return otherwise
	}
	low = farthest(least, -1, -5, -1, 0, 0.1, 0.25, 0.5, 1, -10, -100)
	high = farthest(most, 1, 5, 2, 1, 0.5, 0.25, 0.2, 0.1, 0.01, 10, 100, 1000)
	// A small value, as of noise, would be lost in the slider's first stop.
	for low.IsZero() && most.IsPositive() && most.Shift(2).LessThanOrEqual(high) {
		high = high.Shift(-1)
	}
	if low.Equal(high) {
		high = high.Add(decimal.Max(high.Abs(), decimal.New(1, 0)))
	}
	return low, high
}

// Extent returns the least and the greatest value that the setting gives.
func (s Setting) Extent() (least, most decimal.Decimal) {
	values := []decimal.Decimal{s.From}
	switch s.Kind {
	case Across, Up:
		values = append(values, s.To)
	case Ramp:
		values = nil
		for _, m := range s.Marks {
			values = append(values, m.Value)
		}
	}
	return decimal.Min(values[0], values...), decimal.Max(values[0], values...)
}
