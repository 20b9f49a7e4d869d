package history

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
)

// Step advances the world. In the past it repeats what happened there.
func (h *History) Step(steps uint64) error {
	if err := h.State().CanStep(steps); err != nil || steps == 0 {
		return err
	}
	ctx, target := context.Background(), h.now.steps+steps
	if target <= h.live.steps {
		return h.travel(ctx, h.after(target))
	}
	if err := h.travel(ctx, h.live); err != nil {
		return err
	}
	h.dropFuture()
	err := h.run(ctx, target)
	if h.TooBig() {
		h.dropPast(h.now)
	}
	return err
}

// StepTally is Step, and tallies the last step. The tally is nil if the way there
// led through a checkpoint or a load, and not through that step.
func (h *History) StepTally(steps uint64) (*engine.Tally, error) {
	h.tallyAt, h.tally = h.now.steps+steps, nil
	defer func() { h.tallyAt = 0 }()
	err := h.Step(steps)
	return h.tally, err
}

// after returns the moment after so many steps and the changes made then.
func (h *History) after(steps uint64) moment {
	return moment{min(h.live.changes, h.firstChange(func(c *change) bool { return c.steps > steps })), steps}
}

// travel makes a recorded moment the present. If ctx ends first, the present is
// some moment on the way.
func (h *History) travel(ctx context.Context, to moment) error {
	if to == h.now {
		return nil
	}
	h.group.started = false
	if err := h.approach(to); err != nil {
		return err
	}
	for h.now.changes < to.changes {
		c := h.change(h.now.changes)
		if err := h.run(ctx, c.steps); err != nil {
			return err
		}
		if err := h.replay(c); err != nil {
			return err
		}
	}
	return h.run(ctx, to.steps)
}

// approach goes to the moment at or before to from which replay is shortest.
func (h *History) approach(to moment) error {
	if h.canRevert(to) {
		for ; h.now != to; h.now.changes-- {
			if err := h.change(h.now.changes - 1).revert(h.world); err != nil {
				return err
			}
		}
	}
	n := h.checkpointsUpTo(to)
	if n == 0 || !to.before(h.now) && h.checkpoints[n-1].at.steps <= h.now.steps {
		return nil
	}
	nearest := h.checkpoints[n-1]
	if err := h.restore(nearest.world); err != nil {
		return err
	}
	h.now, h.schedule.owed = nearest.at, 0
	return nil
}

// canRevert reports whether only edits and changes of state lead from m to the
// present. Taking those back costs the area that they touched.
func (h *History) canRevert(m moment) bool {
	if m.steps != h.now.steps || m.changes > h.now.changes {
		return false
	}
	for n := m.changes; n < h.now.changes; n++ {
		if h.change(n).revert == nil {
			return false
		}
	}
	return true
}

func (h *History) replay(c *change) (err error) {
	start := clock.Now()
	if c.world != nil {
		err = h.restore(c.world)
	} else {
		err = c.apply(h.world)
	}
	if err != nil {
		return err
	}
	h.schedule.owed += clock.Since(start)
	h.now.changes++
	return h.checkpointIfDue()
}

// run steps until the history is so many steps old, leaving checkpoints behind.
// In a thinned past these make the next step back quick.
func (h *History) run(ctx context.Context, until uint64) error {
	h.until = until
	return h.loop.Run(ctx, until-h.now.steps)
}

func (h *History) stepEngine(steps uint64) error {
	began := clock.Now()
	if h.now.steps+steps == h.tallyAt {
		tally, err := engine.StepTally(h.world, steps)
		if err != nil {
			return err
		}
		h.tally = &tally
	} else if err := h.world.Step(steps); err != nil {
		return err
	}
	h.schedule.owed += clock.Since(began)
	h.now.steps += steps
	if h.last.before(h.now) {
		h.live, h.last = h.now, h.now
	}
	return nil
}
