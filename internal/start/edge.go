package start

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/pattern"
	"github.com/lifeplus/lifeplus/life"
)

// EdgeNote is what to tell the user when cells reach an edge that was our choice.
const EdgeNote = "cells have reached the dead edge, so the pattern may now differ from one on an endless plane; a larger size gives it more room"

// Clearance returns the number of empty cells between the edge and the nearest
// live one, up to limit. No cell reaches the edge in fewer steps than that,
// unless the rule has births from nothing. It reads only a frame of that width.
func Clearance(e life.Engine, limit int) (int, error) {
	w, h := e.Shape().Width, e.Shape().Height
	across, down := min(limit, w), min(limit, h)
	for _, side := range []image.Rectangle{
		image.Rect(0, 0, w, down), image.Rect(0, h-down, w, h),
		image.Rect(0, 0, across, h), image.Rect(w-across, 0, w, h),
	} {
		strip := life.Patch{Cells: life.NewGrid(side.Dx(), side.Dy())}
		if err := e.Read(strip, side.Min); err != nil {
			return 0, err
		}
		if live := pattern.LiveBounds(strip.Cells).Add(side.Min); !live.Empty() {
			limit = min(limit, live.Min.X, live.Min.Y, w-live.Max.X, h-live.Max.Y)
		}
	}
	return limit, nil
}

// WatchEdge returns e with a Step that calls reached once, in the first
// generation with a live cell on the edge.
func WatchEdge(e life.Engine, reached func(generation uint64)) life.Engine {
	return &edgeWatch{Engine: e, reached: reached}
}

type edgeWatch struct {
	life.Engine
	reached func(generation uint64) // nil once called
	safe    uint64                  // steps until the next look
}

func (w *edgeWatch) Step(steps uint64) error {
	const frame = 256
	for steps > 0 && w.reached != nil {
		if w.safe == 0 {
			gap, err := Clearance(w.Engine, frame)
			if err != nil {
				return err
			}
			if w.safe = uint64(gap); gap == 0 {
				w.reached(w.State().Generation)
				w.reached = nil
				break
			}
		}
		batch := min(steps, w.safe)
		if err := w.Engine.Step(batch); err != nil {
			return err
		}
		steps, w.safe = steps-batch, w.safe-batch
	}
	return w.Engine.Step(steps)
}
