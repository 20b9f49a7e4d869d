package session

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// Sample counts cells by arrangement, which engines do not.
type Sample struct {
	Cells [life.AllEntries]uint64 // 0 for the entries by count
	Of    uint64                  // the cells that were looked at
}

// A world of more than mostSampled cells is looked at through a square of tiles.
const (
	tiles, tileSide = 8, 128
	mostSampled     = 1 << 21
)

// sampleOf counts all of a world that has no more than so many cells, and a part of any other.
func sampleOf(e engine.Engine, most uint64) (s Sample, err error) {
	shape := e.Shape()
	layers := life.Shape{Fading: shape.Fading}
	if shape.Cells() <= most {
		all := layers.NewPatch(shape.Width, shape.Height)
		if err := e.Read(all, image.Point{}); err != nil {
			return s, err
		}
		s.addInside(all)
		s.addRim(shape, all)
		return s, nil
	}
	tile := layers.NewPatch(min(tileSide, shape.Width), min(tileSide, shape.Height))
	room := shape.Bounds().Max.Sub(tile.Cells.Bounds().Max)
	for i := range tiles * tiles {
		corner := image.Pt(room.X*(2*(i%tiles)+1), room.Y*(2*(i/tiles)+1)).Div(2 * tiles)
		if err := e.Read(tile, corner); err != nil {
			return s, err
		}
		s.addInside(tile)
	}
	return s, nil
}

// addInside counts the cells whose neighbors all lie in the patch.
func (s *Sample) addInside(p life.Patch) {
	grid := p.Cells
	var squares [512]uint64 // by three columns of three cells, the top left in the lowest bit
	for y := 1; y < grid.Height-1; y++ {
		above, row, below, square := grid.Row(y-1), grid.Row(y), grid.Row(y+1), 0
		for x := range grid.Width {
			i, bit := x>>3, x&7
			square = square>>3 | int(above[i]>>bit&1|row[i]>>bit&1<<1|below[i]>>bit&1<<2)<<6
			if x >= 2 && !s.addIfFading(p, x-1, y) {
				squares[square]++
			}
		}
	}
	for square, cells := range squares {
		alive := func(x, y int) bool { return square>>(3*x+y)&1 != 0 }
		s.add(life.Shape{Width: 3, Height: 3}, image.Pt(1, 1), alive, cells)
	}
}

// addRim counts a whole world's other cells.
func (s *Sample) addRim(shape life.Shape, all life.Patch) {
	for y := range shape.Height {
		stride := max(1, shape.Width-1)
		if y == 0 || y == shape.Height-1 {
			stride = 1
		}
		for x := 0; x < shape.Width; x += stride {
			if !s.addIfFading(all, x, y) {
				s.add(shape, image.Pt(x, y), all.Cells.At, 1)
			}
		}
	}
}

func (s *Sample) addIfFading(p life.Patch, x, y int) (fading bool) {
	if p.States == nil || p.States[y*p.Cells.Width+x] < 2 {
		return false
	}
	s.Cells[life.Fading]++
	s.Of++
	return true
}

func (s *Sample) add(shape life.Shape, cell image.Point, alive func(x, y int) bool, cells uint64) {
	s.Cells[life.ArrangementOf(alive(cell.X, cell.Y), life.Around(shape, cell, alive))] += cells
	s.Of += cells
}
