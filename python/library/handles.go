//go:build cgo && nogui

package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

const (
	// patience is how long a call keeps Python from hearing Ctrl-C, besides the batch of steps at hand.
	patience = 50 * time.Millisecond
	// grace is how long work that is stopped may take to leave its files in order before
	// Python goes on. Some never stops, such as opening a pipe that nobody writes to.
	grace = 5 * time.Second
)

// table numbers what Python refers to. Unlike cgo.Handle, it takes a stale number without a panic.
type table[T any] struct {
	lock  sync.Mutex
	last  uint64
	items map[uint64]*T
}

var (
	handles = table[handle]{items: map[uint64]*handle{}}
	jobs    = table[job]{items: map[uint64]*job{}}
)

func (t *table[T]) add(item *T) uint64 {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.last++
	t.items[t.last] = item
	return t.last
}

func (t *table[T]) get(id uint64) *T {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.items[id]
}

func (t *table[T]) remove(id uint64) *T {
	t.lock.Lock()
	defer t.lock.Unlock()
	defer delete(t.items, id)
	return t.items[id]
}

// handle lets Python's threads take turns with a world.
type handle struct {
	open   context.Context // ends when it is closed
	cancel func()

	lock     sync.Mutex
	running  running // one of the next two, once opened
	world    *sim.World
	ensemble *sim.Ensemble
	notes    []string
}

// running is what a world and an ensemble both do.
type running interface {
	Shape() life.Shape
	Seed() uint64
	Generation() uint64
	Engine() (name, device string)
	Step(ctx context.Context, steps uint64) error
	Record(ctx context.Context, steps, every uint64) ([]life.Patch, error)
	Series(ctx context.Context, steps, every uint64, measures ...string) (sim.Series, error)
	Close()
}

func newHandle() *handle {
	open, cancel := context.WithCancel(context.Background())
	return &handle{open: open, cancel: cancel}
}

func (h *handle) close() {
	h.cancel()
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.running != nil {
		h.running.Close()
	}
}

// withHandle waits for its turn, and turns errors and panics into a reply.
func withHandle(id uint64, do func(*handle, *reply) error) (r reply) {
	h := handles.get(id)
	if h == nil {
		return reply{Failure: failureOf(sim.ErrClosed)}
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			r.Failure = &failure{Kind: "fault", Text: fmt.Sprintf("a fault in Life+: %v\n%s", fault, debug.Stack())}
		}
	}()
	err := h.open.Err()
	if err == nil {
		err = do(h, &r)
	}
	if err != nil && h.open.Err() != nil {
		err = sim.ErrClosed
	}
	if r.Failure = failureOf(err); !r.keepNotes {
		r.Notes, h.notes = h.notes, nil
	}
	return r
}

func (h *handle) stepAWhile(steps uint64, r *reply) error {
	ctx := h.open
	if steps > 1 { // one step cannot be cut short, and a timer would wake a thread
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	from := h.running.Generation()
	err := h.running.Step(ctx, steps)
	if errors.Is(err, context.DeadlineExceeded) {
		r.Left = steps - (h.running.Generation() - from)
		return nil
	}
	return err
}

// job is work that goes on while Python waits for it and for Ctrl-C.
type job struct {
	cancel func()
	done   chan struct{}
	reply  reply
	news   news
}

// news is how far a job is.
type news struct {
	lock  sync.Mutex
	text  string
	share float64
}

func (n *news) tell(text string) {
	n.lock.Lock()
	defer n.lock.Unlock()
	n.text = text
}

func (n *news) reach(share float64) {
	n.lock.Lock()
	defer n.lock.Unlock()
	n.share = share
}

// String is empty for a job that tells nothing.
func (n *news) String() string {
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.text == "" {
		return ""
	}
	return fmt.Sprintf("%3.0f%%  %s", 100*n.share, n.text)
}

func begin(work func(context.Context, *news) reply) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, done: make(chan struct{})}
	go func() {
		j.reply = work(ctx, &j.news)
		close(j.done)
	}()
	return j
}

func (j *job) wait(most time.Duration) (done bool) {
	select {
	case <-j.done:
		return true
	case <-time.After(most):
		return false
	}
}
