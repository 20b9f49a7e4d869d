package table

import (
	"context"
	"sync/atomic"
)

// Job is work on another goroutine. The zero value is idle.
type Job[T any] struct {
	Result T
	Ready  bool // Result is there

	cancel   context.CancelFunc
	done     chan T
	progress *atomic.Pointer[Progress]
}

// Progress is how far a job has come.
type Progress struct {
	Depth int // of a search for moves
	Done  float64
}

// start drops any earlier work and result.
func (j *Job[T]) start(work func(ctx context.Context, report func(Progress)) T) {
	j.Reset()
	ctx, cancel := context.WithCancel(context.Background())
	done, progress := make(chan T, 1), new(atomic.Pointer[Progress])
	progress.Store(&Progress{})
	j.cancel, j.done, j.progress = cancel, done, progress
	go func() { done <- work(ctx, func(p Progress) { progress.Store(&p) }) }()
}

// Running reports whether the work goes on, and how far it has come.
func (j *Job[T]) Running() (Progress, bool) {
	if j.done == nil {
		return Progress{}, false
	}
	return *j.progress.Load(), true
}

// poll takes the result if the work has just ended.
func (j *Job[T]) poll() (ended bool) {
	if len(j.done) == 0 {
		return false
	}
	j.Stop()
	return true
}

// Stop cuts the work short and keeps what it has found.
func (j *Job[T]) Stop() {
	if j.done != nil {
		j.cancel()
		j.Result, j.Ready, j.done = <-j.done, true, nil
	}
}

// Reset stops the work and forgets its result.
func (j *Job[T]) Reset() {
	j.Stop()
	*j = Job[T]{}
}
