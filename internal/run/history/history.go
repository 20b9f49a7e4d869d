// Package history gives a world undo, redo and exact rewind.
//
// A History owns a run.World. Steps and changes go through it and are recorded;
// counting and drawing go to the world. Since the random function is a pure
// hash, checkpoints and a log of changes bring back any earlier moment, ages
// and colors included.
//
// There are two ways back. Seek only looks at the past: stepping on from there
// repeats the same future, with the changes that were made in it. Undo takes a
// change back: stepping on goes without it. A new change drops whatever lay
// ahead, so "another future" is SetState with a new seed.
package history

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// DefaultBudget is the memory that a history may take unless told otherwise.
const DefaultBudget = 512 << 20

// Options configure a History.
type Options struct {
	// Budget is the most memory to take, in bytes. Zero means DefaultBudget.
	Budget uint64
	// Source is Origin.Source for the first world.
	Source []string
}

// History is a world that remembers. Its engine and its shape can change with any call.
// It is not safe for concurrent use.
type History struct {
	world  *run.World
	budget uint64

	// first ≤ now ≤ live ≤ last. What lies past live has been undone.
	first, now, live, last moment

	firstPast past
	changes   []change // from first on
	logBytes  uint64
	actions   []action
	group     group

	checkpoints []checkpoint // in order, the earliest at first; none if TooBig
	schedule    schedule

	loop    run.Loop
	until   uint64 // the steps at which the present run ends
	tallyAt uint64 // the steps at which to tally; 0 for none
	tally   *engine.Tally
}

// New starts a history at the present world. The history owns it from then on, unless New fails.
func New(w *run.World, options Options) (*History, error) {
	h := &History{world: w, budget: cmp.Or(options.Budget, DefaultBudget)}
	h.loop = run.Loop{Ahead: w.Ahead, Batch: h.stepEngine}
	h.loop.Watch(checkpointer{h})
	w.MayGrow, w.Origin = h.mayGrow, nil // Rescue rebuilds it sooner
	h.firstPast = past{origin: loaded(w, options.Source), about: new(w.About)}
	if err := h.checkpoint(); err != nil {
		return nil, err
	}
	return h, nil
}

// World returns the world, for drawing and other reading, and for a Move.
func (h *History) World() *run.World { return h.world }

// Shape returns the size, edge and layers of the present world.
func (h *History) Shape() life.Shape { return h.world.Shape() }

// State returns the plan, seed and generation.
func (h *History) State() engine.State { return h.world.State() }

// Read fills dst from the rectangle whose corner is at.
func (h *History) Read(dst life.Patch, at image.Point) error { return h.world.Read(dst, at) }

// Close frees the engine and the history.
func (h *History) Close() {
	h.world.Close()
	h.changes, h.checkpoints = nil, nil
}
