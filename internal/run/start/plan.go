package start

import (
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// withRuleOfFamily lets Rule say what Family does of the world. The chances come later.
func (o Options) withRuleOfFamily() Options {
	if o.Family != nil {
		o.Rule = &ruletext.Spec{TwoColors: o.Family.TwoColors, Bounds: o.Family.Bounds}
	}
	return o
}

// WithPresetKnobs gives a preset the knobs that it comes with, also if none is set, so that they can be turned later.
func (o Options) WithPresetKnobs() Options {
	if o.Family != nil && o.Knobs == nil && o.Birth == nil && o.Survive == nil {
		_, o.Knobs = o.Family.WithPresetKnobs()
	}
	return o
}

// decidePlan gives the start its plan, or none, and the rule of its middle. A knob
// has the options' setting, or else its preset's, or else the file's.
func (s *Start) decidePlan(o Options, file *pattern.Pattern, family knobs.Family) (err error) {
	var fallbacks []knobs.Setting
	switch {
	case o.Family != nil && len(o.Knobs) > 0:
		family, fallbacks = o.Family.WithPresetKnobs()
	case o.Family != nil:
		family = o.Family.Family
	case o.Rule == nil && file.Plan != nil:
		family = file.Plan.Family()
	}
	family = withHalf(withHalf(family, o.Birth, rule.Birth), o.Survive, rule.Survival)
	if file.Plan != nil {
		fallbacks = append(fallbacks, file.Plan.Settings()...)
	}
	size := s.Shape.Bounds().Max
	if s.Plan, err = knobs.NewPlan(family, size, family.Complete(o.Knobs, fallbacks)...); err != nil {
		return err
	}
	if o.Rule == nil {
		s.Plan = s.Plan.WithPaintOf(file.Plan, s.Area.Min)
	} else if file.Plan.Painted() {
		s.Notes = append(s.Notes, "the given rule also replaces the file's painted plots")
	}
	s.State.Rule = s.Plan.RuleAt(s.Plan.Middle(), s.State.Generation)
	if s.Plan.Idle() {
		s.Plan = nil
	}
	return nil
}

func withHalf(f knobs.Family, chances *[9]life.Prob, entry func(count int) rule.Entry) knobs.Family {
	if chances != nil {
		for count, p := range chances {
			f = f.WithChance(entry(count), p)
		}
	}
	return f
}

// bornOfNothing reports whether a cell with no neighbors can be born, anywhere or ever.
func (s *Start) bornOfNothing() bool {
	if s.Plan.Plain() {
		return s.State.Rule.Birth[0] != life.Prob{}
	}
	return s.Plan.Grouping().Fates[rule.Birth(0)] != rule.Never
}
