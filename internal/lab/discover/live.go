package discover

import (
	"context"
	"image"
	"slices"
	"sync/atomic"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// LiveSide is the cells along a live world.
const LiveSide = 128

// Live runs a few small worlds on a goroutine of its own, for people to watch.
type Live struct {
	wanted atomic.Pointer[[]World]
	frame  atomic.Pointer[Frame]
	asked  chan struct{}
	stop   context.CancelFunc
	ended  chan struct{}
}

// Frame is the live worlds at one moment. It never changes.
type Frame struct {
	Portraits map[World]*image.RGBA
	Err       error
}

// StartLive calls wake after each frame. It uses the CPU, since reading every other step is no work for a GPU.
func StartLive(host *machine.Host, wake func()) *Live {
	ctx, stop := context.WithCancel(context.Background())
	l := &Live{asked: make(chan struct{}, 1), stop: stop, ended: make(chan struct{})}
	l.frame.Store(&Frame{})
	go func() {
		defer close(l.ended)
		l.run(ctx, &lab.Runner{Host: host, Engine: engine.CPU}, wake)
	}()
	return l
}

// Show asks for one more frame, so that worlds which nobody sees cost nothing.
// Those that were in the last frame go on, and the others start.
func (l *Live) Show(worlds []World) *Frame {
	l.wanted.Store(new(slices.Clone(worlds)))
	select {
	case l.asked <- struct{}{}:
	default:
	}
	return l.frame.Load()
}

// Close stops the worlds and frees them.
func (l *Live) Close() {
	l.stop()
	<-l.ended
}

func (l *Live) run(ctx context.Context, runner *lab.Runner, wake func()) {
	pets := pets{}
	defer pets.keep(nil)
	beat := time.NewTicker(50 * time.Millisecond)
	defer beat.Stop()
	for range beat.C {
		select {
		case <-ctx.Done():
			return
		case <-l.asked:
		}
		frame, worlds := &Frame{Portraits: map[World]*image.RGBA{}}, *l.wanted.Load()
		pets.keep(worlds)
		for _, w := range worlds {
			if frame.Portraits[w], frame.Err = pets.advance(runner, w); frame.Err != nil {
				break
			}
		}
		l.frame.Store(frame)
		wake()
	}
}

type pets map[World]*pet

// keep frees all but these.
func (all pets) keep(worlds []World) {
	for w, p := range all {
		if !slices.Contains(worlds, w) {
			p.batch.Close()
			delete(all, w)
		}
	}
}

func (all pets) advance(runner *lab.Runner, w World) (*image.RGBA, error) {
	if all[w] != nil {
		return all[w].advance(2)
	}
	const headStart = 100 // looks; all soups look alike
	b, err := Trial{Side: LiveSide, Steps: 2 * headStart}.open(runner, []World{w})
	if err != nil {
		return nil, err
	}
	all[w] = &pet{batch: b}
	return all[w].advance(headStart)
}

// pet is a live world. It is looked at after every second step, which hides a background that flips.
type pet struct {
	batch    batch.Batch
	looks    []measure.Bitmap // through the last window
	shown    *image.RGBA
	lit      int // the live cells in shown
	withheld int // frames since then
}

func (p *pet) advance(looks int) (*image.RGBA, error) {
	for range looks {
		if err := p.batch.Skip(2); err != nil {
			return nil, err
		}
		cells, err := p.batch.Read()
		if err != nil {
			return nil, err
		}
		p.looks = append(p.looks[max(0, len(p.looks)-measure.FilmSteps/2):], measure.BitmapOf(cells, LiveSide, 0))
	}
	p.draw()
	return p.shown, nil
}

// draw holds a picture back for half a second if it is much lighter or darker than
// the last, so that a longer period does not flash either.
func (p *pet) draw() {
	const patience = 10
	now, restless := p.looks[len(p.looks)-1], measure.NewBitmap(LiveSide, LiveSide)
	lit := now.Count()
	if p.shown != nil && max(lit-p.lit, p.lit-lit) > LiveSide*LiveSide/20 && p.withheld < patience {
		p.withheld++
		return
	}
	for _, earlier := range p.looks {
		restless.Mark(now, earlier)
	}
	p.shown, p.lit, p.withheld = portrait(LiveSide, now, restless), lit, 0
}
