package ruletext

import (
	"fmt"

	"github.com/lifeplus/lifeplus/life"
)

// Slider is one of a rule's 18 probabilities.
type Slider struct {
	Alive bool
	Count int
}

// Sliders returns those that matter in a neighborhood.
func Sliders(n life.Neighborhood) (all []Slider) {
	for _, alive := range []bool{false, true} {
		for count := range n.MaxCount() + 1 {
			all = append(all, Slider{alive, count})
		}
	}
	return all
}

func (s Slider) String() string {
	if s.Alive {
		return fmt.Sprint("Alive → Alive ", s.Count)
	}
	return fmt.Sprint("Empty → Alive ", s.Count)
}

// In returns the slider's probability in a rule.
func (s Slider) In(rule life.Rule) life.Prob { return rule.Chance(s.Alive, s.Count) }

// Moved returns the rule with the slider at p.
func (s Slider) Moved(rule life.Rule, p life.Prob) life.Rule {
	if s.Alive {
		rule.Survive[s.Count] = p
	} else {
		rule.Birth[s.Count] = p
	}
	return rule
}
