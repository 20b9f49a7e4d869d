package session

import (
	"context"
	"errors"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// start runs an empty world. until polls it for as long as done says no.
func start(t *testing.T, generation uint64) (s *Session, until func(done func(Status, error) bool)) {
	setup := Setup{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}
	t.Cleanup(setup.Host.Close)
	e, err := setup.Run().New(life.Shape{Width: 64, Height: 32}, engine.State{Plan: knobs.Plain(life.Conway()), Generation: generation})
	if err != nil {
		t.Fatal(err)
	}
	w, err := NewWorld(setup, e, nil)
	if err != nil {
		t.Fatal(err)
	}
	news := make(chan struct{}, 1)
	s = Start(w, Controls{}, func() {
		select {
		case news <- struct{}{}:
		default:
		}
	})
	t.Cleanup(s.Close)
	return s, func(done func(Status, error) bool) {
		t.Helper()
		for {
			var status Status
			var failure error
			if s.Poll(&status, func(err error) { failure = err }); done(status, failure) {
				return
			}
			select {
			case <-news:
			case <-time.After(time.Minute):
				t.Fatalf("waited in vain; the status is %+v", status)
			}
		}
	}
}

func TestABusyWorldBlocksNothingAndKeepsOnlyTheLastOfADrag(t *testing.T) {
	s, until := start(t, 0)
	release := make(chan struct{})
	s.Do(Command{Label: "Slow", Run: func(context.Context, *World) error { <-release; return nil }})
	until(func(status Status, _ error) bool { return status.Job.Label == "Slow" })
	var ran []int
	var ticket uint64
	for i := range 100 {
		ticket = s.Do(Command{Key: "drag", Run: func(context.Context, *World) error { ran = append(ran, i); return nil }})
	}
	close(release)
	until(func(status Status, _ error) bool { return status.Done == ticket })
	if len(ran) != 1 || ran[0] != 99 {
		t.Errorf("ran %v", ran)
	}
}

func TestARunThatCannotGoOnPausesAndSaysSo(t *testing.T) {
	s, until := start(t, life.MaxGeneration-3)
	s.Control(func(c *Controls) { c.Running, c.Speed = true, pace.Unlimited })
	until(func(_ Status, err error) bool { return err != nil })
	if s.Controls().Running {
		t.Error("it still runs")
	}
}

// lostGPU fails as a GPU that has been reset: its cells are gone.
type lostGPU struct{ engine.Engine }

func (lostGPU) Info() engine.Info { return engine.Info{Name: engine.GPUCompute} }

func (g lostGPU) Step(uint64) error { return errors.Join(g.Fill(life.Prob{}), errors.New("reset")) }

func TestAWorldOutlivesItsGPU(t *testing.T) {
	s, until := start(t, 0)
	var before, after life.Digests
	s.Do(Command{Run: func(_ context.Context, w *World) (err error) {
		if err := errors.Join(w.Change().Fill(life.MustProb("0.5")), w.Advance(20)); err != nil {
			return err
		}
		before, err = life.Digest(w.Engine())
		w.Engine().Engine = lostGPU{w.Engine().Engine}
		return errors.Join(err, w.Advance(1))
	}})
	until(func(_ Status, err error) bool { return err != nil && strings.Contains(err.Error(), "moved to the CPU") })
	ticket := s.Do(Command{Run: func(_ context.Context, w *World) (err error) {
		after, err = life.Digest(w.Engine())
		return errors.Join(err, w.Advance(1))
	}})
	until(func(status Status, _ error) bool { return status.Done == ticket && status.Generation == 21 })
	if after != before {
		t.Error("the world has changed")
	}
}

func TestACanvasComesBackOnlyWithNews(t *testing.T) {
	s, until := start(t, 0)
	canvas, view := &Canvas{Size: image.Pt(8, 8)}, picture.View{Area: image.Rect(0, 0, 64, 32), Scale: 4, Palette: picture.Plain()}
	redraw := func() {
		s.Field.Offer(canvas)
		until(func(Status, error) bool { return s.Field.Take() == canvas })
	}
	s.Field.Want(view)
	if redraw(); !canvas.View.Area.Empty() {
		t.Errorf("a canvas that is too small shows %v", canvas.View.Area)
	}
	canvas.Size = image.Pt(16, 16)
	if redraw(); canvas.View != view {
		t.Errorf("it shows %v", canvas.View.Area)
	}

	s.Field.Offer(canvas)
	ticket := s.Do(Command{Run: func(context.Context, *World) error { return nil }})
	until(func(status Status, _ error) bool { return status.Done == ticket })
	if s.Field.Take() != nil {
		t.Error("the same picture was drawn again")
	}
	s.Do(Command{Run: func(_ context.Context, w *World) error { return w.Change().Fill(life.Certain()) }})
	until(func(status Status, _ error) bool {
		return status.Census[life.Survival(8)] == 64*32 && s.Field.Take() == canvas
	})
	if got := canvas.Pixels.RGBAAt(15, 7); got != view.Palette.X[0] {
		t.Errorf("a full world shows as %v", got)
	}
}
