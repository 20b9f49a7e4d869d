package history

import (
	"errors"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// TooBig reports that the budget could hold no checkpoint of this world. Then
// there is no rewind, and Undo reaches only the edits and rule changes since
// the last step, fill or load.
func (h *History) TooBig() bool { return len(h.checkpoints) == 0 }

// The log may take half of the budget, and the rest holds at least two checkpoints.
const snapshotsInBudget = 4

// BudgetFor returns the least budget for which no world of this shape is TooBig.
func BudgetFor(shape life.Shape) uint64 {
	return snapshotsInBudget * (snapshotOverhead + world.WholeBytes(shape))
}

// room returns the most bytes that a snapshot's cells may take.
func (h *History) room() uint64 {
	return max(h.budget/snapshotsInBudget, snapshotOverhead) - snapshotOverhead
}

func (h *History) outline(e engine.Engine) (o world.Outline, fits bool, err error) {
	o, err = world.OutlineOf(e, h.room())
	if errors.Is(err, world.ErrTooMuch) {
		return o, false, nil
	}
	return o, err == nil, err
}

// SetBudget changes the budget. The history starts again at the present if its
// log or one of its worlds no longer fits, or if this world has only now room.
func (h *History) SetBudget(budget uint64) error {
	h.budget = budget
	misfit := slices.ContainsFunc(h.checkpoints, func(c checkpoint) bool { return c.world.Bytes() > h.room() }) ||
		slices.ContainsFunc(h.changes, func(c change) bool { return c.world != nil && c.world.Bytes() > h.room() })
	if h.TooBig() {
		_, fits, err := h.outline(h.world)
		if err != nil {
			return err
		}
		misfit = fits
	}
	if misfit || h.logBytes > budget/2 {
		return h.restart()
	}
	h.thin(0)
	return nil
}

// Bytes returns the memory that the history takes, without the engine's.
func (h *History) Bytes() uint64 {
	bytes := h.logBytes
	for _, c := range h.checkpoints {
		bytes += c.world.bytes()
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
			return h.restart()
		}
		h.dropPast(h.checkpoints[1].at)
	}
	h.thin(0)
	return nil
}

// ErrOutgrown is why a world that has a history does not grow beyond it.
var ErrOutgrown = errors.New("that is too large for its history")

// mayGrow lets a world grow if it would still fit with as much life in each area as it has now. However sparse it is,
// it stays within twice the budget in full, since that is the size of its file.
func (h *History) mayGrow(shape life.Shape) error {
	if h.TooBig() || BudgetFor(shape) <= h.budget {
		return nil
	}
	o, fits, err := h.outline(h.world)
	growth := float64(shape.Cells()) / float64(h.Shape().Cells())
	fits = fits && growth*float64(max(o.Bytes, o.Searched)) <= float64(h.room())
	if err == nil && (!fits || world.WholeBytes(shape) > 2*h.budget) {
		return ErrOutgrown
	}
	return err
}
