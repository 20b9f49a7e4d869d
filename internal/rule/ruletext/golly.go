package ruletext

import (
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/life"
)

// Immigration is Golly's name for Life with two colors.
const Immigration = "Immigration"

// ForGolly returns the nearest rule that Golly runs: the entries with a chance of at least a half,
// and no weights but V and H. Its only rule with two colors is Immigration.
func ForGolly(r life.Rule, twoColors bool) string {
	if twoColors {
		return Immigration
	}
	if n := r.Neighborhood(); n != life.VonNeumann() && n != life.Hexagonal() {
		for count := n.MaxCount() + 1; count <= 8; count++ {
			r = r.With(life.Birth(count), life.Prob{}).With(life.Survival(count), life.Prob{})
		}
		r = r.WithNeighborhood(life.Neighborhood{})
	}
	if r.States() == 2 {
		return r.Rounded().String()
	}
	// Golly's Generations has no B0 and no chance of fading, and reads only its own spelling.
	plain, _ := r.With(life.Birth(0), life.Prob{}).Rounded().WithStates(2)
	suffix := r.Neighborhood().String()
	births, survivals, _ := strings.Cut(strings.TrimSuffix(plain.String(), suffix), "/S")
	return fmt.Sprintf("%s/%s/%d%s", survivals, strings.TrimPrefix(births, "B"), r.States(), suffix)
}

// GollyInverts reports whether Golly stores the empty cells of that generation
// in place of the live ones. It does so whenever B0 has filled the background:
// always if a surrounded cell survives, and otherwise at odd generations.
func GollyInverts(name string, generation uint64) bool {
	spec, err := Parse(name)
	r := spec.Rule
	if err != nil || r.States() > 2 || rangeRule.MatchString(name) || ForGolly(r, false) != r.String() {
		return false
	}
	staysFull := r.Chance(true, r.Neighborhood().MaxCount()) == life.Certain()
	return r.Chance(false, 0) == life.Certain() && (staysFull || generation%2 == 1)
}

// Cell is what a numbered state in a pattern file stands for.
type Cell uint8

// The meanings of a state.
const (
	Empty Cell = iota
	X
	O
	Fading  // keeps its number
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
		case state < spec.Rule.States() || err != nil && generations.MatchString(name):
			states[state] = Fading
		case err == nil || name == "":
			states[state] = Invalid
		default:
			states[state] = X
		}
	}
	return states
}
