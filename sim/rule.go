package sim

import (
	"errors"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

func describe(state engine.State) knobs.Report { return state.Plan.Describe(state.Generation) }

// Rule returns the rule as "lifeplus run" prints it: with its knobs' present
// values, or in a landscape with their names.
func (w *World) Rule() string { return describe(w.world.State()).Rule }

// Family returns the rule with its formulas, or "" if it has none.
func (w *World) Family() string { return describe(w.world.State()).Family }

// Knobs returns each of the family's knobs.
func (w *World) Knobs() []Knob { return knobsIn(w.world.State()) }

func knobsIn(state engine.State) (all []Knob) {
	for _, k := range describe(state).Knobs {
		all = append(all, Knob(k))
	}
	return all
}

// SetRule changes the rule from this generation on. A knob that is given no
// setting keeps the one that it has, and cells whose state the rule lacks become empty.
// After an error nothing has changed.
func (w *World) SetRule(text string, settings ...Knob) error {
	return w.follow(Rule(text), Knobs(settings...))
}

// SetKnobs is SetRule for the rule that the world has. It is quick enough to come before every step.
func (w *World) SetKnobs(settings ...Knob) error {
	return w.use(ErrInput, func() (err error) {
		state := w.world.State()
		if state.Plan, err = turned(state.Plan, settings); err != nil {
			return err
		}
		return w.setState(state)
	})
}

func turned(plan *knobs.Plan, settings []Knob) (*knobs.Plan, error) {
	parsed, err := parseKnobs(settings)
	if err != nil {
		return nil, err
	}
	return plan.Turned(parsed...)
}

// Chances returns those of birth and then those of survival, for 0 to 8 neighbors, at this generation.
// A landscape has none, nor has a rule that tells arrangements apart.
func (w *World) Chances() ([2][9]float64, error) { return chancesOf(w.world.State()) }

func chancesOf(state engine.State) (chances [2][9]float64, err error) {
	r := state.Rule()
	if r.Arranged() || state.Plan.Landscape() {
		err = errors.New("the chances depend on more than the count of neighbors: on their arrangement, or on the place")
		return chances, sorted(err, ErrInput)
	}
	for count := range 9 {
		chances[0][count], chances[1][count] = r.Chance(false, count).Float64(), r.Chance(true, count).Float64()
	}
	return chances, nil
}

// SetChances is SetRule for the option Chances. The neighborhood and the states stay.
func (w *World) SetChances(birth, survival [9]string) error {
	return w.follow(Chances(birth, survival))
}

func (w *World) setState(state engine.State) error {
	bytes := state.Plan.BytesBeyond(w.world.State().Plan)
	return sorted(w.world.Edit(bytes, func(w *run.World) error { return w.SetState(state) }), ErrEngine)
}

// follow decides the rule as if the world were saved, and resumed with these options.
func (w *World) follow(options ...Option) error {
	return w.use(ErrInput, func() error {
		var r request
		if err := r.apply(options...); err != nil {
			return err
		}
		shape, state := w.world.Shape(), w.world.State()
		if r.Rule != nil && (r.Rule.Bounds != nil || r.Rule.TwoColors && !shape.TwoColors) {
			return errors.New("an open world keeps its size, edge and colors: give a rule that names none, or open another")
		}
		saved := &pattern.Pattern{
			Plan: state.Plan, Seed: &state.Seed, Generation: state.Generation,
			Box: shape.Bounds().Max, Whole: true,
		}
		s, err := start.New(r.Options, saved)
		if err != nil {
			return err
		}
		if err := shape.Under(s.State.Plan.Rule()).Validate(); err != nil {
			return err
		}
		w.tell(s.Notes)
		s.State.Grows = state.Grows
		return w.setState(s.State)
	})
}
