package run

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
)

// Watcher follows a run: a film, a series, a checkpoint, a progress bar.
type Watcher interface {
	// Due returns the steps, at least 1, after which it must look again.
	Due() uint64
	// Stepped is called after every batch, which is never longer than Due. Its
	// error stops the run, unless it is ErrDone.
	Stepped(steps uint64) error
}

// Never is the Due of a watcher that can look whenever a batch ends.
const Never = math.MaxUint64

// ErrDone is how a watcher leaves a run that goes on.
var ErrDone = errors.New("the watcher is done")

// Loop steps in batches of about a fifth of a second at most, so that watchers
// get their turn and a run stops soon when asked.
type Loop struct {
	Batch func(steps uint64) error
	// Ahead, if set, comes just before each batch, and returns the most steps that it may take.
	Ahead func() (uint64, error)
	// Gauge has timed the last batches. Reset it when the work changes in kind.
	Gauge pace.Gauge
	// Stepping is the time spent in those two.
	Stepping time.Duration

	watchers []Watcher
	ctx      context.Context // of the run under way, for a rebuild in the midst of a batch
}

// Watch adds a watcher, whose turn comes after the others'.
func (l *Loop) Watch(w Watcher) { l.watchers = append(l.watchers, w) }

// Unwatch removes one, if it is there.
func (l *Loop) Unwatch(w Watcher) {
	l.watchers = slices.DeleteFunc(slices.Clone(l.watchers), func(other Watcher) bool { return other == w })
}

// Run takes the steps. If ctx ends first, it stops between two batches, and
// every watcher has seen the last.
func (l *Loop) Run(ctx context.Context, steps uint64) error {
	const slice = 200 * time.Millisecond
	l.ctx = ctx
	defer func() { l.ctx = nil }()
	for steps > 0 {
		if err := ctx.Err(); err != nil {
			return err
		}
		batch, err := l.ahead()
		if err != nil {
			return err
		}
		batch = min(batch, steps, l.Gauge.Fitting(slice))
		for _, w := range l.watchers {
			batch = min(batch, w.Due())
		}
		if err := l.take(batch); err != nil {
			return err
		}
		steps -= batch
	}
	return nil
}

func (l *Loop) ahead() (uint64, error) {
	if l.Ahead == nil {
		return Never, nil
	}
	began := clock.Now()
	defer func() { l.Stepping += clock.Since(began) }()
	return l.Ahead()
}

func (l *Loop) take(batch uint64) error {
	began := clock.Now()
	if err := l.Batch(batch); err != nil {
		return err
	}
	took := clock.Since(began)
	l.Gauge.Took(batch, took)
	l.Stepping += took
	for _, w := range l.watchers {
		if err := w.Stepped(batch); errors.Is(err, ErrDone) {
			l.Unwatch(w)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Advance runs a world with no watcher but progress, which may be nil.
func Advance(ctx context.Context, e engine.Engine, steps uint64, progress func(done uint64)) error {
	if err := e.State().CanStep(steps); err != nil {
		return err
	}
	loop := Loop{Batch: e.Step}
	if progress != nil {
		loop.Watch(Progress(progress))
	}
	return loop.Run(ctx, steps)
}
