package atlas

import (
	"image"
	"sync/atomic"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
)

// Wish is what a live mosaic should show.
type Wish struct {
	Setup
	Tinted, Paused bool
}

// Live runs a mosaic on a goroutine of its own. One other goroutine may call it.
type Live struct {
	wish   Wish
	wishes chan Wish // holds the latest, if it is not yet taken
	ended  chan struct{}
	frame  atomic.Pointer[Frame]
	err    error // set before ended is closed
}

// Start returns a mosaic that waits for its first wish, and calls wake after each frame.
func Start(host *machine.Host, wake func()) *Live {
	l := &Live{wishes: make(chan Wish, 1), ended: make(chan struct{})}
	go func() {
		l.err = l.run(host, wake)
		close(l.ended)
		wake()
	}()
	return l
}

// Show changes the wish. The worlds start afresh if their rules or seed change.
func (l *Live) Show(w Wish) {
	w.Base = w.Rule(w.Base, image.Point{}) // so that moving those two sliders changes nothing
	if w == l.wish {
		return
	}
	select {
	case <-l.wishes:
	default:
	}
	l.wish = w
	l.wishes <- w
}

// Frame returns the latest frame, which is nil at first.
func (l *Live) Frame() (*Frame, error) {
	select {
	case <-l.ended:
		return nil, l.err
	default:
		return l.frame.Load(), nil
	}
}

// Close stops the mosaic and frees it.
func (l *Live) Close() {
	close(l.wishes)
	<-l.ended
}

func (l *Live) run(host *machine.Host, wake func()) (err error) {
	const frameTime = 50 * time.Millisecond
	var m *mosaic
	defer func() { m.close() }()
	for wish, open := <-l.wishes; open; {
		if m == nil || m.Setup != wish.Setup {
			m.close()
			if m, err = newMosaic(host, wish.Setup); err != nil {
				return err
			}
		}
		var next <-chan time.Time
		if !wish.Paused {
			next = time.After(frameTime)
		}
		if err := m.advance(wish.Paused); err != nil {
			return err
		}
		l.frame.Store(m.frame(wish.Tinted))
		wake()
		select {
		case wish, open = <-l.wishes:
		case <-next:
		}
	}
	return nil
}
