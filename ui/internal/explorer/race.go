package explorer

import (
	"context"
	"errors"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Race is two engines' runs from the same world.
type Race struct {
	From, Steps, Cells uint64
	Lanes              [2]Lane
	Difference         world.Difference
}

// Lane is one engine's part in a Race.
type Lane struct {
	machine.Info
	Rate float64 // steps a second
}

// Race runs copies of the world on two engines, the slower for about that long,
// and compares where they end. The world itself waits.
func (x *Explorer) Race(names [2]string, length time.Duration, then func(Race)) {
	ask(x, "Running both engines", func(ctx context.Context, w *session.World) (r Race, err error) {
		source := w.Engine()
		r.From, r.Cells, r.Steps = source.State().Generation, source.Shape().Cells(), life.MaxGeneration
		const warmUps = 3 // in the length of the race
		var copies [2]life.Engine
		for i, name := range names {
			w.Progress(float64(i) / 8)
			if copies[i], r.Lanes[i].Info, err = w.Setup.Host.Open(name, source.Shape(), source.State()); err != nil {
				return r, err
			}
			defer copies[i].Close()
			steps, err := warmUp(ctx, copies[i], source, length/warmUps)
			if err != nil {
				return r, err
			}
			r.Steps = min(r.Steps, warmUps*steps)
		}
		for i, e := range copies {
			began := time.Now()
			progress := func(done uint64) { w.Progress(0.25 + 0.375*(float64(i)+float64(done)/float64(r.Steps))) }
			if err := world.Advance(ctx, e, r.Steps, progress); err != nil {
				return r, err
			}
			r.Lanes[i].Rate = float64(r.Steps) / (time.Since(began) + 1).Seconds()
		}
		r.Difference, err = world.Diff(copies[0], copies[1])
		return r, err
	}, then)
}

// warmUp lets shaders compile, counts the steps that e takes in that time, and
// leaves it a copy of source.
func warmUp(ctx context.Context, e, source life.Engine, length time.Duration) (uint64, error) {
	if err := world.Copy(e, source); err != nil {
		return 0, err
	}
	if err := e.Step(1); err != nil {
		return 0, err
	}
	timed, cancel := context.WithTimeout(ctx, length)
	defer cancel()
	err := world.Advance(timed, e, life.MaxGeneration-e.State().Generation, nil)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return 0, err
	}
	return e.State().Generation - source.State().Generation, world.Copy(e, source)
}
