package explorer

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/start"
	"github.com/lifeplus/lifeplus/internal/ui/internal/session"
	"github.com/lifeplus/lifeplus/life"
)

// edgeWatch tells when cells reach a dead edge that the user did not ask for.
type edgeWatch struct {
	due     uint64
	reached func()
}

// watchEdge starts or ends the watch, for a world that has just been loaded.
func (x *Explorer) watchEdge(on bool) {
	watch := &x.edge
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error {
		if w.Unwatch(watch); on {
			*watch = edgeWatch{due: 1, reached: func() { w.Post(func() { x.Notices.Say(start.EdgeNote) }) }}
			w.Watch(watch)
		}
		return nil
	}})
}

func (w *edgeWatch) Due() uint64 { return w.due }

func (w *edgeWatch) Stepped(e life.Engine, steps uint64) bool {
	if w.due -= steps; w.due > 0 {
		return true
	}
	const farthest = 256
	gap, err := start.Clearance(e, farthest)
	if err != nil || e.Shape().Edge != life.Dead {
		return false
	}
	if w.due = uint64(gap); gap == 0 {
		w.reached()
	}
	return gap > 0
}
