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
	// States has each cell's state, row by row; nil means that none is fading. When it is written, Cells says who
	// is alive, and of the others those are fading whose state here is from 2 up and exists under the rule.
	States []byte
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
	if s.Fading > 0 {
		p.States = make([]byte, width*height)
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
	misfits := func(layer []byte) bool { return layer != nil && len(layer) != bounds.Dx()*bounds.Dy() }
	if p.Colors != nil && p.Colors.Bounds() != bounds || misfits(p.Ages) || misfits(p.States) {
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
