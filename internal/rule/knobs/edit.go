package knobs

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/life"
)

// FreeName returns a name that none of the family's knobs has: the one wished
// for, or that with a number.
func (f Family) FreeName(wish string) string {
	name, taken := wish, f.Knobs()
	for n := 2; slices.Contains(taken, name); n++ {
		name = wish + strconv.Itoa(n)
	}
	return name
}

// WithChance gives an entry a number, in place of any formula. A count gives it to all its arrangements.
func (f Family) WithChance(e rule.Entry, p life.Prob) Family {
	f.set(e, p, nil)
	return f
}

// Link gives entries one formula, which may be just a knob's name. It passes over
// those that cannot occur.
func (f Family) Link(text string, entries ...rule.Entry) (Family, error) {
	chance, err := formula.Parse(text)
	if err != nil {
		return Family{}, err
	}
	return f.link(chance, entries...)
}

func (f Family) link(chance *formula.Formula, entries ...rule.Entry) (Family, error) {
	for _, known := range f.distinct() {
		if known.String() == chance.String() {
			chance = known
		}
	}
	for _, e := range entries {
		if e.Occurs(f.Neighborhood()) {
			f.set(e, life.Prob{}, chance)
		}
	}
	if len(chance.Knobs()) > 0 || !slices.Contains(f.formulas[:], chance) {
		return f, nil
	}
	p, err := f.chance(chance, nil)
	for _, e := range entries {
		f = f.WithChance(e, p)
	}
	return f, err
}

// WithNeighborhood changes the neighborhood. Entries that can then no longer
// occur lose their formulas, and with weights a count's arrangements become alike.
func (f Family) WithNeighborhood(n life.Neighborhood) Family {
	f.neighborhood = n
	for entry := range rule.Entry(rule.Entries) {
		if !entry.Occurs(n) {
			f.set(entry, f.numbers[entry], nil)
		} else if n != (life.Neighborhood{}) {
			f.set(entry, f.numbers[entry], f.formulas[entry])
		}
	}
	return f
}

// Asynchronous returns the family in which a cell follows f with the knob's
// chance, and otherwise stays as it is. At 1 it is f.
func (f Family) Asynchronous(knob string) (Family, error) {
	return f.rewrite(knob, func(e rule.Entry, chance string) string {
		switch {
		case chance == "0" && e.Alive():
			return "1-" + knob
		case chance == "1" && !e.Alive():
			return knob
		case chance == "0" || chance == "1":
			return chance
		case !e.Alive():
			return fmt.Sprintf("(%s*(%s))", knob, chance)
		}
		return fmt.Sprintf("(1-%s*(%s))", knob, f.complement(e))
	})
}

// Noisy returns the family in which a cell does the opposite of what f says, with
// the knob's chance. At 0 it is f.
func (f Family) Noisy(knob string) (Family, error) {
	return f.rewrite(knob, func(_ rule.Entry, chance string) string {
		switch chance {
		case "0":
			return knob
		case "1":
			return "1-" + knob
		}
		return fmt.Sprintf("(%s+(1-2*%[1]s)*(%s))", knob, chance)
	})
}

func (f Family) complement(e rule.Entry) string {
	if f.formulas[e] != nil {
		return "1-(" + f.text(e) + ")"
	}
	return decimal.New(1, 0).Sub(decimal.RequireFromString(f.text(e))).String()
}

// rewrite gives each entry the formula that is made of its old chance.
func (f Family) rewrite(knob string, remake func(e rule.Entry, chance string) string) (next Family, err error) {
	if !formula.IsName(knob) {
		return Family{}, errName(knob)
	}
	next = f
	for _, entry := range f.Entries() {
		if text := remake(entry, f.text(entry)); text != f.text(entry) {
			if next, err = next.Link(text, entry); err != nil {
				return Family{}, err
			}
		}
	}
	return next, nil
}

func errName(name string) error {
	return fmt.Errorf("%.40q cannot name a knob: use a lower-case letter, then any more, digits or _", name)
}
