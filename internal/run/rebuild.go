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
// its Origin and tries again, unless that happens every time.
func (w *World) Do(try func() error) error {
	const mostRebuilds = 3
	shape, generation := w.Shape(), w.State().Generation
	err := try()
	for n := 0; errors.Is(err, engine.ErrLost) && w.Origin != nil && n < mostRebuilds; n++ {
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
	from, err := w.Origin()
	if err != nil {
		return err
	}
	w.Engine.Close()
	w.Setup.Note(fmt.Sprintf("%v; rebuilding generation %d from generation %d",
		engine.ErrLost, generation, from.State.Generation))
	ctx := cmp.Or(w.ctx, context.Background())
	next, err := w.Setup.Open(ctx, from, nil)
	if err != nil {
		return err
	}
	next.Origin, next.edge.wall = nil, start.NoWall
	// The last step goes alone, since a row of a series may have to count its changes.
	steps := generation - from.State.Generation
	last := min(steps, 1)
	if err = next.Loop.Run(ctx, steps-last); err == nil {
		err = cmp.Or(next.Step(last), next.GrowTo(shape.Bounds().Max))
	}
	if err != nil {
		next.Close()
		return err
	}
	w.adopt(next.Engine)
	return nil
}
