package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run"
)

// Switch moves the world to the named engine.
func (w *World) Switch(name string) error {
	if err := w.history.Move(name); err != nil {
		return err
	}
	w.Setup.Engine = name
	return nil
}

// Rebuild makes the world anew from its history, on the named engine. The engine
// asked for stays what it was.
func (w *World) Rebuild(name string) error { return w.Change().Rescue(context.Background(), name) }

// rescue moves the world off a GPU that has failed, since its cells can no longer
// be trusted. It returns the cause, with what became of the world.
func (w *World) rescue(cause error) error {
	if _, whole := errors.AsType[*run.Outgrown](cause); whole || !w.Engine().Info().OnGPU() {
		return cause
	}
	lost := errors.Is(cause, engine.ErrLost)
	if lost && w.history.TooBig() {
		return fmt.Errorf("%w, and this world was too big for the history: the File menu has the last one that was kept", cause)
	}
	if !lost || w.Rebuild(w.Setup.Engine) != nil {
		if err := w.Rebuild(engine.CPU); err != nil {
			return fmt.Errorf("%s; and the world cannot move to the CPU: %s", cause.Error(), err.Error())
		}
	}
	if lost {
		return recovered{fmt.Errorf("%s; the world has been rebuilt from its history", cause.Error())}
	}
	w.Setup.Engine = engine.CPU
	return recovered{fmt.Errorf("%s; the world has moved to the CPU", cause.Error())}
}

// recovered is a failure after which the world is right, and can go on.
type recovered struct{ error }
