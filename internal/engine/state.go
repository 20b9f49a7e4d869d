package engine

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// State is, with the cells, all that decides a world's future.
type State struct {
	Plan       *knobs.Plan // never nil
	Seed       uint64
	Generation uint64
	Grows      Growth // engines only carry it; a run.World acts on it
}

// Growth says in which directions a world stands for an endless plane, and so must grow to keep ahead of its cells.
type Growth struct{ X, Y bool }

// Any reports whether the world may grow at all.
func (g Growth) Any() bool { return g.X || g.Y }

// String returns "xy", "x", "y" or "".
func (g Growth) String() string {
	return map[Growth]string{{true, true}: "xy", {X: true}: "x", {Y: true}: "y"}[g]
}

// ParseGrowth reads what String returns.
func ParseGrowth(text string) (Growth, error) {
	g := Growth{strings.Contains(text, "x"), strings.Contains(text, "y")}
	if g.String() != text {
		return Growth{}, fmt.Errorf("a world grows in xy, x or y, and not in %.20q", text)
	}
	return g, nil
}

// Plain returns the state at generation 0 of a world under a rule without knobs.
func Plain(r life.Rule, seed uint64) State { return State{Plan: knobs.Plain(r), Seed: seed} }

// Rule returns the rule that the next step follows, without knobs. In a landscape it is the middle's.
func (s State) Rule() life.Rule { return s.Plan.RuleAt(s.Plan.Middle(), s.Generation) }

// Noise returns the random numbers of this generation.
func (s State) Noise(stream life.Stream) life.Noise {
	return life.Noise{Seed: s.Seed, Generation: s.Generation, Stream: stream}
}

// CanStep returns an error if so many more steps would pass the last generation.
func (s State) CanStep(steps uint64) error { return life.CanStep(s.Generation, steps) }

// In checks the state for a world of this shape, and returns it with a plan of that size.
func (s State) In(shape life.Shape) (_ State, err error) {
	if err := cmp.Or(shape.Validate(), s.CanStep(0)); err != nil {
		return s, err
	}
	if states := s.Plan.Rule().States(); states != 2+shape.Fading {
		return s, fmt.Errorf("the rule has %d states, and the world %d", states, 2+shape.Fading)
	}
	s.Plan, err = s.Plan.Resized(shape.Bounds().Max)
	return s, err
}

// BornOfNothing reports whether a cell with no neighbors can be born, anywhere or ever.
func (s State) BornOfNothing() bool {
	return s.Plan.From(s.Generation).Grouping().Fates[life.Birth(0)] != rule.Never
}

// Growing returns the directions in which a world of this shape grows under the present rule. Chance depends on a
// cell's place, so a rule with any stops the growth. So does one that fills empty space, unless that has no edge.
func (s State) Growing(shape life.Shape) Growth {
	if !s.Grows.Any() || !s.Plan.Uniform() || s.Plan.From(0).Grouping().Groups > 0 {
		return Growth{}
	}
	if s.BornOfNothing() && shape.Edge != life.Torus {
		return Growth{}
	}
	return s.Grows
}
