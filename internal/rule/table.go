package rule

import "github.com/lifeplus/lifeplus/life"

// Table gives each entry its chance of being alive after a step.
type Table struct {
	Neighborhood life.Neighborhood
	Chances      [Entries]life.Prob
}

// TableOf returns the table of a rule.
func TableOf(r life.Rule) Table {
	t := Table{Neighborhood: r.Neighborhood}
	copy(t.Chances[Birth(0):], r.Birth[:])
	copy(t.Chances[Survival(0):], r.Survive[:])
	return t
}

// Rule returns the rule of a table.
func (t Table) Rule() life.Rule {
	r := life.Rule{Neighborhood: t.Neighborhood}
	copy(r.Birth[:], t.Chances[Birth(0):])
	copy(r.Survive[:], t.Chances[Survival(0):])
	return r
}
