package engine

import (
	"cmp"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// State is, with the cells, all that decides a world's future.
type State struct {
	Plan       *knobs.Plan // never nil
	Seed       uint64
	Generation uint64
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
	s.Plan, err = s.Plan.Resized(shape.Bounds().Max)
	return s, err
}
