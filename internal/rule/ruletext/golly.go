package ruletext

import (
	"slices"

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
	for n := range rule.Neighborhood.MaxCount() + 1 {
		plain.Birth[n], plain.Survive[n] = Rounded(rule.Birth[n]), Rounded(rule.Survive[n])
	}
	return plain.String()
}

// Rounded returns 1 for a chance of at least a half, and otherwise 0.
func Rounded(p life.Prob) life.Prob {
	if p.Threshold() >= 1<<31 {
		return life.Certain()
	}
	return life.Prob{}
}

// GollyInverts reports whether Golly stores the empty cells of that generation
// in place of the live ones. It does so whenever B0 has filled the background:
// always if a surrounded cell survives, and otherwise at odd generations.
func GollyInverts(name string, generation uint64) bool {
	spec, err := ParseAny(name)
	rule := spec.Rule
	if err != nil || rangeRule.MatchString(name) || ForGolly(rule, false) != rule.String() {
		return false
	}
	if spec.Letters != nil && slices.ContainsFunc(spec.Letters[:], func(p life.Prob) bool { return p != Rounded(p) }) {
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
	spec, err := ParseAny(name)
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
