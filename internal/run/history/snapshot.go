package history

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
)

// A snapshot is a world at one moment. That of a sparse world takes room only where there is life.
type snapshot struct {
	world.Frozen
	state engine.State
}

// snapshotOverhead is what a snapshot takes beside its cells.
const snapshotOverhead = 1024

func (s *snapshot) bytes() uint64 { return snapshotOverhead + s.Bytes() }

func (s *snapshot) take(e engine.Engine, o world.Outline) error {
	s.state = e.State()
	return s.Take(e, o)
}

// give makes the snapshot the world of an engine of its shape.
func (s *snapshot) give(e engine.Engine) error {
	if err := s.Give(e); err != nil {
		return err
	}
	return e.SetState(s.state)
}

// restore makes the snapshot the present world.
func (h *History) restore(s *snapshot) error {
	if s.Shape() != h.Shape() {
		h.retime()
	}
	return h.world.Remake(s.Shape(), s.state, s.Shape() != h.Shape(), s.give)
}

// retime is for a new engine, which has times of its own.
func (h *History) retime() { h.schedule.checkpoint, h.loop.Gauge = 0, pace.Gauge{} }

// Move copies the world to the named engine. The history stays.
func (h *History) Move(name string) error {
	h.retime()
	return h.world.Move(name)
}

// Rescue is Move for an engine that has failed. It replays the world from a
// checkpoint, and asks the engine for its cells only if the world is TooBig.
func (h *History) Rescue(ctx context.Context, name string) error {
	n := h.checkpointsUpTo(h.now)
	if n == 0 {
		return h.Move(name)
	}
	nearest, now := h.checkpoints[n-1], h.now
	h.retime()
	h.world.Setup.Engine = name
	if err := h.world.Remake(nearest.world.Shape(), nearest.world.state, true, nearest.world.give); err != nil {
		return err
	}
	h.now, h.schedule.owed = nearest.at, 0
	return h.travel(ctx, now)
}
