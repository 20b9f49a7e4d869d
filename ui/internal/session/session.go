// Package session owns the window's world on a goroutine of its own. The window
// sends it commands and reads what it publishes, and so never waits for a step.
package session

import (
	"context"
	"errors"
	"image"
	"sync"
	"time"

	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/series"
)

// Controls are the settings that act at once, without a place in the queue.
type Controls struct {
	Running  bool
	Speed    pace.Speed
	Held     bool        // another screen has the window
	MayFlash bool        // every generation is shown, also under a rule that flashes
	Pointer  image.Point // the cell to describe in Status.Cell

	Arrangements bool // are counted, for Status.Sample
}

// Moving reports whether the world steps by itself.
func (c Controls) Moving() bool { return c.Running && c.Speed > 0 && !c.Held }

// Command is a piece of work for the world's goroutine.
type Command struct {
	// Label, if set, is shown with a way to cancel while the work takes long.
	Label string
	// Key, if set, lets the command replace the last in the queue if that has
	// the same key, so that a drag leaves no backlog.
	Key string
	Run func(context.Context, *World) error
	// Then, if set, is called by Poll after Run has succeeded.
	Then func()

	seen image.Point
}

// Job is a labeled command that is being run.
type Job struct {
	Label    string
	Since    time.Time
	Progress float64 // from 0 to 1, or negative if unknown
}

// Session is safe for concurrent use.
type Session struct {
	Field, Minimap *Viewport
	Series         *series.Series

	wake   func()
	signal chan struct{}
	stop   context.CancelFunc
	done   chan struct{}

	mu       sync.Mutex
	controls Controls
	queue    []Command
	sent     uint64
	status   Status
	seen     image.Point // the world's size at the last Poll, in which the window counts cells
	replies  []reply
	job      Job
	cancel   context.CancelFunc
}

// A reply is a command's Then, or its error.
type reply struct {
	then func()
	err  error
}

// Start takes the world over. wake is called whenever there is news for Poll or
// a viewport.
func Start(w *World, controls Controls, wake func()) *Session {
	ctx, stop := context.WithCancel(context.Background())
	s := &Session{Series: &w.plots.present, wake: wake, signal: make(chan struct{}, 1), stop: stop, done: make(chan struct{}), controls: controls}
	s.Field = &Viewport{session: s}
	s.Minimap = &Viewport{session: s, throttle: throttle{gap: time.Second / 4}}
	w.progress, w.mayFlash = s.setProgress, controls.MayFlash
	s.status = w.status()
	go (&runner{Session: s, world: w}).run(ctx)
	return s
}

// Close cancels all commands, waits for the goroutine, and closes the world.
func (s *Session) Close() {
	s.stop()
	<-s.done
}

func (s *Session) nudge() {
	select {
	case s.signal <- struct{}{}:
	default:
	}
}

// Do queues a command. It has been run when Status.Done reaches the ticket.
func (s *Session) Do(c Command) (ticket uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.seen = s.seen
	if last := len(s.queue) - 1; c.Key != "" && last >= 0 && s.queue[last].Key == c.Key {
		s.queue[last] = c
		return s.sent
	}
	s.queue = append(s.queue, c)
	s.sent++
	s.nudge()
	return s.sent
}

// Controls returns the present controls.
func (s *Session) Controls() Controls {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.controls
}

// Control changes them.
func (s *Session) Control(change func(*Controls)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.controls
	if change(&s.controls); s.controls != before {
		s.nudge()
	}
}

// Cancel stops the labeled command that is being run, if any.
func (s *Session) Cancel() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cancel != nil {
		s.cancel()
	}
}

func (s *Session) setProgress(fraction float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.job.Progress = fraction
}

// Poll stores the latest status, then calls the Then of each command that has
// succeeded since the last Poll, and failed with the error of each other.
func (s *Session) Poll(status *Status, failed func(error)) {
	s.mu.Lock()
	replies := s.replies
	*status, s.replies = s.status, nil
	s.seen = status.Shape.Bounds().Max
	status.Job, status.Busy = s.job, s.status.Done < s.sent
	s.mu.Unlock()
	for _, r := range replies {
		switch {
		case r.err == nil:
			r.then()
		case !errors.Is(r.err, context.Canceled):
			failed(r.err)
		}
	}
}
