package engine

import (
	"iter"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Clock keeps a world's state. An engine embeds it for State and SetState, and writes Step as
//
//	for leg := range e.Legs(steps) { take leg.Steps steps, calling e.Advance as they are done }
type Clock struct {
	shape   life.Shape
	state   State
	stage   *knobs.Stage // the last that was needed
	literal bool
}

// NewClock checks the shape and the state.
func NewClock(shape life.Shape, state State) (Clock, error) {
	c := Clock{shape: shape}
	err := c.SetState(state)
	return c, err
}

// State returns the plan, the seed and the generation.
func (c *Clock) State() State { return c.state }

// SetState changes them.
func (c *Clock) SetState(state State) error {
	state, err := state.In(c.shape)
	if err != nil {
		return err
	}
	if state.Plan != c.state.Plan {
		c.stage = nil
	}
	c.state = state
	return nil
}

// KeepFormulas has stages follow the plan as it is written, and not the plain rule that it may amount to.
// Those are far quicker to make, and all values of the knobs then share a grouping.
func (c *Clock) KeepFormulas(keep bool) {
	if keep != c.literal {
		c.literal, c.stage = keep, nil
	}
}

// Advance counts steps that have been taken.
func (c *Clock) Advance(steps uint64) { c.state.Generation += steps }

// Leg is steps that all run alike.
type Leg struct {
	Steps uint64
	Ages  bool         // they update the ages
	Stage *knobs.Stage // has their thresholds; it is the same pointer for as long as those are the same
}

// Legs cuts a batch that State.CanStep allows, where a ramp moves and where ages
// begin to show. The engine must Advance by each leg's steps before the next.
func (c *Clock) Legs(steps uint64) iter.Seq[Leg] {
	return func(yield func(Leg) bool) {
		aging := planes.AgingSteps(c.shape, steps)
		for left := steps; left > 0; {
			leg := Leg{Stage: c.Stage(), Ages: left <= aging}
			leg.Steps = min(left, leg.Stage.Until-c.state.Generation)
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

// Stage returns that of the next step, in the simplest plan that does as the world's.
func (c *Clock) Stage() *knobs.Stage {
	now := c.state.Generation
	if c.stage != nil && c.stage.From <= now && now < c.stage.Until {
		return c.stage
	}
	plan := c.state.Plan
	if !c.literal {
		plan = plan.From(now)
	}
	if c.stage == nil || c.stage.Plan != plan {
		c.stage = plan.Stage(now)
	}
	c.stage = c.stage.At(now)
	return c.stage
}
