package history

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
	"github.com/lifeplus/lifeplus/life"
)

// Switch moves the world to an engine made by open, which also makes all later
// ones. The history stays. On an error nothing has changed.
func (h *History) Switch(open Opener) error {
	return h.moveTo(open, h.Shape(), func(next engine.Engine) error { return engine.Copy(next, h.engine) })
}

// Rescue is Switch for an engine that has failed. It replays the world from a
// checkpoint, and asks the engine for its cells only if the world is TooBig.
func (h *History) Rescue(ctx context.Context, open Opener) error {
	n := h.checkpointsUpTo(h.now)
	if n == 0 {
		return h.Switch(open)
	}
	nearest, now := h.checkpoints[n-1], h.now
	if err := h.moveTo(open, nearest.world.shape, nearest.world.give); err != nil {
		return err
	}
	h.now, h.schedule.owed = nearest.at, 0
	return h.travel(ctx, now)
}

func (h *History) moveTo(open Opener, shape life.Shape, load func(engine.Engine) error) error {
	next, err := open(shape, h.State())
	if err != nil {
		return err
	}
	if err := load(next); err != nil {
		next.Close()
		return err
	}
	h.adopt(next)
	h.open = open
	return nil
}

func (h *History) adopt(next engine.Engine) {
	h.engine.Close()
	h.engine = next
	h.schedule.checkpoint, h.loop.Gauge = 0, pace.Gauge{} // the new engine has times of its own
}
