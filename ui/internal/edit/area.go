// Package edit changes a world's cells by brush, by rectangle and by paste. Each
// operation reads and writes only the cells around those that it touches.
package edit

import (
	"cmp"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/life"
)

// MaxCells is the largest rectangle that can be edited or copied at once.
const MaxCells = 1 << 26

// Ink is what a cell is set to.
type Ink int

// The inks. In a world of one color, O is X. Those after Empty are the fading states, in order.
const (
	X Ink = iota
	O
	Empty
)

// InkOf returns the ink of a state.
func InkOf(state int) Ink {
	if state == 1 {
		return X
	}
	return Empty + Ink(max(0, state-1))
}

// State returns 0 for Empty, 1 for a live cell of either color, and from 2 up for a fading one.
func (i Ink) State() int {
	switch {
	case i < Empty:
		return 1
	case i == Empty:
		return 0
	}
	return 1 + int(i-Empty)
}

func inkAt(p life.Patch, x, y int) Ink {
	switch {
	case !p.Cells.At(x, y) && p.States != nil && p.States[y*p.Cells.Width+x] > 1:
		return InkOf(int(p.States[y*p.Cells.Width+x]))
	case !p.Cells.At(x, y):
		return Empty
	case p.Colors != nil && p.Colors.At(x, y):
		return O
	}
	return X
}

// put sets a cell, which is then of age 0.
func put(p life.Patch, x, y int, ink Ink) {
	p.Cells.Set(x, y, ink.State() == 1)
	if p.States != nil {
		p.States[y*p.Cells.Width+x] = byte(ink.State())
	}
	if p.Colors != nil {
		p.Colors.Set(x, y, ink == O)
	}
	if p.Ages != nil {
		p.Ages[y*p.Cells.Width+x] = 0
	}
}

// each visits the cells of a patch.
func each(p life.Patch, visit func(x, y int)) {
	for y := range p.Cells.Height {
		for x := range p.Cells.Width {
			visit(x, y)
		}
	}
}

func checkSize(size image.Point) error {
	if size.X*size.Y > MaxCells {
		return fmt.Errorf("%dx%d cells are too many to edit at once: the limit is 8192x8192 or as many", size.X, size.Y)
	}
	return nil
}

// modify reads the part of the area that is in the world, and writes it back
// after change has had it. corner is where the patch lies.
func modify(e world.Canvas, area image.Rectangle, change func(p life.Patch, corner image.Point)) error {
	if area = area.Intersect(e.Shape().Bounds()); area.Empty() {
		return nil
	}
	if err := checkSize(area.Size()); err != nil {
		return err
	}
	p := e.Shape().NewPatch(area.Dx(), area.Dy())
	if err := e.Read(p, area.Min); err != nil {
		return err
	}
	change(p, area.Min)
	return e.Write(p, area.Min)
}

// Paint sets every cell of the area.
func Paint(e world.Canvas, area image.Rectangle, ink Ink) error {
	return modify(e, area, func(p life.Patch, _ image.Point) {
		each(p, func(x, y int) { put(p, x, y, ink) })
	})
}

// Crop empties all but an area inside the world, whose cells keep their ages.
func Crop(e world.Canvas, area image.Rectangle) error {
	var fillErr error
	err := modify(e, area, func(life.Patch, image.Point) { fillErr = e.Fill(life.Prob{}) })
	return cmp.Or(fillErr, err)
}

// Invert empties the live and fading cells of the area, and sets the empty ones.
func Invert(e world.Canvas, area image.Rectangle, ink Ink) error {
	return modify(e, area, func(p life.Patch, _ image.Point) {
		each(p, func(x, y int) {
			if inkAt(p, x, y) != Empty {
				put(p, x, y, Empty)
			} else {
				put(p, x, y, ink)
			}
		})
	})
}

// Randomize fills the area at random.
func Randomize(e world.Canvas, area image.Rectangle, density life.Prob, seed uint64) error {
	return modify(e, area, func(p life.Patch, corner image.Point) {
		soup := world.Soup(seed, 0, p.Cells.Bounds().Add(corner), density, e.Shape().TwoColors)
		each(p, func(x, y int) { put(p, x, y, inkAt(soup, x, y)) })
	})
}

// Copy returns the cells, colors and states of an area inside the world.
func Copy(e life.Reader, area image.Rectangle) (life.Patch, error) {
	if err := checkSize(area.Size()); err != nil {
		return life.Patch{}, err
	}
	p := life.Shape{TwoColors: e.Shape().TwoColors, Fading: e.Shape().Fading}.NewPatch(area.Dx(), area.Dy())
	return p, e.Read(p, area.Min)
}
