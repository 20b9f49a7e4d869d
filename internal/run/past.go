package run

import (
	"cmp"
	"context"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// A picture with trails shows the last steps too. A world has only one future, so those are simply taken again,
// by a twin that was left behind.

// runLeavingTwin is Loop.Run that leaves a twin at least picture.Memory steps behind, or where the last edit was.
func (w *World) runLeavingTwin(ctx context.Context, steps uint64) (err error) {
	last := min(steps, picture.Memory)
	if steps > last {
		w.dropTwin()
		if err := w.Loop.Run(ctx, steps-last); err != nil {
			return err
		}
	}
	if w.twin == nil {
		if w.twin, err = w.copy(); err != nil {
			return err
		}
	}
	return w.Loop.Run(ctx, last)
}

func (w *World) dropTwin() {
	if w.twin != nil {
		w.twin.Close()
	}
	w.twin = nil
}

// Close frees the world's memory.
func (w *World) Close() {
	w.dropTwin()
	w.Engine.Close()
}

// copy returns a world with the same future, of which nobody is told anything.
func (w *World) copy() (*World, error) {
	twin, err := w.quietly().New(w.Shape(), w.State())
	if err != nil {
		return nil, err
	}
	if err := w.Do(func() error { return w.copyInto(twin.Engine) }); err != nil {
		twin.Close()
		return nil, err
	}
	return twin, nil
}

func (w *World) quietly() Setup {
	setup := w.Setup
	setup.Note = func(string) {}
	return setup
}

// Expose gives a frame whose palette shows the past an exposure that has seen it.
func (w *World) Expose(ctx context.Context, frame save.Frame) (save.Frame, error) {
	if frame.Palette.Past == picture.NoPast {
		return frame, nil
	}
	frame.Exposure = new(picture.Exposure)
	replay, err := w.earlier(ctx)
	if replay == nil {
		return frame, err
	}
	defer replay.Close()
	err = replay.GrowTo(w.Shape().Bounds().Max)
	for err == nil && replay.State().Generation < w.State().Generation {
		small := frame
		small.Zoom = 1
		_, err = small.Of(replay)
		err = cmp.Or(err, ctx.Err(), replay.Step(1))
	}
	return frame, err
}

// earlier returns a new world that is up to picture.Memory steps behind this one, or nil if none is known.
func (w *World) earlier(ctx context.Context) (*World, error) {
	if w.twin == nil && w.Origin != nil {
		from, err := w.Origin()
		if err != nil {
			return nil, err
		}
		if w.twin, err = w.quietly().Open(ctx, from, nil); err != nil {
			return nil, err
		}
		w.twin.edge.wall = start.NoWall
	}
	if w.twin == nil {
		if w.State().Generation > w.changedAt {
			w.Setup.Note("the steps since the last edit are not known, so this picture shows only the present: " +
				"give the world its palette when it is opened")
		}
		return nil, nil
	}
	behind := w.State().Generation - w.twin.State().Generation
	if err := w.twin.Loop.Run(ctx, behind-min(behind, picture.Memory)); err != nil {
		return nil, err
	}
	return w.twin.copy()
}
