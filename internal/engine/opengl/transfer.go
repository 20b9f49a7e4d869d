//go:build cgo

package opengl

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// Read fills dst from the rectangle whose corner is at.
func (e *Engine) Read(dst life.Patch, at image.Point) error {
	area, err := e.shape.Place(dst, at)
	if err != nil || area.Empty() {
		return err
	}
	wanted := e.shape
	wanted.TwoColors, wanted.Ages = wanted.TwoColors && dst.Colors != nil, wanted.Ages && dst.Ages != nil
	s, err := e.fetch(wanted, area)
	if err == nil {
		s.Read(dst, s.corner)
	}
	return err
}

// ReadPlanes is Read for all layers. It goes a band at a time, since all passes through a stage.
func (e *Engine) ReadPlanes(dst planes.Planes, at image.Point) error {
	const cellsPerStage = 1 << 22
	width, height := dst.Cells.Width, dst.Cells.Height
	for top, rows := 0, max(1, cellsPerStage/width); top < height; top += rows {
		band := image.Rect(0, top, width, min(height, top+rows))
		s, err := e.fetch(e.shape, band.Add(at))
		if err != nil {
			return err
		}
		s.CopyTo(dst, band, s.corner)
	}
	return nil
}

func (e *Engine) fetch(layers life.Shape, area image.Rectangle) (stage, error) {
	s := newStage(layers, area)
	err := e.do(func() error {
		e.device.canary.demand()
		return e.transfer(s, store.download)
	})
	s.unpack()
	return s, err
}

// Write replaces the rectangle whose corner is at.
func (e *Engine) Write(src life.Patch, at image.Point) error {
	area, err := e.shape.Place(src, at)
	if err != nil || area.Empty() {
		return err
	}
	s := newStage(e.shape, area)
	return e.do(func() error {
		// Texels that the rectangle only partly covers keep their other cells.
		if s.corner.X != 0 || area.Max.X%texelCells != 0 && area.Max.X != e.shape.Width {
			if err := e.transfer(s, store.download); err != nil {
				return err
			}
			s.unpack()
		}
		s.Write(src, s.corner)
		s.pack()
		return e.transfer(s, store.upload)
	})
}

// stage is the whole texels around a rectangle of cells, in main memory.
type stage struct {
	layered
	texels image.Rectangle
	corner image.Point // of the cells, within the planes
}

func newStage(layers life.Shape, area image.Rectangle) stage {
	texels := image.Rect(area.Min.X/texelCells, area.Min.Y, ceilDiv(area.Max.X, texelCells), area.Max.Y)
	grids := newLayered(layers, func() *life.Grid { return newTexelGrid(texels.Size()) })
	return stage{grids, texels, image.Pt(area.Min.X%texelCells, 0)}
}

// transfer calls move for each of the stage's planes, in each band that it meets.
func (e *Engine) transfer(s stage, move func(s store, layer int, texels image.Rectangle, data []byte) error) error {
	if e.compute() { // all the room first, so that a write is never left half done
		if err := e.device.reserveDense(s.texels.Dx() * min(s.texels.Dy(), e.tallestBand()) * texelBytes); err != nil {
			return err
		}
	}
	for _, b := range e.bands {
		part := s.texels.Intersect(image.Rect(0, b.top, e.texels, b.top+b.rows))
		if part.Empty() {
			continue
		}
		local, skip := part.Sub(image.Pt(0, b.top)), (part.Min.Y-s.texels.Min.Y)*s.Cells.Stride
		var layers []layer
		for i, cells := range s.layers {
			layers = append(layers, layer{b.now, i, cells})
		}
		for i, age := range s.Ages {
			layers = append(layers, layer{b.ages, i, age})
		}
		for _, l := range layers {
			if err := move(l.store, l.index, local, l.plane.Bits[skip:]); err != nil {
				return err
			}
		}
	}
	return nil
}

// layer pairs a layer of a store with its plane in a stage.
type layer struct {
	store store
	index int
	plane *life.Grid
}
