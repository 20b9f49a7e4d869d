package sweep

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// UseRule gives the plan its rule, once it has its Axes and Set. Knobs that those do not name keep the
// spec's values. If they name none, the rule is the plain one that those values give.
func (p *Plan) UseRule(spec ruletext.Spec) error {
	if spec.TwoColors {
		return lab.ErrColors
	}
	usual := slices.DeleteFunc(slices.Clone(spec.Settings), func(s knobs.Setting) bool {
		_, isSet := p.SetValues()[s.Knob]
		return isSet || slices.Contains(p.axisNames(), s.Knob)
	})
	for _, s := range usual {
		if s.Kind != knobs.Set && s.Kind != knobs.Ramp {
			return fmt.Errorf("the knob %s has a landscape, which a sweep cannot follow: "+
				"give it --set or --vary", s.Knob)
		}
	}
	if plain, err := spec.At(0); err == nil && len(p.Set)+len(p.knobAxes()) == 0 && !spec.Varies() {
		p.Rule = plain
		return nil
	}
	p.Rule, p.Set = spec.Rule, slices.Concat(p.Set, usual)
	return nil
}

func (p *Plan) knobAxes() (axes []knobs.Axis) {
	for _, axis := range p.Axes {
		if axis.Name != Fill {
			axes = append(axes, knobs.Axis{Knob: axis.Name, Values: axis.Values})
		}
	}
	return axes
}

// SetValues returns those of the knobs that do not vary. A ramp has its first.
func (p *Plan) SetValues() life.Values { return knobs.Recipe{Settings: p.Set}.Values(0) }

func (p *Plan) ramped() bool {
	return slices.ContainsFunc(p.Set, func(s knobs.Setting) bool { return s.Kind == knobs.Ramp })
}

// recipe returns the rule with its settings. Each axis has its value of that index, or none if indexes is nil.
func (p *Plan) recipe(indexes []int) knobs.Recipe {
	recipe := knobs.Recipe{Rule: p.Rule}.With(p.Set...)
	for a, axis := range p.Axes {
		if indexes != nil && axis.Name != Fill {
			recipe = recipe.With(knobs.SetTo(axis.Name, axis.Values[indexes[a]]))
		}
	}
	return recipe
}

// checkRamps refuses a point at which a ramp passes through values that give no rule.
func (p *Plan) checkRamps() error {
	const mostPoints = 10_000 // each takes a while
	points := p.rowsPerShape() / p.Runs
	if points > mostPoints {
		return fmt.Errorf("a sweep with a ramp has at most %d points", mostPoints)
	}
	for point := range points {
		indexes, _ := p.place(point * p.Runs)
		if _, err := p.recipe(indexes[:]).Plan(image.Pt(1, 1)); err != nil {
			return err
		}
	}
	return nil
}

// CheckKnobs refuses knobs that lack values or have two, and values that give no rule.
func (p *Plan) CheckKnobs() error {
	varied, used, set := p.axisNames(), p.Rule.Knobs(), p.SetValues()
	if len(varied) > 2 || len(varied) == 0 && len(used) > len(set) {
		return errors.New("give --vary once or twice, as in --rule 'B3=a/S23' --vary a=0.5:1:0.01")
	}
	for i, name := range varied {
		switch _, isSet := set[name]; {
		case slices.Index(varied, name) < i:
			return fmt.Errorf("%s is varied twice", name)
		case name == "size" && !slices.Contains(used, name):
			return errors.New("only fill and the rule's knobs can be varied; for several sizes, write --size 64,128")
		case name != Fill && !slices.Contains(used, name):
			return fmt.Errorf("the rule has no probability named %s: write it like --rule 'B3=%[1]s/S23'", name)
		case isSet:
			return fmt.Errorf("%s is given twice, by --vary and by --set or --ramp", name)
		}
	}
	for _, name := range used {
		switch _, isSet := set[name]; {
		case p.isColumn(name):
			return fmt.Errorf("the name %s is that of a column: choose another", name)
		case !isSet && !slices.Contains(varied, name):
			return fmt.Errorf("the rule names %s, which has no values: "+
				"add --vary %[1]s=0:1:0.1 or --set %[1]s=0.5", name)
		}
	}
	if _, err := (knobs.Recipe{Rule: p.Rule}).Given(p.Set...); err != nil {
		return err
	}
	return knobs.CheckGrid(p.Rule, set, p.knobAxes()...)
}

// ruleText is the family and its set knobs, printed so that their spelling and
// order do not matter.
func (p *Plan) ruleText() string {
	text := p.Rule.String()
	for _, s := range p.recipe(nil).Settings {
		text += fmt.Sprintf(" --%s %s", s.Kind, s)
	}
	if p.Start != nil {
		text += startMark + p.Start.Name
	}
	return text
}

const startMark = " from "

// symmetric reports whether the rules treat live and empty cells alike, judged
// at the ends and the middle of each axis.
func (p *Plan) symmetric() bool {
	for probe := range 9 {
		indexes := []int{probe % 3, probe / 3}
		for a, axis := range p.Axes {
			indexes[a] = indexes[a] * (len(axis.Values) - 1) / 2
		}
		if !measure.Symmetric(p.ruleAt(indexes)) {
			return false
		}
	}
	return true
}

// ruleAt returns the rule of a valid plan in which each axis has its value of that index.
func (p *Plan) ruleAt(indexes []int) life.Rule {
	values := p.SetValues()
	for a, axis := range p.Axes {
		values[axis.Name] = axis.Values[indexes[a]]
	}
	rule, err := p.Rule.At(values)
	if err != nil {
		panic(fmt.Errorf("a sweep passed its check, but %w", err))
	}
	return rule
}
