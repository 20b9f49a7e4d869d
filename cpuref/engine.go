package cpuref

import (
	"cmp"
	"errors"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// Engine holds one world, at first empty, and steps it. It takes 8 bytes a cell.
type Engine struct {
	shape        life.Shape
	state        life.State
	cells, spare []cell
}

// New returns an empty world.
func New(shape life.Shape, state life.State) (*Engine, error) {
	e := &Engine{shape: shape}
	if err := e.SetState(state); err != nil {
		return nil, err
	}
	e.cells, e.spare = make([]cell, shape.Cells()), make([]cell, shape.Cells())
	return e, nil
}

// Shape returns the size, edge and layers of the world.
func (e *Engine) Shape() life.Shape { return e.shape }

// State returns the rule, seed and generation.
func (e *Engine) State() life.State { return e.state }

// SetState changes the rule, which may have no knobs, and the seed and generation.
// Cells whose state it lacks become empty.
func (e *Engine) SetState(state life.State) error {
	if _, err := state.Rule.At(nil); err != nil {
		return err
	}
	shape := e.shape.Under(state.Rule)
	if err := cmp.Or(shape.Validate(), life.CanStep(state.Generation, 0)); err != nil {
		return err
	}
	for i := 0; shape.Fading < e.shape.Fading && i < len(e.cells); i++ {
		if int(e.cells[i].fading) >= state.Rule.States() {
			e.cells[i] = cell{}
		}
	}
	e.shape, e.state = shape, state
	return nil
}

// Read fills dst from the rectangle whose corner is at.
func (e *Engine) Read(dst life.Patch, at image.Point) error {
	return e.visit(dst, at, func(c *cell, x, y int) {
		dst.Cells.Set(x, y, c.alive)
		if dst.Colors != nil {
			dst.Colors.Set(x, y, c.o)
		}
		if dst.Ages != nil {
			dst.Ages[y*dst.Cells.Width+x] = c.age
		}
		if dst.States != nil && c.alive {
			dst.States[y*dst.Cells.Width+x] = 1
		} else if dst.States != nil {
			dst.States[y*dst.Cells.Width+x] = c.fading
		}
	})
}

// Write replaces the rectangle whose corner is at.
func (e *Engine) Write(src life.Patch, at image.Point) error {
	return e.visit(src, at, func(c *cell, x, y int) {
		*c = cell{alive: src.Cells.At(x, y)}
		if !c.alive && src.States != nil {
			if state := src.States[y*src.Cells.Width+x]; state >= 2 && int(state) < e.state.Rule.States() {
				c.fading = state
			}
		}
		if c.alive && e.shape.TwoColors && src.Colors != nil {
			c.o = src.Colors.At(x, y)
		}
		if c.alive && e.shape.Ages && src.Ages != nil {
			c.age = src.Ages[y*src.Cells.Width+x]
		}
	})
}

// visit calls f with each cell under the patch and its place in the patch.
func (e *Engine) visit(p life.Patch, at image.Point, f func(c *cell, x, y int)) error {
	area, err := e.shape.Place(p, at)
	if err := cmp.Or(e.usable(), err); err != nil {
		return err
	}
	for y := range area.Dy() {
		for x := range area.Dx() {
			f(&e.cells[(at.Y+y)*e.shape.Width+at.X+x], x, y)
		}
	}
	return nil
}

// Population returns the number of live cells.
func (e *Engine) Population() (n uint64, err error) {
	for _, c := range e.cells {
		if c.alive {
			n++
		}
	}
	return n, e.usable()
}

// Close frees the world's memory.
func (e *Engine) Close() { e.cells, e.spare = nil, nil }

func (e *Engine) usable() error {
	if e.cells == nil {
		return errors.New("the world is closed")
	}
	return nil
}
