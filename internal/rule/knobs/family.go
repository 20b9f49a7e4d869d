// Package knobs makes rules that change with place and time. A Family is a rule
// whose chances may be formulas of named knobs. A Plan gives each knob a Setting
// in a world of some size, and so a plain rule to each plot at each generation.
// Engines follow it Stage by Stage. docs/model.md has the definition.
package knobs

import (
	"fmt"
	"slices"
	"strconv"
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
type Family struct {
	table    rule.Table // 0 where there is a formula
	formulas [rule.Entries]*formula.Formula
}

// FamilyOf returns the family that has only this rule, and no knobs.
func FamilyOf(r life.Rule) Family { return Family{table: rule.TableOf(r)} }

// Neighborhood returns the neighborhood of all the family's rules.
func (f Family) Neighborhood() life.Neighborhood { return f.table.Neighborhood }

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
func (f Family) distinct() (all []*formula.Formula) {
	for _, chance := range f.formulas {
		if chance != nil && !slices.Contains(all, chance) {
			all = append(all, chance)
		}
	}
	return all
}

// Rule returns the plain rule for these values. An error names the entry and the values.
func (f Family) Rule(values Values) (life.Rule, error) {
	table := f.table
	for _, chance := range f.distinct() {
		var arguments []decimal.Decimal
		for _, name := range chance.Knobs() {
			value, given := values[name]
			if !given {
				return life.Rule{}, errNoValue(name)
			}
			arguments = append(arguments, value)
		}
		p, err := f.chance(chance, arguments)
		if err != nil {
			return life.Rule{}, err
		}
		for entry, other := range f.formulas {
			if other == chance {
				table.Chances[entry] = p
			}
		}
	}
	return table.Rule(), nil
}

func errNoValue(name string) error {
	return fmt.Errorf("the knob %s has no value: add --set %[1]s=0.5, or --across, --up or --ramp", name)
}

// chance works out one of the family's formulas.
func (f Family) chance(chance *formula.Formula, arguments []decimal.Decimal) (life.Prob, error) {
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

func (f Family) half(alive bool) string {
	var items []string
	for _, entry := range rule.EntriesOf(f.Neighborhood()) {
		switch item := f.item(entry); {
		case entry.Alive() != alive || f.text(entry) == "0" || slices.Contains(items, item):
		case f.text(entry) == "1":
			items = slices.Insert(items, 0, item)
		default:
			items = append(items, item)
		}
	}
	return strings.Join(items, ",")
}

// item returns the counts that share an entry's half and chance, with that chance.
func (f Family) item(e rule.Entry) string {
	counts := ""
	for _, other := range rule.EntriesOf(f.Neighborhood()) {
		if other.Alive() == e.Alive() && f.text(other) == f.text(e) {
			counts += strconv.Itoa(other.Count())
		}
	}
	return strings.TrimSuffix(counts+"="+f.text(e), "=1")
}

// text returns an entry's chance as it is printed.
func (f Family) text(e rule.Entry) string {
	if f.formulas[e] != nil {
		return f.formulas[e].String()
	}
	return f.table.Chances[e].String()
}
