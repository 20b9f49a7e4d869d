// Package history gives a world undo, redo and exact rewind.
//
// A History owns an engine. Steps and changes go through it and are recorded;
// counting and drawing go to the engine. Since the random function is a pure
// hash, checkpoints and a log of changes bring back any earlier moment, ages
// and colors included.
//
// There are two ways back. Seek only looks at the past: stepping on from there
// repeats the same future, with the changes that were made in it. Undo takes a
// change back: stepping on goes without it. A new change drops whatever lay
// ahead, so "another future" is SetState with a new seed.
package history

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// DefaultBudget is the memory that a history may take unless told otherwise.
const DefaultBudget = 512 << 20

// Opener returns an empty world.
type Opener func(life.Shape, engine.State) (engine.Engine, error)

// Options configure a History.
type Options struct {
	// Open makes an engine when going back or forth changes the world's shape.
	Open Opener
	// Budget is the most memory to take, in bytes. Zero means DefaultBudget.
	Budget uint64
	// Source is Origin.Source for the first world, and About what is said of it.
	Source []string
	About  pattern.About
}

// History is a world that remembers. It can change its engine and its
// shape, in Replace and in any call that passes one: Undo, Redo, Seek and Step.
// It is not safe for concurrent use.
type History struct {
	engine engine.Engine
	open   Opener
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

// New starts a history at the engine's present world. The history owns the
// engine from then on, unless New fails.
func New(e engine.Engine, options Options) (*History, error) {
	h := &History{engine: e, open: options.Open, budget: options.Budget}
	h.loop.Step = h.stepEngine
	h.loop.Watch(checkpointer{h})
	if h.budget == 0 {
		h.budget = DefaultBudget
	}
	h.firstPast = past{origin: loaded(e, options.Source), about: &options.About}
	if err := h.checkpoint(); err != nil {
		return nil, err
	}
	return h, nil
}

// Engine returns the engine that holds the world now, for drawing and other
// reading. It is closed when the shape changes and in Replace and Switch.
func (h *History) Engine() engine.Engine { return h.engine }

// Shape returns the size, edge and layers of the present world.
func (h *History) Shape() life.Shape { return h.engine.Shape() }

// State returns the plan, seed and generation.
func (h *History) State() engine.State { return h.engine.State() }

// Read fills dst from the rectangle whose corner is at.
func (h *History) Read(dst life.Patch, at image.Point) error { return h.engine.Read(dst, at) }

// Close frees the engine and the history.
func (h *History) Close() {
	h.engine.Close()
	h.changes, h.checkpoints = nil, nil
}
