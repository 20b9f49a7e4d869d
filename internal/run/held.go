package run

import "github.com/lifeplus/lifeplus/internal/engine"

// Held is the simplest World: a place for an engine.
type Held struct{ engine engine.Engine }

// Hold takes the engine over.
func Hold(e engine.Engine) *Held { return &Held{e} }

// Engine returns the present engine.
func (h *Held) Engine() engine.Engine { return h.engine }

// Step advances the world.
func (h *Held) Step(steps uint64) error { return h.engine.Step(steps) }

// Close frees the world.
func (h *Held) Close() { h.engine.Close() }
