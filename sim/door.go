package sim

import (
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// door is what a world and an ensemble both have between their callers and their engines.
type door struct {
	note   func(string)
	closed bool
}

// use calls do unless it is closed, and sorts its error.
func (d *door) use(usual error, do func() error) error {
	if d.closed {
		return ErrClosed
	}
	return sorted(do(), usual)
}

// stepping is use for work that takes so many steps from a state.
func (d *door) stepping(from engine.State, steps uint64, do func() error) error {
	return d.use(ErrEngine, func() error {
		if err := from.CanStep(steps); err != nil {
			return sorted(err, ErrInput)
		}
		defer d.tellHostNotes()
		return do()
	})
}

// checkPatch refuses one that cannot be written to a world of this shape.
func checkPatch(shape life.Shape, src life.Patch, at image.Point) error {
	_, err := shape.Place(src, at)
	if last := 1 + shape.Fading; err == nil && last > 1 && len(src.States) > 0 && int(slices.Max(src.States)) > last {
		err = fmt.Errorf("a cell has state %d, and the rule has only the states 0 to %d", slices.Max(src.States), last)
	}
	return sorted(err, ErrInput)
}
