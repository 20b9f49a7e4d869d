package ruletext

import (
	"github.com/lifeplus/lifeplus/life"
)

// ForGolly returns the nearest rule that Golly runs: the counts with a chance of
// at least a half, and no weights but V and H. Its only rule with two colors is
// Immigration.
func ForGolly(rule life.Rule, twoColors bool) string {
	if twoColors {
		return Immigration
	}
	var plain life.Rule
	if n := rule.Neighborhood; n == life.VonNeumann() || n == life.Hexagonal() {
		plain.Neighborhood = n
	}
	const half = 1 << 31
	for n := range rule.Neighborhood.MaxCount() + 1 {
		if rule.Birth[n].Threshold() >= half {
			plain.Birth[n] = life.Certain()
		}
		if rule.Survive[n].Threshold() >= half {
			plain.Survive[n] = life.Certain()
		}
	}
	return plain.String()
}

// GollyInverts reports whether Golly stores the empty cells of that generation
// in place of the live ones. It does so whenever B0 has filled the background:
// always if a surrounded cell survives, and otherwise at odd generations.
func GollyInverts(name string, generation uint64) bool {
	spec, err := Parse(name)
	rule := spec.Rule
	if err != nil || rangeRule.MatchString(name) || ForGolly(rule, false) != rule.String() {
		return false
	}
	staysFull := rule.Survive[rule.Neighborhood.MaxCount()] == life.Certain()
	return rule.Birth[0] == life.Certain() && (staysFull || generation%2 == 1)
}

// Cell is what a numbered state in a pattern file stands for.
type Cell uint8

// The meanings of a state.
const (
	Empty Cell = iota
	X
	O
	Wall    // never alive, and kills its neighbors
	Invalid // the rule has no such state
)

// States returns the meaning of each state under a rule, which may be absent or
// one that we cannot run.
func States(text string) (states [256]Cell) {
	name, _ := Split(text)
	spec, err := Parse(name)
	marks := marksSuffix.MatchString(name)
	for state := 1; state < len(states); state++ {
		switch {
		case state == 1:
			states[state] = X
		case marks && state == 6:
			states[state] = Wall
		case marks:
			states[state] = Cell(state % 2)
		case spec.TwoColors && state == 2:
			states[state] = O
		case err == nil || name == "":
			states[state] = Invalid
		case !generations.MatchString(name): // whose higher states are dying cells
			states[state] = X
		}
	}
	return states
}
