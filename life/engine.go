package life

import (
	"fmt"
	"image"
)

// MaxGeneration is the last generation: the random function has 56 bits for it.
const MaxGeneration = 1<<56 - 1

// State is, with the cells, all that decides a world's future.
type State struct {
	Rule       Rule
	Seed       uint64
	Generation uint64
}

// Noise returns the random numbers of this generation.
func (s State) Noise(stream Stream) Noise { return Noise{s.Seed, s.Generation, stream} }

// CanStep returns an error if so many more steps would pass MaxGeneration.
func (s State) CanStep(steps uint64) error {
	if s.Generation > MaxGeneration || steps > MaxGeneration-s.Generation {
		return fmt.Errorf("generation %d plus %d steps passes the last generation, %d", s.Generation, steps, uint64(MaxGeneration))
	}
	return nil
}

// Engine holds one world, at first empty, and steps it. It is not safe for
// concurrent use, but any one goroutine at a time may call it. Each call has
// finished its work when it returns.
type Engine interface {
	// Shape returns the size, edge and layers of the world.
	Shape() Shape
	// State returns the rule, seed and generation.
	State() State
	// SetState changes them and leaves the cells as they are.
	SetState(State) error
	// Fill replaces all cells by random ones of age 0. Density 0 clears.
	Fill(density Prob) error
	// Step advances the world. Long batches are faster than single steps.
	Step(steps uint64) error
	// Read fills dst.Cells, and those of its other layers that are not nil, from
	// the rectangle whose corner is at.
	// A layer that the world lacks reads as zeros.
	Read(dst Patch, at image.Point) error
	// Write replaces the rectangle whose corner is at. It ignores layers that
	// the world lacks, and the ages and colors of empty cells.
	Write(src Patch, at image.Point) error
	// Population returns the number of live cells.
	Population() (uint64, error)
	// Close frees the world's memory. Later calls that need its cells return an
	// error, and a second Close does nothing.
	Close()
}
