package explorer

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/history"
	"github.com/lifeplus/lifeplus/internal/ui/internal/session"
)

// travel pauses, or the first step would drop what Redo could bring back, and
// then moves through the history.
func (x *Explorer) travel(c session.Command, move func(context.Context, *history.History) error) {
	x.Release()
	x.EndSlide()
	x.SetRunning(false)
	c.Label, c.Run = "Replaying", func(ctx context.Context, w *session.World) error { return move(ctx, w.Change()) }
	x.Session.Do(c)
}

// Undo returns to just before the last action, however long ago that was.
func (x *Explorer) Undo() { x.passAction(-1, (*history.History).UndoLabel, (*history.History).Undo) }

// Redo takes an Undo back.
func (x *Explorer) Redo() { x.passAction(+1, (*history.History).RedoLabel, (*history.History).Redo) }

// passAction moves past an action, and if that is a load, to the other world's
// name and comments.
func (x *Explorer) passAction(direction int, label func(*history.History) string, pass func(*history.History, context.Context) error) {
	var action string
	x.travel(session.Command{Then: func() {
		if action == openAction || action == newAction {
			x.load += direction
			x.Loads++
		}
	}}, func(ctx context.Context, h *history.History) error {
		action = label(h)
		return pass(h, ctx)
	})
}

// CanGoBack reports whether the timeline has an earlier generation.
func (x *Explorer) CanGoBack() bool { return x.Status.Timeline.Now > x.Status.Timeline.First }

// StepBack goes back one generation.
func (x *Explorer) StepBack() {
	x.travel(session.Command{}, func(ctx context.Context, h *history.History) error { return h.Back(ctx, 1) })
}

// Seek goes to a generation, or to the nearer end of the timeline.
func (x *Explorer) Seek(generation uint64) {
	x.travel(session.Command{Key: "seek"}, func(ctx context.Context, h *history.History) error { return h.Seek(ctx, generation) })
}

// AnotherFuture keeps the cells and takes a new seed.
func (x *Explorer) AnotherFuture() {
	x.act("Another future", reseed)
	if x.Rule().Deterministic() && !x.Status.Shape.TwoColors {
		x.Notices.Say("This rule has no chance in it, so every seed gives the same future.")
	}
}
