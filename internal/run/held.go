package run

import (
	"errors"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// Held is a World that can move to another engine, and outlives a reset of its GPU.
type Held struct {
	// Rebuild, if set, makes the world anew as it was at that generation, ready for a Tally of the last step.
	Rebuild func(generation uint64) (engine.Engine, error)

	engine engine.Engine
}

// Hold takes the engine over.
func Hold(e engine.Engine) *Held { return &Held{engine: e} }

// Engine returns the present engine.
func (h *Held) Engine() engine.Engine { return h.engine }

// Step advances the world.
func (h *Held) Step(steps uint64) error {
	return h.Do(func(e engine.Engine) error { return e.Step(steps) })
}

// Confirm makes sure that the cells are still there, before they are saved.
func (h *Held) Confirm() error {
	return h.Do(func(e engine.Engine) error { return e.Read(life.Shape{}.NewPatch(1, 1), image.Point{}) })
}

// Do tries again on a rebuilt world, unless the GPU loses it every time.
func (h *Held) Do(try func(engine.Engine) error) error {
	const mostRebuilds = 3
	generation := h.engine.State().Generation
	err := try(h.engine)
	for n := 0; errors.Is(err, engine.ErrLost) && h.Rebuild != nil && n < mostRebuilds; n++ {
		h.engine.Close()
		var next engine.Engine
		if next, err = h.Rebuild(generation); err == nil {
			h.engine = next
			err = try(h.engine)
		} else if !errors.Is(err, engine.ErrLost) {
			// The cause is only named: an interruption here leaves no world to save.
			return fmt.Errorf("%w, and the world was not rebuilt: %s", engine.ErrLost, err.Error())
		}
	}
	return err
}

// MoveTo copies the world to another engine, which it takes over even if that fails.
func (h *Held) MoveTo(next engine.Engine) error {
	if err := engine.Copy(next, h.engine); err != nil {
		next.Close()
		return err
	}
	h.engine.Close()
	h.engine = next
	return nil
}

// Close frees the world.
func (h *Held) Close() { h.engine.Close() }
