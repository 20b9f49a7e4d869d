// Package run owns worlds while they run. The commands, the package sim, Python and the window all hold a World,
// and only translate what their users say.
//
// A World is an engine with all that goes with it: it grows to keep ahead of a pattern, says when cells meet a wall,
// moves to a faster kernel, and is rebuilt when a GPU loses it. Its Loop steps in batches, and pauses for watchers
// such as films and checkpoints. The packages below decide how worlds start, remember them, and compare engines.
package run

import (
	"context"
	"image"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
	"github.com/lifeplus/lifeplus/life"
)

// Setup says where worlds run, and who hears of them.
type Setup struct {
	Host   *machine.Host
	Engine string            // a name that Host.Open takes
	Note   func(text string) // is told what the user should know
}

// World is an engine.Engine whose size and engine may change with any step.
type World struct {
	engine.Engine // the present one
	Loop
	Setup Setup
	About pattern.About

	// MayGrow, if set, can refuse a larger shape.
	MayGrow func(life.Shape) error
	// Origin returns a start that has led to the present by steps alone, from which a lost world is rebuilt.
	// Any other change clears it.
	Origin func() (*start.Start, error)

	// Remember makes Run keep what a picture with trails needs of the past, which takes a second world's memory.
	Remember bool

	twin      *World // that is some steps behind
	changedAt uint64 // the generation of the last change that was no step

	journal *journal // takes Origin's place after an Edit on a GPU
	edited  bool
	edge    edge
	tuner   *tuner
	opening time.Duration // that the engine took
	effort  Effort
}

// Effort counts cell updates, on all the engines that a world has been on.
type Effort struct{ Updates, Skipped float64 }

// New returns an empty world.
func (s Setup) New(shape life.Shape, state engine.State) (*World, error) {
	began := time.Now()
	e, err := s.Host.Open(s.Engine, shape, state)
	if err != nil {
		return nil, err
	}
	w := &World{Engine: e, Setup: s, opening: time.Since(began)}
	w.Loop = Loop{Ahead: w.Ahead, Batch: w.Step}
	return w, nil
}

// Open makes a start's world. progress may be nil.
func (s Setup) Open(ctx context.Context, from *start.Start, progress pattern.Progress) (*World, error) {
	w, err := s.New(from.Shape, from.State)
	if err != nil {
		return nil, err
	}
	if err := w.Load(ctx, from, progress); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Load takes the world back to a start. After an error it is half loaded.
func (w *World) Load(ctx context.Context, from *start.Start, progress pattern.Progress) error {
	load := func(e engine.Engine) error { return from.Load(ctx, e, progress) }
	if err := w.Remake(from.Shape, from.State, w.Shape() != from.Shape, load); err != nil {
		return err
	}
	w.dropTwin()
	w.About, w.edge = from.About, edge{wall: from.Wall}
	w.Origin, w.journal = func() (*start.Start, error) { return from, nil }, nil
	return nil
}

// Remake lets load make all of the world anew. If fresh, that happens on an empty engine of this shape and state,
// which takes the old one's place unless anything fails.
func (w *World) Remake(shape life.Shape, state engine.State, fresh bool, load func(engine.Engine) error) error {
	if w.edge.forget(); !fresh {
		return load(w.Engine)
	}
	next, err := w.Setup.Host.Open(w.Setup.Engine, shape, state)
	if err != nil {
		return err
	}
	if err := load(next); err != nil {
		next.Close()
		return err
	}
	w.adopt(next)
	return nil
}

func (w *World) adopt(next engine.Engine) {
	w.effort.Skipped += w.Engine.Info().Skipped
	w.Engine.Close()
	w.Engine, w.Gauge = next, pace.Gauge{}
}

// Become takes over another world's cells and engine, and keeps its own setup and watchers.
func (w *World) Become(next *World) {
	w.adopt(next.Engine)
	w.dropTwin()
	w.About, w.edge, w.Origin = next.About, next.edge, nil
}

// Move copies the world to the named engine, on which it then stays. After an error nothing has changed.
func (w *World) Move(name string) error {
	old := w.Setup.Engine
	w.Setup.Engine = name
	err := w.Remake(w.Shape(), w.State(), true, func(next engine.Engine) error { return world.Copy(next, w.Engine) })
	if err != nil {
		w.Setup.Engine = old
	}
	return err
}

// MoveIfFaster moves the world to a kernel that has been timed faster, if there is room for it there.
func (w *World) MoveIfFaster() {
	if w.Setup.Host.Faster(w.Setup.Engine, w.Engine) {
		if w.Move(w.Setup.Engine) == nil && w.edited && w.journal == nil && w.Info().OnGPU() {
			_ = w.beginJournal() // the next step meets a failing GPU again
		}
	}
}

// changed is for all changes but steps.
func (w *World) changed() {
	w.edge.forget()
	w.dropTwin()
	w.Origin, w.changedAt = nil, w.State().Generation
}

// SetState changes the plan, the seed, the generation and the growth. With another number of states the world
// moves to a new engine, and cells whose state no longer exists become empty. After an error nothing has changed.
func (w *World) SetState(state engine.State) error {
	if w.changed(); state.Plan != w.State().Plan {
		w.Gauge, w.tuner = pace.Gauge{}, nil
	}
	shape := w.Shape().Under(state.Plan.Rule())
	if shape == w.Shape() {
		return w.Engine.SetState(state)
	}
	if err := shape.Validate(); err != nil {
		return err
	}
	return w.Remake(shape, state, true, w.copyInto)
}

// copyInto copies the cells into an empty engine of any size, middle on middle.
func (w *World) copyInto(next engine.Engine) error {
	_, err := world.Transfer(next, w.Engine, func(float64) error { return nil })
	return err
}

// Write replaces the rectangle whose corner is at.
func (w *World) Write(src life.Patch, at image.Point) error {
	w.changed()
	w.Gauge = pace.Gauge{} // a world that was asleep may now be busy
	return w.Engine.Write(src, at)
}

// Fill replaces all cells by random ones. A soup is no pattern, so it ends any growth and has no wall to be told of.
func (w *World) Fill(density life.Prob) error {
	if err := w.Engine.Fill(density); err != nil {
		return err
	}
	state := w.State()
	if density != (life.Prob{}) {
		state.Grows, w.edge.wall = engine.Growth{}, start.NoWall
	}
	w.Gauge = pace.Gauge{}
	return w.SetState(state)
}

// Step advances the world, with no watcher. If it cannot grow as it must, the error is an *Outgrown.
func (w *World) Step(steps uint64) error {
	for steps > 0 {
		safe, err := w.Ahead()
		if err != nil {
			return err
		}
		leg := min(steps, safe)
		if err := w.Do(func() error { return w.Engine.Step(leg) }); err != nil {
			return err
		}
		w.effort.Updates += float64(w.Shape().Cells()) * float64(leg)
		w.stepped(leg)
		steps -= leg
	}
	return nil
}

// Run takes the steps in batches, with all watchers. In a long run it also looks for a faster kernel.
func (w *World) Run(ctx context.Context, steps uint64) error {
	if err := w.State().CanStep(steps); err != nil {
		return err
	}
	w.Watch(tuning{w})
	defer w.Unwatch(tuning{w})
	if w.Remember && steps > 0 {
		return w.runLeavingTwin(ctx, steps)
	}
	return w.Loop.Run(ctx, steps)
}

// Effort returns the work done so far.
func (w *World) Effort() Effort { return Effort{w.effort.Updates, w.effort.Skipped + w.Info().Skipped} }
