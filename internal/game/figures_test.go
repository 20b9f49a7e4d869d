package game

import (
	"slices"
	"testing"
)

func TestTheNamedStandardsAreStandardsInOrderOfWeight(t *testing.T) {
	rules, last := Solo(false), 1
	for _, f := range Standards() {
		weight, names := rules.Weight(f.Position), Figures(f.Position, Dead)
		if weight < last || weight != f.Counters.Count() || !slices.Equal(names, []string{f.Name}) {
			t.Errorf("%s has weight %d after one of %d, and is called %q", f.Name, weight, last, names)
		}
		last = weight
	}
}
