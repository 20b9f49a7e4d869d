package start

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
)

// EdgeNote is what to tell the user when cells reach an edge that was our choice.
const EdgeNote = "cells have reached the dead edge, so the pattern may now differ from one on an endless plane; a larger size gives it more room"

// clearance returns the number of empty cells between the edge and the nearest
// live one, up to limit. No cell reaches the edge in fewer steps than that,
// unless the rule has births from nothing. It reads only a frame of that width.
func clearance(e life.Engine, limit int) (int, error) {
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

// EdgeWatch tells when cells reach a dead edge. It looks only as often as they
// could have.
type EdgeWatch struct {
	Reached func(generation uint64) // called once
	due     uint64
}

// Due returns the steps after which the next look is due.
func (w *EdgeWatch) Due() uint64 { return w.due }

// Stepped takes the steps just made, at first 0 and later at most Due. It
// reports whether to go on watching.
func (w *EdgeWatch) Stepped(e life.Engine, steps uint64) bool {
	if w.due -= steps; w.due > 0 {
		return true
	}
	const farthest = 256
	gap, err := clearance(e, farthest)
	if err != nil || e.Shape().Edge != life.Dead { // the run itself reports a failing engine
		return false
	}
	if w.due = uint64(gap); gap == 0 {
		w.Reached(e.State().Generation)
	}
	return gap > 0
}

// WatchEdge returns e with a Step that keeps an EdgeWatch.
func WatchEdge(e life.Engine, reached func(generation uint64)) life.Engine {
	w := &watched{Engine: e, watch: EdgeWatch{Reached: reached}}
	w.watching = w.watch.Stepped(e, 0)
	return w
}

type watched struct {
	life.Engine
	watch    EdgeWatch
	watching bool
}

func (w *watched) Step(steps uint64) error {
	for steps > 0 && w.watching {
		batch := min(steps, w.watch.Due())
		if err := w.Engine.Step(batch); err != nil {
			return err
		}
		steps, w.watching = steps-batch, w.watch.Stepped(w.Engine, batch)
	}
	return w.Engine.Step(steps)
}
