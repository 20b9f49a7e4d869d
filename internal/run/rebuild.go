package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// Do tries something that uses the world's cells. If their GPU has lost them, it rebuilds the world from
// its Origin or its journal and tries again, unless that happens every time.
func (w *World) Do(try func() error) error {
	const mostRebuilds = 3
	shape, generation := w.Shape(), w.State().Generation
	err := try()
	for n := 0; errors.Is(err, engine.ErrLost) && (w.Origin != nil || w.journal != nil) && n < mostRebuilds; n++ {
		if err = w.rebuild(shape, generation); err == nil {
			err = try()
		} else if !errors.Is(err, engine.ErrLost) {
			// The cause is only named: an interruption here leaves no world to save.
			return fmt.Errorf("%w, and the world was not rebuilt: %s", engine.ErrLost, err.Error())
		}
	}
	return err
}

// Confirm makes sure that the cells are still there, before they are saved.
func (w *World) Confirm() error {
	return w.Do(func() error { return w.Read(life.Shape{}.NewPatch(1, 1), image.Point{}) })
}

func (w *World) rebuild(shape life.Shape, generation uint64) error {
	ctx, j := cmp.Or(w.ctx, context.Background()), cmp.Or(w.journal, &journal{origin: w.Origin})
	w.Engine.Close()
	next, err := j.open(ctx, w.Setup)
	if err != nil {
		return err
	}
	w.Setup.Note(fmt.Sprintf("%v; rebuilding generation %d from generation %d",
		engine.ErrLost, generation, next.State().Generation))
	next.Origin, next.edge.wall = nil, start.NoWall
	if err := cmp.Or(next.replay(ctx, j.changes, generation), next.GrowTo(shape.Bounds().Max)); err != nil {
		next.Close()
		return err
	}
	w.adopt(next.Engine)
	return nil
}

func (w *World) replay(ctx context.Context, changes []change, generation uint64) error {
	for _, c := range changes {
		if err := w.Loop.Run(ctx, c.generation-w.State().Generation); err != nil {
			return err
		}
		if err := c.apply(w); err != nil {
			return err
		}
	}
	// The last step goes alone, since a row of a series may have to count its changes.
	steps := generation - w.State().Generation
	last := min(steps, 1)
	if err := w.Loop.Run(ctx, steps-last); err != nil {
		return err
	}
	return w.Step(last)
}
