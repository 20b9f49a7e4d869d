// Package sim opens, steps and saves worlds as "lifeplus run" does, so that the
// same words give the same world. It builds without cgo, and then has only the
// CPU engines.
package sim

import (
	"cmp"
	"context"
	"errors"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// World is a world on an engine. Any one goroutine at a time may use it, and different worlds may be used at once.
//
// A pattern that is given no size or edge, under a rule without chance, lies on an endless plane: its world grows
// as it steps, equally on all sides, so ask for its Shape again after that.
type World struct {
	world *run.World
	look  picture.Look
	door
}

// Open makes a world: with no options, a random one of 1024×1024 under Conway's
// rule, on the fastest engine.
func Open(ctx context.Context, options ...Option) (*World, error) {
	r := request{engine: machine.Auto, note: func(string) {}}
	s, err := r.decide(ctx, options)
	if err == nil && r.each != nil {
		err = errors.New("only an ensemble's knobs can have a value for each member")
	}
	if err != nil {
		return nil, sorted(err, ErrInput)
	}
	setup, err := r.setup()
	if err != nil {
		return nil, err
	}
	opened, err := setup.Open(ctx, s, nil)
	if err != nil {
		return nil, sorted(err, ErrEngine)
	}
	r.look = cmp.Or(r.look, s.Look)
	opened.Remember = r.look.Palette(s.Shape).Past != picture.NoPast
	w := &World{world: opened, look: r.look, door: door{note: r.note}}
	w.tell(s.Notes)
	w.tellHostNotes()
	return w, nil
}

// Close frees the world's memory. A second call does nothing.
func (w *World) Close() {
	w.world.Close()
	w.closed = true
}

// Shape returns the size, the edge and the layers.
func (w *World) Shape() life.Shape { return w.world.Shape() }

// Grows reports whether the world stands for an endless plane, so that a step may change its size.
func (w *World) Grows() bool { return w.world.State().Grows.Any() }

// Seed returns the seed of all randomness.
func (w *World) Seed() uint64 { return w.world.State().Seed }

// Generation returns the present generation.
func (w *World) Generation() uint64 { return w.world.State().Generation }

// Engine returns the name of what steps the world just now, and that of its processor or GPU.
func (w *World) Engine() (name, device string) {
	info := w.world.Info()
	return info.Name, info.Device
}

// Step advances the world. If ctx ends first, it returns that error within a fifth of a second or one step.
// After that, or an ErrTooLarge from a world that can grow no more, it is whole at the generation reached.
func (w *World) Step(ctx context.Context, steps uint64) error {
	return w.stepping(w.world.State(), steps, func() error { return w.world.Run(ctx, steps) })
}

// Read fills dst.Cells, and those of its other layers that are not nil, from the
// rectangle whose corner is at. Shape().NewPatch makes a patch.
func (w *World) Read(dst life.Patch, at image.Point) error {
	return w.use(ErrEngine, func() error {
		if _, err := w.world.Shape().Place(dst, at); err != nil {
			return sorted(err, ErrInput)
		}
		return w.world.Do(func() error { return w.world.Read(dst, at) })
	})
}

// Write replaces the rectangle whose corner is at. It ignores layers that the world lacks.
// src.Cells says who is alive, and src.States which of the others are fading.
func (w *World) Write(src life.Patch, at image.Point) error {
	return w.use(ErrEngine, func() error {
		if err := checkPatch(w.Shape(), src, at); err != nil {
			return err
		}
		if w.world.Info().OnGPU() { // a rebuild may need it after the caller has changed it
			src = planes.Clone(src)
		}
		return w.world.Edit(planes.Bytes(src), func(w *run.World) error { return w.Write(src, at) })
	})
}

// Population returns the number of live cells.
func (w *World) Population() (n uint64, err error) {
	err = w.use(ErrEngine, func() error {
		return w.world.Do(func() error {
			n, err = w.world.Population()
			return err
		})
	})
	return n, err
}

// Fading returns the number of cells in the states from 2 up. Read gives each cell's state, in Patch.States.
func (w *World) Fading() (n uint64, err error) {
	err = w.use(ErrEngine, func() error {
		return w.world.Do(func() error {
			tally, err := w.world.Tally()
			n = tally.Fading
			return err
		})
	})
	return n, err
}

// Digest identifies the world's contents.
func (w *World) Digest() (d life.Digests, err error) {
	err = w.use(ErrEngine, func() error {
		return w.world.Do(func() error {
			d, err = life.Digest(w.world)
			return err
		})
	})
	return d, err
}
