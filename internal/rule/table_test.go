package rule

import (
	"maps"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

func TestATableGivesEachCellTheChanceOfItsRule(t *testing.T) {
	for _, text := range []string{"B3=0.5/S23,4=0.75", "B0=0.1,24/S1=0.2,6H", "B2,3=0.3/S04=0.9/W0.7,1,0.7,1,1,0.7,1,0.7"} {
		r := life.MustRule(text)
		table, seen := TableOf(r), map[Entry]bool{}
		for surroundings := range 512 {
			alive, around := surroundings >= 256, uint8(surroundings)
			entry := EntryOf(r.Neighborhood, alive, around)
			seen[entry] = true
			if got, want := table.Chances[entry], r.Chance(alive, r.Neighborhood.Count(around)); got != want {
				t.Fatalf("%s: %s has the chance %s, want %s", text, entry, got, want)
			}
		}
		if got, want := EntriesOf(r.Neighborhood), slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
			t.Errorf("%s has the entries %v, want %v", text, got, want)
		}
		if table.Rule() != r {
			t.Errorf("%s comes back as %s", text, table.Rule())
		}
	}
}
