package knobs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// FreeName returns a name that none of the rule's knobs has: the one wished for, or that with a number.
func FreeName(r life.Rule, wish string) string {
	name, taken := wish, r.Knobs()
	for n := 2; slices.Contains(taken, name); n++ {
		name = wish + strconv.Itoa(n)
	}
	return name
}

// Asynchronous returns the rule in which a cell follows r with the knob's chance, and otherwise
// stays as it is. At 1 it is r.
func Asynchronous(r life.Rule, knob string) (life.Rule, error) {
	return rewrite(r, func(e life.Entry, chance string) string {
		switch {
		case chance == "0" && e.Alive():
			return "1-" + knob
		case chance == "1" && !e.Alive():
			return knob
		case chance == "0" || chance == "1":
			return chance
		case !e.Alive():
			return fmt.Sprintf("(%s*(%s))", knob, chance)
		case r.Formula(e) != "":
			return fmt.Sprintf("(1-%s*(1-(%s)))", knob, chance)
		}
		return fmt.Sprintf("(1-%s*(%s))", knob, decimal.New(1, 0).Sub(decimal.RequireFromString(chance)))
	})
}

// Noisy returns the rule in which a cell does the opposite of what r says, with the knob's chance: a fading one
// stays where it would move on. At 0 it is r.
func Noisy(r life.Rule, knob string) (life.Rule, error) {
	return rewrite(r, func(_ life.Entry, chance string) string {
		switch chance {
		case "0":
			return knob
		case "1":
			return "1-" + knob
		}
		return fmt.Sprintf("(%s+(1-2*%[1]s)*(%s))", knob, chance)
	})
}

// rewrite gives each entry the formula that is made of its old chance.
func rewrite(r life.Rule, remake func(e life.Entry, chance string) string) (next life.Rule, err error) {
	next = r
	for _, entry := range r.Entries() {
		old := cmp.Or(r.Formula(entry), r.Prob(entry).String())
		text := remake(entry, old)
		if text == old {
			continue
		}
		if next, err = next.WithFormula(text, entry); err != nil {
			return life.Rule{}, err
		}
	}
	return next, nil
}

// Moves returns the entries whose formulas use a knob.
func Moves(r life.Rule, knob string) []life.Entry {
	return slices.DeleteFunc(r.Entries(), func(e life.Entry) bool { return !slices.Contains(r.Knobs(e), knob) })
}

// ownKnob returns the knob that is an entry's chance and has no other use, if there is one.
func ownKnob(r life.Rule, e life.Entry) (knob string, found bool) {
	knob = r.Formula(e)
	return knob, knob != "" && slices.Equal(Moves(r, knob), []life.Entry{e})
}

// WithChance moves one slider, and no other. That takes it off any knob that it shares.
func (r Recipe) WithChance(e life.Entry, p life.Prob) Recipe {
	if knob, own := ownKnob(r.Rule, e); own {
		return r.With(SetTo(knob, decimal.RequireFromString(p.String())))
	}
	return r.WithRule(r.Rule.With(e, p))
}

// Linked gives entries a new knob with that value, and returns its name: b3, s4 or fading
// for a single entry, and otherwise k.
func (r Recipe) Linked(value decimal.Decimal, entries ...life.Entry) (_ Recipe, knob string) {
	knob = "k"
	if len(entries) == 1 {
		if own, found := ownKnob(r.Rule, entries[0]); found {
			return r, own
		}
		knob = strings.ToLower(entries[0].Name())
		if entries[0] == life.Fading {
			knob = "fading"
		}
	}
	knob = FreeName(r.Rule, knob)
	linked, _ := r.Rule.WithFormula(knob, entries...) // a name is a formula
	return r.WithRule(linked, SetTo(knob, value)), knob
}
