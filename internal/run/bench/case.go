package bench

import (
	"strings"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Every run starts from the same soup.
const seed = 1

var density = life.MustProb("0.5")

// Eighteen names the rule whose probabilities all differ: the slowest kind.
const Eighteen = "eighteen"

const eighteenRule = "B0=0.03,1=0.077,2=0.124,3=0.171,4=0.218,5=0.265,6=0.312,7=0.359,8=0.406/" +
	"S0=0.453,1=0.5,2=0.547,3=0.594,4=0.641,5=0.688,6=0.735,7=0.782,8=0.829"

// Case is a world to time the contestants on.
type Case struct {
	Name  string // of the rule
	Rule  life.Rule
	Shape life.Shape
}

// NewCase returns the case of a rule, a preset or Eighteen, without a shape.
func NewCase(rule string) (Case, error) {
	if strings.EqualFold(rule, Eighteen) {
		return Case{Name: Eighteen, Rule: life.MustRule(eighteenRule)}, nil
	}
	spec, err := ruletext.Parse(rule)
	return Case{Name: rule, Rule: spec.Rule}, err
}

func (k Case) state() life.State { return life.State{Rule: k.Rule, Seed: seed} }

func (k Case) job() opengl.Job { return opengl.Job{Shape: k.Shape, Rule: k.Rule} }

func (k Case) soup() life.Patch { return world.Soup(k.state(), k.Shape.Bounds(), density, false) }

func (k Case) plain() bool { return !k.Shape.Ages && !k.Shape.TwoColors }

func (k Case) plainLife() bool { return k.plain() && k.Rule == life.Conway() }
