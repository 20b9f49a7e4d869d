package session

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// forever is a wait that only a signal ends.
const forever = time.Duration(1<<63 - 1)

// runner is the world's goroutine.
type runner struct {
	*Session
	world *World
	tuner *tuner

	pacer    pace.Pacer
	meter    pace.Meter
	overhead time.Duration // of the last look at the world

	census        engine.Census
	censusVersion uint64
	censusGate    throttle
	sample        Sample
	sampleVersion uint64
	sampleGate    throttle
	cell          Cell
	cellVersion   uint64

	finished uint64
	news     bool
}

func (r *runner) run(ctx context.Context) {
	defer close(r.done)
	defer r.world.Close()
	r.tuner = startTuner(ctx, r.Session, r.world.Setup.Host)
	defer func() { <-r.tuner.done }()
	r.censusGate.gap, r.sampleGate.gap = time.Second/3, time.Second/3
	for ctx.Err() == nil {
		r.runCommands(ctx)
		r.tuner.follow(r.world)
		controls := r.Controls()
		if controls.MayFlash != r.world.mayFlash {
			r.world.mayFlash, r.news = controls.MayFlash, true
		}
		wait := min(r.advance(controls), r.look(controls.Pointer), r.takeSample(controls.Arrangements))
		r.takeNotes()
		r.publish()
		if wait > 0 {
			timer := time.NewTimer(wait)
			select {
			case <-ctx.Done():
			case <-r.signal:
			case <-timer.C:
			}
			timer.Stop()
		}
	}
}

func (r *runner) runCommands(ctx context.Context) {
	r.mu.Lock()
	queue := r.queue
	r.queue = nil
	r.mu.Unlock()
	for _, c := range queue {
		if ctx.Err() != nil {
			return
		}
		if err := r.execute(ctx, c); err != nil {
			r.fail(err)
		} else if c.Then != nil {
			r.world.Post(c.Then)
		}
		r.world.plots.follow(r.world.Load())
		r.finished++
		r.news = true
	}
}

func (r *runner) execute(ctx context.Context, c Command) error {
	r.world.seen = c.seen
	if c.Label == "" {
		return c.Run(ctx, r.world)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.setJob(Job{c.Label, time.Now(), -1}, cancel)
	defer r.setJob(Job{}, nil)
	r.wake()
	defer r.pacer.Rest()
	return c.Run(ctx, r.world)
}

func (r *runner) setJob(job Job, cancel context.CancelFunc) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.job, r.cancel = job, cancel
}

// advance takes the steps that are due, and returns the time until the next.
func (r *runner) advance(controls Controls) time.Duration {
	if !controls.Moving() {
		r.pacer.Rest()
		r.meter = pace.Meter{}
		return forever
	}
	if r.tuner.sampling.Load() {
		return forever
	}
	start := clock.Now()
	stride, speed := r.world.Stride(), controls.Speed // it is looked at only between batches
	if speed != pace.Unlimited {
		speed /= pace.Speed(stride)
	}
	strides, wait := r.pacer.Next(start, speed)
	if strides == 0 {
		return wait
	}
	steps := stride * strides
	err := r.world.Advance(steps)
	if _, goesOn := errors.AsType[recovered](err); goesOn {
		r.fail(err)
		return 0
	}
	if err != nil {
		r.Control(func(c *Controls) { c.Running = false })
		r.fail(fmt.Errorf("the run has stopped: %w", err))
		return forever
	}
	if !r.world.Engine().Settled() { // or its steps cost nothing, and the batch that follows a change would never end
		r.pacer.Took(strides, clock.Since(start), r.overhead)
	}
	r.meter.Add(clock.Now(), steps)
	r.news = true
	return 0
}

// look brings pictures and counts up to date. It returns the time until those
// that it put off are due.
func (r *runner) look(pointer image.Point) time.Duration {
	w, start := r.world, clock.Now()
	r.fail(w.count())
	if r.cellVersion != w.version || r.cell.At != pointer {
		cell, err := describe(w.Engine(), pointer)
		r.cell, r.cellVersion, r.news = cell, w.version, true
		r.fail(err)
	}
	drew, wait := r.draw(r.Field)
	if drew {
		r.overhead = clock.Since(start)
		r.publish() // the rest may be slow, and need not hold the picture up
	}
	_, minimapWait := r.draw(r.Minimap)
	return min(wait, minimapWait, r.takeCensus())
}

func (r *runner) draw(v *Viewport) (drew bool, wait time.Duration) {
	drew, wait, err := v.draw(r.world)
	r.fail(err)
	r.news = r.news || drew
	return drew, wait
}

func (r *runner) takeCensus() time.Duration {
	if r.censusVersion == r.world.version {
		return forever
	}
	return r.censusGate.try(func() {
		census, err := r.world.Engine().Census()
		r.census, r.censusVersion, r.news = census, r.world.version, true
		r.fail(err)
	})
}

func (r *runner) takeSample(wanted bool) time.Duration {
	if !wanted || r.sampleVersion == r.world.version {
		return forever
	}
	return r.sampleGate.try(func() {
		sample, err := sampleOf(r.world.Engine(), mostSampled)
		r.sample, r.sampleVersion, r.news = sample, r.world.version, true
		r.fail(err)
	})
}

// fail tells the user of an error, if there is one, and mends a world that it shows to be lost.
func (r *runner) fail(err error) {
	if errors.Is(err, engine.ErrLost) && !r.world.history.TooBig() {
		err = r.world.rescue(err)
		r.nudge()
	}
	if err != nil {
		r.world.outbox = append(r.world.outbox, reply{err: err})
		r.news = true
	}
}

func (r *runner) takeNotes() {
	for len(r.world.Setup.Notes) > 0 {
		r.fail(errors.New(<-r.world.Setup.Notes))
	}
}

func (r *runner) publish() {
	if !r.news {
		return
	}
	status := r.world.status()
	status.Rate, status.Census, status.Cell, status.Done = r.meter.Rate(), r.census, r.cell, r.finished
	status.Sample = r.sample
	r.mu.Lock()
	r.status, r.replies = status, append(r.replies, r.world.outbox...)
	r.mu.Unlock()
	r.world.outbox, r.news = nil, false
	r.wake()
}

// throttle keeps work that can wait to a small share of the time.
type throttle struct {
	gap  time.Duration // the least time between two turns; 0 lets all through
	next time.Time
}

// try does the work, or returns how long it must wait.
func (t *throttle) try(work func()) time.Duration {
	start := clock.Now()
	if start.Before(t.next) {
		return t.next.Sub(start)
	}
	work()
	if t.gap > 0 {
		const restPerWork = 16
		t.next = clock.Now().Add(max(t.gap, restPerWork*clock.Since(start)))
	}
	return forever
}
