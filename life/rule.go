package life

import (
	"slices"
	"strconv"
	"strings"
)

// Rule gives the chance that a cell is alive after a step.
type Rule struct {
	Birth        [9]Prob // for an empty cell, by neighbor count
	Survive      [9]Prob // for a live cell, by neighbor count
	Neighborhood Neighborhood
}

// Conway returns B3/S23.
func Conway() Rule {
	return Rule{Birth: [9]Prob{3: Certain()}, Survive: [9]Prob{2: Certain(), 3: Certain()}}
}

// Chance returns the probability that a cell with that state and neighbor count
// is alive after a step.
func (r *Rule) Chance(alive bool, count int) Prob {
	if alive {
		return r.Survive[count]
	}
	return r.Birth[count]
}

// Deterministic reports whether a step does not depend on chance.
func (r Rule) Deterministic() bool {
	for n := range r.Neighborhood.MaxCount() + 1 {
		if r.Birth[n].threshold%certain != 0 || r.Survive[n].threshold%certain != 0 {
			return false
		}
	}
	return true
}

// String returns the rule's one printed form, such as "B3=0.5/S23,4=0.75".
func (r Rule) String() string {
	counts := r.Neighborhood.MaxCount() + 1
	return "B" + formatHalf(r.Birth[:counts]) + "/S" + formatHalf(r.Survive[:counts]) + r.Neighborhood.String()
}

func formatHalf(table []Prob) string {
	countsAt := func(p Prob) (digits string) {
		for n, q := range table {
			if q == p {
				digits += strconv.Itoa(n)
			}
		}
		return digits
	}
	var items []string
	if digits := countsAt(Certain()); digits != "" {
		items = append(items, digits)
	}
	for n, p := range table {
		if p != (Prob{}) && p != Certain() && slices.Index(table, p) == n {
			items = append(items, countsAt(p)+"="+p.text)
		}
	}
	return strings.Join(items, ",")
}
