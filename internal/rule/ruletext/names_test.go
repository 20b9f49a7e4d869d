package ruletext

import "testing"

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"Conway--": "B3/S2-ei3", "conway++": "B3/S234c", "Conway's Life": "B3/S23", "LeapLife": "B2n3/S23-q",
		"Leap-Life": "B2n3/S23-q", "3-4 Life": "B34/S34", "Day & Night": "B3678/S34678", "Day-Night": "B3678/S34678",
		"Replicator": "B1357/S1357", "Replicator 2": "B1357/S02468", "Vote 4/5": "B4678/S35678",
		"Conway-": "", "-Conway": "", "Conway---": "", "High--Life": "", "HighLife+": "", "Seeds&": "", "2x2 2": "",
	} {
		if got := wellKnown[foldName(name)]; got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestEveryNameCanBeTypedAndRun(t *testing.T) {
	for name := range wellKnown {
		if _, err := Parse(name); err != nil || foldName(name) != name {
			t.Errorf("%s folds to %s: %v", name, foldName(name), err)
		}
	}
}
