package session

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/ui/internal/series"
)

// Watch adds a watcher of the world's runs.
func (w *World) Watch(watcher run.Watcher) { w.loop.Watch(watcher) }

// Unwatch removes one, if it is there.
func (w *World) Unwatch(watcher run.Watcher) { w.loop.Unwatch(watcher) }

// Advance takes the steps, and adds the last of each batch to the series.
func (w *World) Advance(steps uint64) error { return w.loop.Run(context.Background(), steps) }

// AdvanceWithProgress is Advance for a labeled command, which stops soon after ctx ends.
func (w *World) AdvanceWithProgress(ctx context.Context, steps uint64) error {
	progress := run.Progress(func(done uint64) { w.Progress(float64(done) / float64(steps)) })
	w.Watch(progress)
	defer w.Unwatch(progress)
	return w.loop.Run(ctx, steps)
}

// Unfold takes a new world's first steps, which are none of the user's time.
// It stops after a second and a half, or if ctx ends.
func (w *World) Unfold(ctx context.Context, steps uint64) error {
	ctx, cancel := context.WithTimeout(ctx, 1500*time.Millisecond)
	defer cancel()
	w.plots.follow(w.Load())
	batches := run.Every(max(1, steps/50), func(uint64) error { return nil }) // so that the plots have samples
	w.Watch(batches)
	defer w.Unwatch(batches)
	err := w.loop.Run(ctx, steps)
	if w.course.Steps, w.course.Stepping = 0, 0; ctx.Err() != nil {
		return nil
	}
	return err
}

func (w *World) step(steps uint64) error {
	if err := w.history.State().CanStep(steps); err != nil {
		return err
	}
	target := w.history.State().Generation + steps
	// In a replay, edits may follow the step that is tallied.
	line := w.history.Timeline()
	replay := line.Last >= target
	if line.Now < line.Last || w.rest.version != w.version {
		w.rest.forget()
	}
	course, began := w.course, clock.Now()
	tally, err := w.Change().StepTally(steps)
	w.course = Course{course.Changes, course.Steps + steps, course.Stepping + clock.Since(began)}
	if err != nil {
		return w.rescue(err)
	}
	w.rest.note(tally)
	if tally != nil {
		w.plots.present.Add(series.Sample{
			Generation: target, Cells: w.history.Shape().Cells(), Tally: *tally,
			Knobs: rampedValues(w.history.State().Plan, target), Order: w.plots.measure(w.Engine()),
		}, replay)
		w.population, w.counted = tally.Population, !replay
	}
	return nil
}
