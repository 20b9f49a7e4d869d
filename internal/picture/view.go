package picture

import (
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// ExactScale is the largest scale at which a pixel averages all its cells.
const ExactScale = 16

// View is a part of a world at one pixel for each Scale × Scale cells. Scales
// are whole, since pixels that hold unequal numbers of cells beat against
// stripes. To zoom in, magnify a view of scale 1.
type View struct {
	Area    image.Rectangle // cells; the last pixels may hold fewer than the others
	Scale   int
	Palette Palette
	// Reveal makes a pixel with any live or fading cell in it plainly visible, at any scale, and
	// brighter the more it has. Otherwise a pixel is the mean of its cells.
	Reveal bool
}

// CellsOf returns the cells of a pixel.
func (v View) CellsOf(pixel image.Point) image.Rectangle {
	return image.Rect(0, 0, v.Scale, v.Scale).Add(pixel.Mul(v.Scale).Add(v.Area.Min)).Intersect(v.Area)
}

// Size returns the view's size in pixels.
func (v View) Size() image.Point {
	return image.Pt((v.Area.Dx()+v.Scale-1)/v.Scale, (v.Area.Dy()+v.Scale-1)/v.Scale)
}

// Validate reports a view that is empty or reaches outside the world.
func (v View) Validate(shape life.Shape) error {
	if v.Scale < 1 || v.Area.Empty() || !v.Area.In(shape.Bounds()) {
		return fmt.Errorf("cannot show %v at scale %d of a %dx%d world", v.Area, v.Scale, shape.Width, shape.Height)
	}
	return nil
}

// Beyond ExactScale a pixel averages this many blocks of this size. Even sides
// let a block average stripes and checkers one cell wide without noise.
const (
	sampleBlocks = 4
	sampleWidth  = 8
	sampleHeight = 2
)

// sample returns block i of the pixel that covers cells: one in each quarter,
// at a place that depends only on where the pixel lies in the world.
// view.glsl does the same.
func sample(cells image.Rectangle, i int) image.Rectangle {
	h := uint32(cells.Min.X)*0x9E3779B1 + uint32(cells.Min.Y)*0x85EBCA77 + uint32(i)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	h ^= h >> 15
	place := func(size, block, half int, jitter uint32) int {
		room := max(size-block, 0)
		return half*(room/2) + int(jitter%uint32(room-room/2+1))
	}
	corner := cells.Min.Add(image.Pt(place(cells.Dx(), sampleWidth, i&1, h&0xffff), place(cells.Dy(), sampleHeight, i>>1, h>>16)))
	return image.Rectangle{corner, corner.Add(image.Pt(sampleWidth, sampleHeight))}.Intersect(cells)
}
