package explorer

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/compare"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Engines chooses and compares what steps the world.
type Engines struct{ world *World }

// Survey passes on which engines work here.
func (e *Engines) Survey(then func([]engine.Info)) {
	survey := func(_ context.Context, w *session.World) ([]engine.Info, error) { return w.Setup.Host.Survey(), nil }
	ask(e.world, "", survey, then)
}

// Switch moves the world, unchanged, to the named engine.
func (e *Engines) Switch(name string) {
	move := func(_ context.Context, w *session.World) error { return w.Switch(name) }
	e.world.Session.Do(session.Command{Label: "Moving the world", Run: move})
}

// LeaveGPU rebuilds the world on the CPU if it is on the GPU, and waits for that.
func (e *Engines) LeaveGPU() {
	left := make(chan struct{})
	e.world.do(func(w *session.World) error {
		defer close(left)
		if !w.Engine().Info().OnGPU() {
			return nil
		}
		return w.Rebuild(engine.CPU)
	})
	<-left
}

// Return moves it back to the engine that was asked for.
func (e *Engines) Return() {
	e.world.do(func(w *session.World) error { return w.Switch(w.Setup.Engine) })
	e.world.notices.Say("The graphics driver has reset the GPU, so the window was opened anew.")
}

// Race is a comparison of two engines, and the version of the world that it was of.
type Race struct {
	compare.Race
	version uint64
	rule    life.Rule
}

// Outdated says what has changed since the race, or nothing if nothing has.
func (r *Race) Outdated(now *session.Status) string {
	switch {
	case now.Rule() != r.rule:
		return "The rule has changed since. This was " + r.rule.String() + "."
	case now.Version != r.version:
		return "The world has changed since."
	}
	return ""
}

// Race runs copies of the world on two engines, the slower for about that long,
// and compares them. The world itself waits.
func (e *Engines) Race(names [2]string, length time.Duration, then func(Race)) {
	ask(e.world, "Running both engines", func(ctx context.Context, w *session.World) (Race, error) {
		race, err := compare.RunRace(ctx, w.Setup.Host, w.Engine(), names, length, w.Progress)
		return Race{race, w.Version(), w.Engine().State().Rule()}, err
	}, then)
}
