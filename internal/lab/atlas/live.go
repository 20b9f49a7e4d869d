package atlas

import (
	"image"
	"sync/atomic"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
)

// Request is what a live mosaic should show.
type Request struct {
	Setup
	Tinted, Paused bool
}

// Live runs a mosaic on a goroutine of its own. One other goroutine may call it.
type Live struct {
	request  Request
	requests chan Request // holds the latest, if it is not yet taken
	ended    chan struct{}
	frame    atomic.Pointer[Frame]
	refusal  atomic.Pointer[error] // of the last request
	err      error                 // set before ended is closed
}

// Start returns a mosaic that waits for its first request, and calls wake after each frame.
func Start(host *machine.Host, wake func()) *Live {
	l := &Live{requests: make(chan Request, 1), ended: make(chan struct{})}
	go func() {
		l.err = l.run(host, wake)
		close(l.ended)
		wake()
	}()
	return l
}

// Show changes the request. The worlds start afresh if their rules or seed change.
func (l *Live) Show(w Request) {
	w.Base = w.Recipe(w.Base, image.Point{}) // so that moving along the two axes changes nothing
	if w.equal(l.request.Setup) && w.Tinted == l.request.Tinted && w.Paused == l.request.Paused {
		return
	}
	select {
	case <-l.requests:
	default:
	}
	l.request = w
	l.requests <- w
}

// Frame returns the latest frame, which is nil at first.
func (l *Live) Frame() (*Frame, error) {
	select {
	case <-l.ended:
		return nil, l.err
	default:
	}
	if err := l.refusal.Load(); err != nil {
		return nil, *err
	}
	return l.frame.Load(), nil
}

// Close stops the mosaic and frees it.
func (l *Live) Close() {
	close(l.requests)
	<-l.ended
}

func (l *Live) run(host *machine.Host, wake func()) (err error) {
	const frameTime = 50 * time.Millisecond
	var m *mosaic
	defer func() { m.close() }()
	for request, open := <-l.requests; open; {
		if m == nil || !m.equal(request.Setup) {
			m.close()
			if m, err = newMosaic(host, request.Setup); err != nil {
				// A knob can lead to a chance outside 0 to 1, which the next request may mend.
				l.refusal.Store(new(err))
				wake()
				request, open = <-l.requests
				continue
			}
		}
		var next <-chan time.Time
		if !request.Paused {
			next = time.After(frameTime)
		}
		if err := m.advance(request.Paused); err != nil {
			return err
		}
		l.frame.Store(m.frame(request.Tinted))
		l.refusal.Store(nil)
		wake()
		select {
		case request, open = <-l.requests:
		case <-next:
		}
	}
	return nil
}
