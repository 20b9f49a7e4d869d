package life

import (
	"fmt"
	"slices"
	"strings"
	"unique"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
)

// Values gives knobs their values, by name.
type Values map[string]decimal.Decimal

// Formula returns an entry's formula as it prints, or "" if its chance is a number.
func (r Rule) Formula(e Entry) string {
	if c := r.chances[e].data(); c.knobs != "" {
		return c.text
	}
	return ""
}

// WithFormula gives entries a formula: a knob's name, 1- and a name, or any in parentheses. One without
// knobs becomes its number. Entries that cannot occur are passed over.
func (r Rule) WithFormula(text string, entries ...Entry) (Rule, error) {
	c, err := parseFormula(text)
	if err != nil {
		return Rule{}, err
	}
	for _, e := range entries {
		if e.Occurs(r.neighborhood) {
			r.set(e, c)
		}
	}
	return r, nil
}

func parseFormula(text string) (chance, error) {
	f, err := formula.Parse(text)
	if err != nil {
		return chance{}, err
	}
	if knobs := f.Knobs(); len(knobs) > 0 {
		return chance{unique.Make(chanceData{text: f.String(), knobs: strings.Join(knobs, " ")})}, nil
	}
	value, err := f.Chance(nil)
	if err != nil {
		return chance{}, fmt.Errorf("%s %w", f, err)
	}
	return probOf(value).chance, nil
}

// Knobs returns the names in the formulas of these entries, or of all, in the order of their first use.
func (r Rule) Knobs(entries ...Entry) (names []string) {
	var last chance // most entries are like the one before
	for e := range r.chances {
		c := r.chances[e]
		if c == last || entries != nil && !slices.Contains(entries, Entry(e)) {
			continue
		}
		last = c
		for name := range strings.FieldsSeq(c.data().knobs) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// At works the formulas out, and returns a rule without knobs. An error names the entry and the values.
func (r Rule) At(values Values) (Rule, error) {
	numbers := map[chance]chance{}
	for e, c := range r.chances {
		if _, known := numbers[c]; known || c.data().knobs == "" {
			continue
		}
		p, err := r.ProbAt(Entry(e), values)
		if err != nil {
			return Rule{}, err
		}
		numbers[c] = p.chance
	}
	return r.replaced(func(c chance) chance {
		if number, found := numbers[c]; found {
			return number
		}
		return c
	}), nil
}

// ProbAt is At for the chance of one entry.
func (r Rule) ProbAt(e Entry, values Values) (Prob, error) {
	if r.Formula(e) == "" {
		return r.Prob(e), nil
	}
	f, err := formula.Parse(r.Formula(e))
	if err != nil {
		return Prob{}, err
	}
	var arguments []decimal.Decimal
	for _, name := range f.Knobs() {
		value, given := values[name]
		if !given {
			return Prob{}, fmt.Errorf("the knob %s has no value", name)
		}
		arguments = append(arguments, value)
	}
	value, err := f.Chance(arguments)
	if err == nil {
		return probOf(value), nil
	}
	var said []string
	for i, name := range f.Knobs() {
		said = append(said, name+"="+formula.Print(arguments[i]))
	}
	return Prob{}, fmt.Errorf("with %s, %.1s%s %w", strings.Join(said, " and "), e.Name(), r.item(e), err)
}
