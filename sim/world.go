// Package sim opens, steps and saves worlds as "lifeplus run" does, so that the
// same words give the same world. It builds without cgo, and then has only the
// CPU engines.
package sim

import (
	"context"
	"fmt"
	"image"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// World is a world on an engine. Any one goroutine at a time may use it, and
// different worlds may be used at once.
type World struct {
	held    *run.Held
	host    *machine.Host
	choice  string // of the engine
	opening time.Duration
	about   pattern.About
	note    func(string)

	loop      *run.Loop // nil after a change, which outdates what it has learned
	watchEdge bool
	closed    bool
}

// Open makes a world: with no options, a random one of 1024×1024 under Conway's
// rule, on the fastest engine.
func Open(ctx context.Context, options ...Option) (*World, error) {
	r := request{engine: machine.Auto, note: func(string) {}}
	s, err := r.decide(ctx, options)
	if err != nil {
		return nil, sorted(err, ErrInput)
	}
	host, err := hostOf(r.device)
	if err != nil {
		return nil, sorted(err, ErrEngine)
	}
	began := time.Now()
	e, err := s.Open(ctx, host, r.engine, nil)
	if err != nil {
		return nil, sorted(err, ErrEngine)
	}
	w := &World{
		held: run.Hold(e), host: host, choice: r.engine, opening: time.Since(began),
		about: s.About, note: r.note, watchEdge: s.WatchEdge,
	}
	w.tell(s.Notes)
	w.tellHostNotes()
	return w, nil
}

// Close frees the world's memory. A second call does nothing.
func (w *World) Close() {
	w.held.Close()
	w.closed = true
}

// use calls do unless the world is closed, and sorts its error.
func (w *World) use(usual error, do func(engine.Engine) error) error {
	if w.closed {
		return ErrClosed
	}
	return sorted(do(w.held.Engine()), usual)
}

// Shape returns the size, the edge and the layers.
func (w *World) Shape() life.Shape { return w.held.Engine().Shape() }

// Seed returns the seed of all randomness.
func (w *World) Seed() uint64 { return w.held.Engine().State().Seed }

// Generation returns the present generation.
func (w *World) Generation() uint64 { return w.held.Engine().State().Generation }

// Engine returns the name of what steps the world just now, and that of its processor or GPU.
func (w *World) Engine() (name, device string) {
	info := w.held.Engine().Info()
	return info.Name, info.Device
}

// Step advances the world. If ctx ends first, it returns that error within a
// fifth of a second or one step, and the world is whole at the generation reached.
func (w *World) Step(ctx context.Context, steps uint64) error {
	return w.use(ErrEngine, func(e engine.Engine) error {
		if err := e.State().CanStep(steps); err != nil {
			return sorted(err, ErrInput)
		}
		if w.loop == nil {
			w.loop = w.newLoop()
		}
		defer w.tellHostNotes()
		return w.loop.Run(ctx, steps)
	})
}

func (w *World) newLoop() *run.Loop {
	loop := &run.Loop{Step: w.held.Step}
	if w.watchEdge {
		loop.Watch(run.WatchEdge(w.held, func(generation uint64) {
			w.watchEdge = false
			w.note(fmt.Sprintf("generation %d: %s", generation, run.EdgeNote))
		}))
	}
	// The loop outlives each call's context, so that many short calls are tuned like one long one.
	loop.Watch(run.NewTuner(context.Background(), w.host, w.choice, w.held, loop, w.opening))
	return loop
}

// Read fills dst.Cells, and those of its other layers that are not nil, from the
// rectangle whose corner is at. Shape().NewPatch makes a patch.
func (w *World) Read(dst life.Patch, at image.Point) error {
	return w.use(ErrEngine, func(e engine.Engine) error {
		if _, err := e.Shape().Place(dst, at); err != nil {
			return sorted(err, ErrInput)
		}
		return e.Read(dst, at)
	})
}

// Write replaces the rectangle whose corner is at. It ignores layers that the world lacks.
func (w *World) Write(src life.Patch, at image.Point) error {
	return w.use(ErrEngine, func(e engine.Engine) error {
		if _, err := e.Shape().Place(src, at); err != nil {
			return sorted(err, ErrInput)
		}
		w.loop = nil
		return e.Write(src, at)
	})
}

// Population returns the number of live cells.
func (w *World) Population() (n uint64, err error) {
	err = w.use(ErrEngine, func(e engine.Engine) error {
		n, err = e.Population()
		return err
	})
	return n, err
}

// Digest identifies the world's contents.
func (w *World) Digest() (d life.Digests, err error) {
	err = w.use(ErrEngine, func(e engine.Engine) error {
		d, err = life.Digest(e)
		return err
	})
	return d, err
}
