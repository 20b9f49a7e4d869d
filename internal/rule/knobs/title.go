package knobs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Title returns a name for a knob that says what it does: its own if that is a word, and otherwise what it moves.
func Title(r life.Rule, knob string) string {
	if len(knob) > 2 {
		return strings.ToUpper(knob[:1]) + strings.ReplaceAll(knob[1:], "_", " ")
	}
	var births, survivals []int
	moved, direct, letters := Moves(r, knob), true, ""
	for _, e := range moved {
		direct = direct && r.Formula(e) == knob
		if e == life.Fading {
			continue
		}
		counts := &survivals
		if e.ByCount() == life.Birth(e.Count()) {
			counts = &births
		}
		if letters += e.Letter(); !slices.Contains(*counts, e.Count()) {
			*counts = append(*counts, e.Count())
		}
	}
	switch all := 1 + r.Neighborhood().MaxCount(); {
	case asynchronous(r, knob):
		return "Chance that a cell is updated"
	case len(births) >= all && len(survivals) >= all:
		return "Pull on every cell"
	case !direct || births != nil && survivals != nil:
		return "Mix of " + moving(births != nil, survivals != nil)
	case len(births) == 1:
		return fmt.Sprint("Birth with n = ", births[0], letters)
	case len(survivals) == 1:
		return fmt.Sprint("Survival with n = ", survivals[0], letters)
	case births == nil && survivals != nil && spares(r, knob):
		return "Chance that a doomed cell is spared"
	}
	return "Chance of " + moving(births != nil, survivals != nil)
}

func moving(births, survivals bool) string {
	switch {
	case births && survivals:
		return "birth and survival"
	case births:
		return "birth"
	case survivals:
		return "survival"
	}
	return "fading"
}

// spares reports whether a live cell survives either surely or by the knob.
func spares(r life.Rule, knob string) bool {
	for n := range 1 + r.Neighborhood().MaxCount() {
		if e := life.Survival(n); r.Formula(e) != knob && (r.Formula(e) != "" || r.Prob(e) != life.Certain()) {
			return false
		}
	}
	return true
}

// asynchronous reports whether no cell changes when the knob is 0.
func asynchronous(r life.Rule, knob string) bool {
	values := life.Values{}
	for _, name := range r.Knobs() {
		values[name] = decimal.New(5, -1)
	}
	values[knob] = decimal.Zero
	still, err := r.At(values)
	for n := 0; err == nil && n <= r.Neighborhood().MaxCount(); n++ {
		if still.Chance(false, n) != (life.Prob{}) || still.Chance(true, n) != life.Certain() {
			return false
		}
	}
	return err == nil
}
