package life

import (
	"errors"
	"fmt"
	"image"
)

// Patch is a rectangle of a world, as engines read and write it.
type Patch struct {
	Cells  *Grid  // set for a live cell
	Colors *Grid  // set for a live o; nil means all x
	Ages   []byte // one for each cell, row by row, 0 for an empty cell; nil means all 0
}

// NewPatch returns an empty patch with the layers that a world of this shape has.
func (s Shape) NewPatch(width, height int) Patch {
	p := Patch{Cells: NewGrid(width, height)}
	if s.TwoColors {
		p.Colors = NewGrid(width, height)
	}
	if s.Ages {
		p.Ages = make([]byte, width*height)
	}
	return p
}

// Place returns the rectangle that p covers with its corner on at, or an error
// if its layers are malformed or it does not lie inside the world.
func (s Shape) Place(p Patch, at image.Point) (image.Rectangle, error) {
	if p.Cells == nil {
		return image.Rectangle{}, errors.New("patch has no cells")
	}
	bounds := p.Cells.Bounds()
	if p.Colors != nil && p.Colors.Bounds() != bounds || p.Ages != nil && len(p.Ages) != bounds.Dx()*bounds.Dy() {
		return image.Rectangle{}, errors.New("patch has layers of different sizes")
	}
	if !p.Cells.whole() || p.Colors != nil && !p.Colors.whole() {
		return image.Rectangle{}, errors.New("patch has a grid whose Stride or Bits is too short for its size: use NewGrid")
	}
	if bounds = bounds.Add(at); !bounds.In(s.Bounds()) {
		return image.Rectangle{}, fmt.Errorf("patch %v lies outside the %dx%d world", bounds, s.Width, s.Height)
	}
	return bounds, nil
}
