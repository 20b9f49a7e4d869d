package explorer

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/run/compare"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Race runs copies of the world on two engines, the slower for about that long,
// and compares them. The world itself waits.
func (x *Explorer) Race(names [2]string, length time.Duration, then func(compare.Race)) {
	ask(x, "Running both engines", func(ctx context.Context, w *session.World) (compare.Race, error) {
		return compare.RunRace(ctx, w.Setup.Host, w.Engine(), names, length, w.Progress)
	}, then)
}
