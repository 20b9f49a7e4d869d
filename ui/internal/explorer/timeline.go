package explorer

import (
	"context"
	"runtime"

	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Timeline moves through the world's history.
type Timeline struct {
	world    *World
	player   *Player
	rule     *Rule
	presets  *Presets
	pointer  *Pointer
	settings *settings.Settings
	recorder *Recorder
}

// travel pauses, or the first step would drop what Redo could bring back, and
// then moves through the history.
func (t *Timeline) travel(move func(context.Context, *history.History) error) {
	t.halt()
	run := func(ctx context.Context, w *session.World) error { return move(ctx, w.Change()) }
	t.world.Session.Do(session.Command{Label: "Replaying", Run: run})
}

func (t *Timeline) halt() {
	t.pointer.Release()
	t.rule.EndSlide()
	t.player.SetRunning(false)
}

// Undo returns to just before the last action, however long ago that was.
func (t *Timeline) Undo() {
	if t.world.forgotLast {
		t.presets.Restore(len(t.presets.Forgotten) - 1)
		return
	}
	if t.player.Moving() {
		t.world.notices.Say("Undo has paused the world. Space runs it on.")
	}
	t.travel(func(ctx context.Context, h *history.History) error { return h.Undo(ctx) })
}

// UndoLabel names what Undo would take back. It is empty if there is nothing.
func (t *Timeline) UndoLabel() string {
	if t.world.forgotLast {
		return "Forget preset"
	}
	return t.world.Status.Undo
}

func undoKey() string {
	if runtime.GOOS == "darwin" {
		return "Cmd+Z"
	}
	return "Ctrl+Z"
}

// Redo takes an Undo back.
func (t *Timeline) Redo() {
	t.travel(func(ctx context.Context, h *history.History) error { return h.Redo(ctx) })
}

// SetMemory changes the memory that the history may take.
func (t *Timeline) SetMemory(mib uint64) {
	t.settings.HistoryMiB = mib
	t.world.do(func(w *session.World) error { return w.Change().SetBudget(mib << 20) })
}

// CanGoBack reports whether there is an earlier generation.
func (t *Timeline) CanGoBack() bool {
	return t.world.Status.Timeline.Now > t.world.Status.Timeline.First
}

// StepBack goes back one generation.
func (t *Timeline) StepBack() {
	t.travel(func(ctx context.Context, h *history.History) error { return h.Back(ctx, 1) })
}

// Seek goes to a generation, or to the nearer end of the timeline.
func (t *Timeline) Seek(generation uint64) {
	t.seek(func(history.Timeline) uint64 { return generation })
}

func (t *Timeline) seek(choose func(history.Timeline) uint64) {
	t.halt()
	filming := t.recorder.Recording != nil
	run := func(ctx context.Context, w *session.World) error { return seek(ctx, w, choose(w.Timeline()), filming) }
	t.world.Session.Do(session.Command{Label: "Replaying", Key: "seek", Run: run})
}

// seek jumps within the timeline, but walks forward while a film wants every generation on the way.
func seek(ctx context.Context, w *session.World, generation uint64, filming bool) error {
	line := w.Timeline()
	generation = min(generation, line.Last)
	switch {
	case generation == line.Now: // which must not count as a change
		return nil
	case generation > line.Now && filming:
		return w.AdvanceWithProgress(ctx, generation-line.Now)
	}
	return w.Change().Seek(ctx, generation)
}

// Scrub is Seek for a drag. Under a rule that would flash it goes by whole rounds of the states.
func (t *Timeline) Scrub(generation uint64) {
	if !t.world.Status.Steadied {
		t.Seek(generation)
		return
	}
	round := uint64(2 + t.world.Status.Shape.Fading)
	t.seek(func(line history.Timeline) uint64 {
		generation = max(line.First, min(generation, line.Last))
		past := (generation + round - line.Now%round) % round
		later := generation - past + round
		if past > 0 && later <= line.Last && (generation < line.First+past || generation == line.Now+past) {
			return later
		}
		return generation - past
	})
}

// AnotherFuture keeps the cells and takes a new seed.
func (t *Timeline) AnotherFuture() {
	t.world.act("Another future", reseed)
	if t.rule.Chances().Deterministic() && t.world.Status.Plan.Uniform() && !t.world.Status.Shape.TwoColors {
		t.world.notices.Say("This rule has no chance in it, so every seed gives the same future.")
	}
}
