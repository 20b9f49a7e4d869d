package bench

import (
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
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
	Rule     life.Rule
	Plan     *knobs.Plan // nil for a plain rule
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
	spec, err := knobs.Parse(text)
	if err != nil {
		return k, nil, err
	}
	k.Shape.TwoColors = shape.TwoColors || spec.TwoColors
	family, usual := spec.WithPresetKnobs()
	used = family.Knobs()
	foreign := func(s knobs.Setting) bool { return !slices.Contains(used, s.Knob) }
	settings = slices.DeleteFunc(slices.Clone(settings), foreign)
	plan, err := knobs.NewPlan(family, shape.Bounds().Max, family.Complete(settings, usual)...)
	if err != nil {
		return k, nil, err
	}
	if k.Rule = plan.RuleAt(plan.Middle(), 0); !plan.Plain() {
		k.Plan = plan
	} else if len(settings) > 0 {
		k.Name = k.Rule.String()
	}
	return k, used, nil
}

// middle returns the case of the rule in the middle of a plan's world, halfway through a run.
func (k Case) middle(steps uint64) Case {
	r := k.Plan.FamilyAt(k.Plan.Middle(), steps/2)
	return Case{Name: "middle", Rule: r.ByCounts(), Plan: r.PlanFor(k.Shape), Shape: k.Shape, Workload: k.Workload}
}

// middleIsRound reports whether that rule needs fewer blocks of random bits than the
// plan does around it, as 0.5 does. No engine can then keep up with it.
func (k Case) middleIsRound(steps uint64) bool {
	const often = 3 // later blocks are seldom drawn
	_, blocks := k.middle(steps).job().Chances()
	stage := k.Plan.Stage(steps / 2)
	around := max(stage.Blocks, stage.At(min(stage.Until, steps)).Blocks)
	return blocks < min(around, often)
}

// ruleText returns the plain rule, or the family with its knobs' flags.
func (k Case) ruleText() string {
	if k.Plan != nil {
		return k.Plan.String()
	}
	return k.Rule.String()
}

func (k Case) state() life.State { return life.State{Rule: k.Rule, Seed: seed} }

func (k Case) job() opengl.Job { return opengl.JobOf(k.Shape, k.state(), k.Plan) }

func (k Case) plain() bool { return !k.Shape.Ages && !k.Shape.TwoColors && k.Plan == nil }

func (k Case) plainLife() bool { return k.plain() && k.Rule == life.Conway() }

// forGolly reports whether Golly runs the case as it is, on an empty plane.
func (k Case) forGolly() bool {
	r := knobs.RuleOf(k.state(), k.Plan)
	simple := !k.Shape.Ages && !k.Shape.TwoColors && k.Plan.Uniform() && k.Rule.Birth[0] == life.Prob{}
	return simple && r.ForGolly(false) == r.String()
}
