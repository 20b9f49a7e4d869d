package history

import (
	"errors"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// TooBig reports that the budget cannot hold checkpoints of this world. Then
// there is no rewind, and Undo reaches only the edits and rule changes since
// the last step, fill or load.
func (h *History) TooBig() bool { return !h.fits(h.Shape()) }

func (h *History) fits(shape life.Shape) bool { return BudgetFor(shape) <= h.budget }

// BudgetFor returns the least budget for which a world of this shape is not
// TooBig: the log may take half of it, and the rest holds two checkpoints.
func BudgetFor(shape life.Shape) uint64 { return 4 * snapshotBytes(shape) }

// SetBudget changes the budget. The history starts again at the present if its
// log or one of its worlds no longer fits, or if this world has only now room.
func (h *History) SetBudget(budget uint64) error {
	wasTooBig := h.TooBig()
	h.budget = budget
	misfit := slices.ContainsFunc(h.checkpoints, func(c checkpoint) bool { return !h.fits(c.world.shape) }) ||
		slices.ContainsFunc(h.changes, func(c change) bool { return c.world != nil && !h.fits(c.world.shape) })
	if !misfit && wasTooBig == h.TooBig() && h.logBytes <= budget/2 {
		h.thin(0)
		return nil
	}
	h.dropFuture()
	h.dropPast(h.now)
	h.checkpoints = nil
	return h.checkpoint()
}

// Bytes returns the memory that the history takes, without the engine's.
func (h *History) Bytes() uint64 {
	bytes := h.logBytes
	for _, c := range h.checkpoints {
		bytes += snapshotBytes(c.world.shape)
	}
	return bytes
}

// thin drops checkpoints until there is room for so many bytes more, and
// returns a snapshot to reuse.
func (h *History) thin(room uint64) *snapshot {
	spare := &snapshot{}
	for len(h.checkpoints) > 1 && h.Bytes()+room > h.budget {
		i := h.leastMissed()
		spare = h.checkpoints[i].world
		h.checkpoints = slices.Delete(h.checkpoints, i, i+1)
	}
	return spare
}

// leastMissed picks the checkpoint that leaves the smallest gap for its distance
// from the present, so that gaps grow in step with age. It spares the first.
func (h *History) leastMissed() (index int) {
	place := func(m moment) float64 { return float64(m.steps) + float64(m.changes) }
	least := math.Inf(1)
	for i := 1; i < len(h.checkpoints); i++ {
		next := h.last
		if i+1 < len(h.checkpoints) {
			next = h.checkpoints[i+1].at
		}
		gap := place(next) - place(h.checkpoints[i-1].at)
		if loss := gap / (1 + math.Abs(place(h.now)-place(h.checkpoints[i].at))); loss < least {
			index, least = i, loss
		}
	}
	return index
}

// trim keeps the budget after a change. The log cannot be thinned, so when it
// outgrows its half the oldest part of the history goes.
func (h *History) trim() error {
	for h.logBytes > h.budget/2 {
		if h.TooBig() {
			h.dropPast(moment{h.first.changes + (len(h.changes)+7)/8, h.now.steps})
			continue
		}
		if len(h.checkpoints) == 1 {
			if err := h.checkpoint(); err != nil {
				return err
			}
		}
		h.dropPast(h.checkpoints[1].at)
	}
	h.thin(0)
	return nil
}

// ErrOutgrown is why a world that has a history does not grow beyond it.
var ErrOutgrown = errors.New("that is too large for its history")

func (h *History) mayGrow(shape life.Shape) error {
	if !h.TooBig() && !h.fits(shape) {
		return ErrOutgrown
	}
	return nil
}
