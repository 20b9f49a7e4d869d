package sweep

import (
	"errors"
	"fmt"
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
		if s.Kind != knobs.Set {
			return fmt.Errorf("the knob %s has a landscape or a ramp, which a sweep cannot follow: "+
				"give it --set or --vary", s.Knob)
		}
	}
	if plain, err := spec.At(0); err == nil && len(p.Set)+len(p.knobAxes()) == 0 {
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

// SetValues returns those of the knobs that do not vary.
func (p *Plan) SetValues() life.Values {
	values := life.Values{}
	for _, s := range p.Set {
		values[s.Knob] = s.From
	}
	return values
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
			return fmt.Errorf("%s is given twice, by --vary and by --set", name)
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
	text, set := p.Rule.String(), p.SetValues()
	for _, name := range p.Rule.Knobs() {
		if value, isSet := set[name]; isSet {
			text += fmt.Sprint(" --set ", knobs.SetTo(name, value))
		}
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
