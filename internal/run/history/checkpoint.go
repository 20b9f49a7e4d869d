package history

import (
	"slices"
	"sort"

	"github.com/lifeplus/lifeplus/internal/sys/clock"
)

type checkpoint struct {
	at    moment
	world *snapshot
}

// checkpointsUpTo returns the number of checkpoints at or before m.
func (h *History) checkpointsUpTo(m moment) int {
	return sort.Search(len(h.checkpoints), func(i int) bool { return m.before(h.checkpoints[i].at) })
}

func (h *History) checkpointIfDue() error {
	if h.TooBig() || h.schedule.left() > 0 {
		return nil
	}
	return h.checkpoint()
}

// checkpoint keeps the present world, if it fits and has not been kept yet.
func (h *History) checkpoint() error {
	if n := h.checkpointsUpTo(h.now); n > 0 && h.checkpoints[n-1].at == h.now {
		h.schedule.owed = 0
		return nil
	}
	start := clock.Now()
	defer func() { h.schedule.checkpointed(clock.Since(start)) }()
	outline, fits, err := h.outline(h.world)
	if !fits {
		return err
	}
	// Reusing the memory of a dropped checkpoint leaves no garbage, which would
	// let the heap grow to twice the budget.
	world := h.thin(snapshotOverhead + outline.Bytes)
	if err := world.take(h.world, outline); err != nil {
		return err
	}
	h.checkpoints = slices.Insert(h.checkpoints, h.checkpointsUpTo(h.now), checkpoint{h.now, world})
	return nil
}

// restart forgets all but the present.
func (h *History) restart() error {
	h.dropFuture()
	h.dropPast(h.now)
	h.checkpoints = nil
	return h.checkpoint()
}
