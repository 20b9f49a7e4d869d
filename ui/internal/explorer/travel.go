package explorer

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// travel pauses, or the first step would drop what Redo could bring back, and
// then moves through the history. key is as in session.Command.
func (x *Explorer) travel(key string, move func(context.Context, *history.History) error) {
	x.Release()
	x.EndSlide()
	x.SetRunning(false)
	x.Session.Do(session.Command{Label: "Replaying", Key: key, Run: func(ctx context.Context, w *session.World) error { return move(ctx, w.Change()) }})
}

// Undo returns to just before the last action, however long ago that was.
func (x *Explorer) Undo() {
	x.travel("", func(ctx context.Context, h *history.History) error { return h.Undo(ctx) })
}

// Redo takes an Undo back.
func (x *Explorer) Redo() {
	x.travel("", func(ctx context.Context, h *history.History) error { return h.Redo(ctx) })
}

// SetHistoryMiB changes the memory that the history may take.
func (x *Explorer) SetHistoryMiB(mib uint64) {
	x.Settings.HistoryMiB = mib
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error { return w.Change().SetBudget(mib << 20) }})
}

// CanGoBack reports whether the timeline has an earlier generation.
func (x *Explorer) CanGoBack() bool { return x.Status.Timeline.Now > x.Status.Timeline.First }

// StepBack goes back one generation.
func (x *Explorer) StepBack() {
	x.travel("", func(ctx context.Context, h *history.History) error { return h.Back(ctx, 1) })
}

// Seek goes to a generation, or to the nearer end of the timeline.
func (x *Explorer) Seek(generation uint64) {
	x.travel("seek", func(ctx context.Context, h *history.History) error { return h.Seek(ctx, generation) })
}

// AnotherFuture keeps the cells and takes a new seed.
func (x *Explorer) AnotherFuture() {
	x.act("Another future", reseed)
	if x.Rule().Deterministic() && !x.Status.Shape.TwoColors {
		x.Notices.Say("This rule has no chance in it, so every seed gives the same future.")
	}
}
