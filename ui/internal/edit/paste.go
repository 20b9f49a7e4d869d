package edit

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/life"
)

// Mode is how a clip's cells meet the world's.
type Mode int

// The modes.
const (
	Over    Mode = iota // its live and fading cells are set, and the rest is left
	Replace             // all of its cells are set
	Holes               // its live cells are emptied, and the rest is left
)

// Clip is cells to put into a world.
type Clip struct {
	life.Patch
	Mode Mode
	Ink  Ink // of its live cells, if it has no colors
}

// Size returns the clip's size.
func (c Clip) Size() image.Point { return c.Cells.Bounds().Max }

// Corners returns where a clip's corner lands when it is put at a place: on a
// torus, once for each piece that wraps around.
func Corners(shape life.Shape, size, at image.Point) (corners []image.Point) {
	if shape.Edge != life.Torus {
		return []image.Point{at}
	}
	at = at.Mod(shape.Bounds())
	for _, wrap := range []image.Point{{}, {shape.Width, 0}, {0, shape.Height}, {shape.Width, shape.Height}} {
		if corner := at.Sub(wrap); shape.Bounds().Overlaps(image.Rectangle{corner, corner.Add(size)}) {
			corners = append(corners, corner)
		}
	}
	return corners
}

// Paste puts the clip's corner on a cell. What passes the edge wraps around a
// torus, and is otherwise left out.
func (c Clip) Paste(e world.Canvas, at image.Point) error {
	for _, origin := range Corners(e.Shape(), c.Size(), at) {
		err := modify(e, c.Cells.Bounds().Add(origin), func(p life.Patch, corner image.Point) {
			shift := corner.Sub(origin)
			each(p, func(x, y int) {
				switch ink := inkAt(c.Patch, x+shift.X, y+shift.Y); {
				case ink == Empty && c.Mode != Replace:
				case ink == Empty || c.Mode == Holes:
					put(p, x, y, Empty)
				case c.Colors == nil && ink == X:
					put(p, x, y, c.Ink)
				default:
					put(p, x, y, ink)
				}
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Turn is a rotation or a reflection.
type Turn int

// The turns.
const (
	Clockwise Turn = iota
	Anticlockwise
	LeftRight
	TopBottom
)

// Size returns the size of a rectangle after the turn.
func (t Turn) Size(size image.Point) image.Point {
	if t == Clockwise || t == Anticlockwise {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// Turned returns a copy of the clip after a turn.
func (c Clip) Turned(t Turn) Clip {
	old, last, size := c.Patch, c.Size().Sub(image.Pt(1, 1)), t.Size(c.Size())
	c.Patch = life.Shape{TwoColors: old.Colors != nil, Fading: min(1, len(old.States))}.NewPatch(size.X, size.Y)
	each(old, func(x, y int) {
		to := [...]image.Point{Clockwise: {last.Y - y, x}, Anticlockwise: {y, last.X - x}, LeftRight: {last.X - x, y}, TopBottom: {x, last.Y - y}}[t]
		put(c.Patch, to.X, to.Y, inkAt(old, x, y))
	})
	return c
}
