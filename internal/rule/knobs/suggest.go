package knobs

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// Completed gives each knob that lacks a setting a value at which the family has a
// rule, if one of a few likely ones will do, and otherwise 0.5.
func (r Recipe) Completed(generation uint64) Recipe {
	all := func(value float64) Recipe {
		var guesses []Setting
		for _, knob := range r.Family.Knobs() {
			guesses = append(guesses, SetTo(knob, decimal.NewFromFloat(value)))
		}
		return Recipe{r.Family, guesses}.With(r.Settings...)
	}
	for _, value := range []float64{0.5, 0.1, 1, 0, 10} {
		if _, err := all(value).Rule(generation); err == nil {
			return all(value)
		}
	}
	return all(0.5)
}

// Span suggests a round range for a knob's slider. It holds the knob's setting,
// and as a rule the family has a rule at both ends.
func (r Recipe) Span(knob string, generation uint64) (low, high decimal.Decimal) {
	s, _ := r.Setting(knob)
	values := r.Values(generation)
	least, most := s.Extent()
	// farthest returns the first of the ends that lies beyond the setting and gives a rule.
	farthest := func(otherwise decimal.Decimal, side int, ends ...float64) decimal.Decimal {
		for _, end := range ends {
			values[knob] = decimal.NewFromFloat(end)
			if _, err := r.Family.Rule(values); err == nil && values[knob].Cmp(otherwise) != -side {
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

// Moves returns the entries whose formulas use a knob.
func (f Family) Moves(knob string) (entries []rule.Entry) {
	for _, entry := range f.Entries() {
		if chance := f.formulas[entry]; chance != nil && slices.Contains(chance.Knobs(), knob) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// OwnKnob returns the knob that is an entry's chance and has no other use, if there is one.
func (f Family) OwnKnob(e rule.Entry) (knob string, found bool) {
	if f.formulas[e] == nil {
		return "", false
	}
	knob = f.formulas[e].String()
	return knob, slices.Equal(f.Moves(knob), []rule.Entry{e})
}

// WithChance moves one slider, and no other. That takes it off any knob that it shares.
func (r Recipe) WithChance(e rule.Entry, p life.Prob) Recipe {
	if knob, own := r.Family.OwnKnob(e); own {
		return r.With(SetTo(knob, decimal.RequireFromString(p.String())))
	}
	return r.WithFamily(r.Family.WithChance(e, p))
}

// Linked gives entries a new knob with that value, and returns its name: b3 or s4
// for a single entry, and otherwise k.
func (r Recipe) Linked(value decimal.Decimal, entries ...rule.Entry) (_ Recipe, knob string) {
	knob = "k"
	if len(entries) == 1 {
		if own, found := r.Family.OwnKnob(entries[0]); found {
			return r, own
		}
		knob = entryName(entries[0])
	}
	knob = r.Family.FreeName(knob)
	family, _ := r.Family.Link(knob, entries...) // a name is a formula
	return r.WithFamily(family, SetTo(knob, value)), knob
}

func entryName(e rule.Entry) string {
	if e.Alive() {
		return "s" + string(rune('0'+e.Count())) + e.Letter()
	}
	return "b" + string(rune('0'+e.Count())) + e.Letter()
}
