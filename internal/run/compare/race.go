package compare

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// Race is a comparison of two engines on copies of a world, for as many steps as
// a given time allows.
type Race struct {
	Shape    life.Shape
	State    engine.State // at the start
	Steps    uint64
	Lanes    [2]Result
	Mismatch *Mismatch // nil if they agree
}

// RunRace gives the slower engine about that long. It only reads source.
func RunRace(ctx context.Context, host *machine.Host, source engine.Engine, names [2]string, length time.Duration, progress func(float64)) (Race, error) {
	const probes = 3 // in the length of the race
	r := Race{Shape: source.Shape(), State: source.State(), Steps: life.MaxGeneration - source.State().Generation}
	var entries []Entry
	for _, name := range names {
		entry := copyEntry(host, name, source)
		steps, err := stepsWithin(ctx, entry, length/probes)
		if err != nil {
			return r, err
		}
		r.Steps = min(r.Steps, probes*steps)
		entries = append(entries, entry)
	}
	stops := Stops([]Entry{{Steps: r.Steps}})
	for i, entry := range entries {
		entry.Steps = r.Steps
		entry.Progress = func(done float64) { progress((float64(i) + done) / 2) }
		var err error
		if r.Lanes[i], err = Run(ctx, entry, stops); err != nil {
			return r, err
		}
	}
	err := Check(ctx, r.Lanes[:])
	if errors.As(err, &r.Mismatch) {
		return r, nil
	}
	return r, err
}

// copyEntry makes copies that do not grow, so that speeds are of one size.
func copyEntry(host *machine.Host, name string, source engine.Engine) Entry {
	state := source.State()
	state.Grows = engine.Growth{}
	entry := Entry{Name: name}
	entry.Reset = func(w *run.World) error { return cmp.Or(world.Copy(w, source), w.SetState(state)) }
	entry.Open = func() (*run.World, error) {
		w, err := run.Setup{Host: host, Engine: name}.New(source.Shape(), state)
		if err != nil {
			return nil, err
		}
		if err := entry.Reset(w); err != nil {
			w.Close()
			return nil, err
		}
		return w, nil
	}
	return entry
}

// stepsWithin counts the steps that an entry takes in that time, after a first
// one in which shaders compile.
func stepsWithin(ctx context.Context, entry Entry, length time.Duration) (uint64, error) {
	e, err := entry.Open()
	if err != nil {
		return 0, err
	}
	defer e.Close()
	first := e.State().Generation
	if err := e.Step(1); err != nil {
		return 0, err
	}
	timed, cancel := context.WithTimeout(ctx, length)
	defer cancel()
	err = run.Advance(timed, e, life.MaxGeneration-e.State().Generation, nil)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return 0, err
	}
	return e.State().Generation - first, nil
}
