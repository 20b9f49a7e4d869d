package sim

import (
	"errors"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

func (w *World) describeRule() knobs.Report {
	state := w.world.State()
	return state.Plan.Describe(state.Generation)
}

// Rule returns the rule as "lifeplus run" prints it: with its knobs' present
// values, or in a landscape with their names.
func (w *World) Rule() string { return w.describeRule().Rule }

// Family returns the rule with its formulas, or "" if it has none.
func (w *World) Family() string { return w.describeRule().Family }

// Knobs returns each of the family's knobs.
func (w *World) Knobs() (all []Knob) {
	for _, k := range w.describeRule().Knobs {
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

// SetKnobs is SetRule for the rule that the world has.
func (w *World) SetKnobs(settings ...Knob) error { return w.follow(Knobs(settings...)) }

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
		return sorted(w.world.SetState(s.State), ErrEngine)
	})
}
