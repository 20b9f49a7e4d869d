package life

import (
	"maps"
	"slices"
	"testing"
)

func TestEachCellHasTheChanceOfItsEntry(t *testing.T) {
	for _, text := range []string{"B3=0.5/S23,4=0.75", "B0=0.1,24/S1=0.2,6H", "B2,3=0.3/S04=0.9/W0.7,1,0.7,1,1,0.7,1,0.7", "B2-a/S12"} {
		r, seen := MustRule(text), map[Entry]bool{}
		for surroundings := range 512 {
			alive, around := surroundings >= 256, uint8(surroundings)
			entry := r.EntryOf(alive, around)
			seen[entry] = true
			if got, want := r.ChanceAmid(alive, around), r.Prob(entry); got != want || entry.Count() != r.Neighborhood().Count(around) {
				t.Fatalf("%s: %s has the chance %s, want %s", text, entry, got, want)
			}
		}
		if got, want := slices.Sorted(slices.Values(r.Entries())), slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
			t.Errorf("%s has the entries %v, want %v", text, got, want)
		}
	}
}
