// Package knobs makes rules that change with place and time. A Family is a rule
// whose chances may be formulas of named knobs. A Plan gives each knob a Setting
// in a world of some size, and so a plain rule to each plot at each generation.
// Engines follow it Stage by Stage. docs/model.md has the definition.
package knobs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/life"
)

// Values gives knobs their values, by name.
type Values map[string]decimal.Decimal

// Family is a rule whose chances may be formulas. Its methods return changed
// copies. To compare two, compare their Strings.
//
// It has a chance for each arrangement. That of a count is the one that most of the
// count's neighborhoods have, so a life.Rule made from a family that is Arranged is
// only the nearest by counts.
type Family struct {
	neighborhood life.Neighborhood
	numbers      [rule.AllEntries]life.Prob // 0 where there is a formula
	formulas     [rule.AllEntries]*formula.Formula
}

// FamilyOf returns the family that has only this rule, and no knobs.
func FamilyOf(r life.Rule) Family {
	f, table := Family{neighborhood: r.Neighborhood}, rule.TableOf(r)
	for entry := range rule.Entry(rule.AllEntries) {
		f.numbers[entry] = table.Chances[entry.ByCount()]
	}
	return f
}

// Neighborhood returns the neighborhood of all the family's rules.
func (f Family) Neighborhood() life.Neighborhood { return f.neighborhood }

// Number returns an entry's chance, or 0 if that is a formula.
func (f Family) Number(e rule.Entry) life.Prob { return f.numbers[e] }

// Formula returns an entry's formula, or nil if its chance is a number.
func (f Family) Formula(e rule.Entry) *formula.Formula { return f.formulas[e] }

// Knobs returns the names of the knobs, in the order of the entries that first use them.
func (f Family) Knobs() (names []string) {
	for _, chance := range f.distinct() {
		for _, name := range chance.Knobs() {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// distinct returns each formula once. Entries that print alike share a pointer.
func (f *Family) distinct() (all []*formula.Formula) {
	for _, chance := range f.formulas {
		if chance != nil && !slices.Contains(all, chance) {
			all = append(all, chance)
		}
	}
	return all
}

// Rule returns the plain rule for these values, by counts. An error names the entry and the values.
func (f Family) Rule(values Values) (life.Rule, error) {
	if err := f.workOut(values); err != nil {
		return life.Rule{}, err
	}
	return f.ByCounts(), nil
}

// ByCounts returns the nearest rule by counts of a family without knobs.
func (f Family) ByCounts() life.Rule {
	return rule.Table{Neighborhood: f.neighborhood, Chances: [rule.Entries]life.Prob(f.numbers[:])}.Rule()
}

// At is Rule with the letters: it returns a family without knobs.
func (f Family) At(values Values) (Family, error) {
	if err := f.workOut(values); err != nil {
		return Family{}, err
	}
	clear(f.formulas[:])
	for entry := range rule.Entry(rule.Entries) {
		f.elect(entry)
	}
	return f, nil
}

// workOut puts the formulas' results among the numbers.
func (f *Family) workOut(values Values) error {
	for _, chance := range f.distinct() {
		var arguments []decimal.Decimal
		for _, name := range chance.Knobs() {
			value, given := values[name]
			if !given {
				return errNoValue(name)
			}
			arguments = append(arguments, value)
		}
		p, err := f.chance(chance, arguments)
		if err != nil {
			return err
		}
		for entry, other := range f.formulas {
			if other == chance {
				f.numbers[entry] = p
			}
		}
	}
	return nil
}

func errNoValue(name string) error {
	return fmt.Errorf("the knob %s has no value: add --set %[1]s=0.5, or --across, --up or --ramp", name)
}

// chance works out one of the family's formulas.
func (f *Family) chance(chance *formula.Formula, arguments []decimal.Decimal) (life.Prob, error) {
	p, err := chance.Chance(arguments)
	if err == nil {
		return p, nil
	}
	first, half := rule.Entry(slices.Index(f.formulas[:], chance)), "B"
	if first.Alive() {
		half = "S"
	}
	var values []string
	for i, name := range chance.Knobs() {
		values = append(values, name+"="+formula.Print(arguments[i]))
	}
	if values == nil {
		return p, fmt.Errorf("%s%s %w", half, f.item(first), err)
	}
	return p, fmt.Errorf("with %s, %s%s %w", strings.Join(values, " and "), half, f.item(first), err)
}

// String returns the family's one printed form, in the order of a rule's, such
// as "B3=a/S23,0145678=1-a".
func (f Family) String() string {
	return "B" + f.half(false) + "/S" + f.half(true) + f.Neighborhood().String()
}

func (f *Family) half(alive bool) string {
	var chances, items []string
	for _, entry := range f.Entries() {
		switch chance := f.text(entry); {
		case entry.Alive() != alive || chance == "0" || slices.Contains(chances, chance):
		case chance == "1":
			chances, items = append(chances, chance), slices.Insert(items, 0, f.item(entry))
		default:
			chances, items = append(chances, chance), append(items, f.item(entry))
		}
	}
	return strings.Join(items, ",")
}

// item returns the counts and letters that share an entry's half and chance, with that chance.
func (f *Family) item(e rule.Entry) string {
	counts := ""
	for _, other := range rule.EntriesOf(f.neighborhood) {
		if other.Alive() == e.Alive() {
			counts += other.Spell(func(a rule.Entry) bool { return f.alike(a, e) })
		}
	}
	return strings.TrimSuffix(counts+"="+f.text(e), "=1")
}

// text returns an entry's chance as it is printed.
func (f *Family) text(e rule.Entry) string {
	if f.formulas[e] != nil {
		return f.formulas[e].String()
	}
	return f.numbers[e].String()
}
