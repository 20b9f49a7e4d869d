package run

import (
	"cmp"
	"errors"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
)

// EdgeNote is what to tell the user when cells reach an edge that was our choice.
const EdgeNote = "cells have reached the dead edge, so the pattern may now differ from one on an endless plane; a larger size gives it more room"

// clearance returns the number of empty cells between the edge and the nearest
// live one, up to limit. No cell reaches the edge in fewer steps than that,
// unless the rule has births from nothing. It reads only a frame of that width.
func clearance(e engine.Engine, limit int) (int, error) {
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

// WatchEdge returns a watcher that tells, once, when cells reach a dead edge:
// at once if they are there. It looks only as often as they could have.
func WatchEdge(w World, reached func(generation uint64)) Watcher {
	watch := &edgeWatch{world: w, reached: reached}
	watch.look()
	return watch
}

type edgeWatch struct {
	world   World
	reached func(generation uint64)
	due     uint64 // 0 once it is over
	settled bool   // at the last look
}

func (w *edgeWatch) Due() uint64 { return cmp.Or(w.due, Never) }

func (w *edgeWatch) Stepped(steps uint64) error {
	if w.due == 0 {
		return ErrDone
	}
	w.due -= steps
	if w.due == 0 || w.settled && !w.world.Engine().Settled() {
		w.look()
	}
	return nil
}

func (w *edgeWatch) look() {
	const farthest = 256
	e := w.world.Engine()
	gap, err := clearance(e, farthest)
	if errors.Is(err, engine.ErrLost) { // the next step rebuilds the world
		w.due = 1
		return
	}
	if err != nil || e.Shape().Edge != life.Dead { // the run itself reports a failing engine
		w.due = 0
		return
	}
	// A settled world comes no nearer than in its other phase, which is a step away.
	wasSettled := w.settled
	w.due, w.settled = uint64(gap), e.Settled()
	if w.settled && (gap > 1 || gap == 1 && wasSettled) {
		w.due = Never
	}
	if gap == 0 {
		w.reached(e.State().Generation)
	}
}
