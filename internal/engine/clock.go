package engine

import (
	"fmt"
	"iter"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Clock keeps a world's state and plan. An engine embeds it for State, SetState,
// Plan and SetPlan, and writes Step as
//
//	for leg := range e.Legs(steps) { take leg.Steps steps, calling e.Advance as they are done }
type Clock struct {
	shape life.Shape
	state life.State
	plan  *knobs.Plan
	until uint64       // the generation at which a ramp may next change state.Rule
	stage *knobs.Stage // the last that was needed
	era   uint64       // see Leg.Era
}

// NewClock returns the clock of a world with no plan. The caller checks the state.
func NewClock(shape life.Shape, state life.State) Clock {
	return Clock{shape: shape, state: state, until: knobs.Forever}
}

// State returns the rule, seed and generation.
func (c *Clock) State() life.State { return c.state }

// Noise returns the random numbers of the next step.
func (c *Clock) Noise() life.Noise {
	return life.Noise{Seed: c.state.Seed, Generation: c.state.Generation}
}

// SetState changes the seed and the generation, and the rule if there is no plan.
func (c *Clock) SetState(state life.State) error {
	if err := state.CanStep(0); err != nil {
		return err
	}
	c.state = state
	c.followPlan()
	return nil
}

// Plan returns the plan, or nil under a plain rule.
func (c *Clock) Plan() *knobs.Plan { return c.plan }

// SetPlan makes the world follow a plan. With nil it keeps the rule of its middle, by counts.
func (c *Clock) SetPlan(plan *knobs.Plan) error {
	if err := checkSize(plan, c.shape); err != nil || plan == c.plan {
		return err
	}
	c.plan, c.stage = plan, nil
	c.followPlan()
	return nil
}

func checkSize(plan *knobs.Plan, shape life.Shape) error {
	if plan != nil && plan.Size() != shape.Bounds().Max {
		return fmt.Errorf("the knobs are laid out for %dx%d cells, and the world has %dx%d",
			plan.Size().X, plan.Size().Y, shape.Width, shape.Height)
	}
	return nil
}

func (c *Clock) followPlan() {
	c.era++
	c.until = knobs.Forever
	if c.plan != nil {
		c.state.Rule = c.plan.RuleAt(c.plan.Middle(), c.state.Generation)
		c.until = c.plan.Until(c.state.Generation)
	}
}

// Advance counts steps that have been taken.
func (c *Clock) Advance(steps uint64) {
	if c.state.Generation += steps; c.state.Generation >= c.until {
		c.followPlan()
	}
}

// Leg is steps that all run alike.
type Leg struct {
	Steps uint64
	Ages  bool // they update the ages
	// Era is the same in two legs only if the rules are. It spares single steps of
	// a small world the comparing of rules, which takes as long as they do.
	Era uint64
	// Stage has the thresholds. It is nil where the whole world follows State's Rule
	// from here on, which then runs on its own kernel: with no plan, with only set
	// knobs, and after the last mark of ramps that have no landscape. A rule by
	// arrangement always has one.
	Stage *knobs.Stage
}

// Legs cuts a batch that State.CanStep allows, where a ramp moves and where ages
// begin to show. The engine must Advance by each leg's steps before the next.
func (c *Clock) Legs(steps uint64) iter.Seq[Leg] {
	return func(yield func(Leg) bool) {
		aging := planes.AgingSteps(c.shape, steps)
		for left := steps; left > 0; {
			leg := Leg{Steps: min(left, c.until-c.state.Generation), Ages: left <= aging, Era: c.era}
			leg.Stage = c.presentStage()
			if !leg.Ages {
				leg.Steps = min(leg.Steps, left-aging)
			}
			if !yield(leg) {
				return
			}
			left -= leg.Steps
		}
	}
}

func (c *Clock) presentStage() *knobs.Stage {
	switch {
	case !c.plan.Staged(c.state.Generation):
		return nil
	case c.stage == nil:
		c.stage = c.plan.Stage(c.state.Generation)
	default:
		c.stage = c.stage.At(c.state.Generation)
	}
	return c.stage
}
