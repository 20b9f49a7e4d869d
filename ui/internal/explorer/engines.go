package explorer

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Survey passes on which engines work here.
func (x *Explorer) Survey(then func([]engine.Info)) {
	ask(x, "", func(_ context.Context, w *session.World) ([]engine.Info, error) { return w.Setup.Host.Survey(), nil }, then)
}

// SwitchEngine moves the world, unchanged, to the named engine.
func (x *Explorer) SwitchEngine(name string) {
	x.Session.Do(session.Command{Label: "Moving the world", Run: func(_ context.Context, w *session.World) error { return w.Switch(name) }})
}
