//go:build cgo

package gpu

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// World holds cells on a Device, and steps them. Any one goroutine at a time may call it.
type World struct{ engine engine.Engine }

func planOf(s life.State) (engine.State, error) {
	if _, err := s.Rule.At(nil); err != nil {
		return engine.State{}, err
	}
	return engine.State{Plan: knobs.Plain(s.Rule), Seed: s.Seed, Generation: s.Generation}, nil
}

// Shape returns the size, edge and layers of the world.
func (w *World) Shape() life.Shape { return w.engine.Shape() }

// State returns the rule, seed and generation.
func (w *World) State() life.State {
	s := w.engine.State()
	return life.State{Rule: s.Rule(), Seed: s.Seed, Generation: s.Generation}
}

// SetState changes them and leaves the cells as they are. A world keeps its number of states.
func (w *World) SetState(state life.State) error {
	planned, err := planOf(state)
	if err != nil {
		return err
	}
	return w.engine.SetState(planned)
}

// Fill replaces all cells by random ones of age 0. Density 0 clears.
func (w *World) Fill(density life.Prob) error { return w.engine.Fill(density) }

// Step advances the world. Long batches are faster than single steps.
func (w *World) Step(steps uint64) error { return w.engine.Step(steps) }

// Read fills dst from the rectangle whose corner is at.
func (w *World) Read(dst life.Patch, at image.Point) error { return w.engine.Read(dst, at) }

// Write replaces the rectangle whose corner is at.
func (w *World) Write(src life.Patch, at image.Point) error { return w.engine.Write(src, at) }

// Population returns the number of live cells.
func (w *World) Population() (uint64, error) { return w.engine.Population() }

// Fading returns the number of cells in the states from 2 up.
func (w *World) Fading() (uint64, error) {
	tally, err := w.engine.Tally()
	return tally.Fading, err
}

// Close frees the world's memory. Later calls that need its cells return an error.
func (w *World) Close() { w.engine.Close() }
