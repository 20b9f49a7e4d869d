package bench

import (
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Every soup is the same.
const seed = 1

var density = life.MustProb("0.5")

// Eighteen names the rule whose probabilities all differ: the slowest kind.
const Eighteen = "eighteen"

const eighteenRule = "B0=0.03,1=0.077,2=0.124,3=0.171,4=0.218,5=0.265,6=0.312,7=0.359,8=0.406/" +
	"S0=0.453,1=0.5,2=0.547,3=0.594,4=0.641,5=0.688,6=0.735,7=0.782,8=0.829"

// Case is a world to time the contestants on.
type Case struct {
	Name     string // of the rule
	Plan     *knobs.Plan
	Shape    life.Shape
	Workload Workload
}

// NewCase returns the case of a rule, a preset or Eighteen. Of the settings it takes
// those for knobs that the rule has, and says which they are.
func NewCase(text string, shape life.Shape, settings ...knobs.Setting) (k Case, used []string, err error) {
	k = Case{Name: text, Shape: shape, Workload: Soup}
	if strings.EqualFold(text, Eighteen) {
		k.Name, text = Eighteen, eighteenRule
	}
	spec, err := ruletext.Parse(text)
	if err != nil {
		return k, nil, err
	}
	k.Shape.TwoColors = shape.TwoColors || spec.TwoColors
	k.Shape = k.Shape.Under(spec.Rule)
	if err := k.Shape.Validate(); err != nil {
		return k, nil, err
	}
	used = spec.Rule.Knobs()
	foreign := func(s knobs.Setting) bool { return !slices.Contains(used, s.Knob) }
	settings = slices.DeleteFunc(slices.Clone(settings), foreign)
	recipe, err := spec.Given(settings...)
	if err != nil {
		return k, nil, err
	}
	if k.Plan, err = recipe.Plan(shape.Bounds().Max); err != nil {
		return k, nil, err
	}
	if k.Plan.Uniform() {
		k.Plan = k.Plan.From(0)
	}
	if k.Plan.Uniform() && len(settings) > 0 {
		k.Name = k.Plan.String()
	}
	return k, used, nil
}

// middle returns the case of the rule in the middle of a plan's world, halfway through a run.
func (k Case) middle(steps uint64) Case {
	r := k.Plan.RuleAt(k.Plan.Middle(), steps/2)
	return Case{Name: "middle", Plan: knobs.Plain(r), Shape: k.Shape, Workload: k.Workload}
}

// middleIsRound reports whether that rule needs fewer blocks of random bits than the
// plan does around it, as 0.5 does. No engine can then keep up with it.
func (k Case) middleIsRound(steps uint64) bool {
	const often = 3 // later blocks are seldom drawn
	blocks := k.middle(steps).Plan.Grouping().Blocks
	stage := k.Plan.Stage(steps / 2)
	around := max(stage.Blocks, stage.At(min(stage.Until, steps)).Blocks)
	return blocks < min(around, often)
}

func (k Case) state() engine.State { return engine.State{Plan: k.Plan, Seed: seed} }

func (k Case) job() opengl.Job { return opengl.JobOf(k.Shape, k.state()) }

func (k Case) plain() bool { return !k.Shape.Ages && !k.Shape.TwoColors && k.Plan.Uniform() }

func (k Case) plainLife() bool { return k.plain() && k.Plan.Rule() == life.Conway() }

// forGolly reports whether Golly runs the case as it is, on an empty plane.
func (k Case) forGolly() bool {
	r := k.Plan.Rule()
	theirs, err := ruletext.Parse(ruletext.ForGolly(r, false))
	return k.plain() && r.Chance(false, 0) == life.Prob{} && err == nil && theirs.Rule == r
}
