package explorer

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/compare"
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

// Race runs copies of the world on two engines, the slower for about that long,
// and compares them. The world itself waits.
func (e *Engines) Race(names [2]string, length time.Duration, then func(compare.Race)) {
	ask(e.world, "Running both engines", func(ctx context.Context, w *session.World) (compare.Race, error) {
		return compare.RunRace(ctx, w.Setup.Host, w.Engine(), names, length, w.Progress)
	}, then)
}
