package planes

import (
	"encoding/binary"
	"image"
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// Rows returns some rows of a patch, sharing its memory.
func Rows(p life.Patch, top, bottom int) life.Patch {
	rows := func(g *life.Grid) *life.Grid {
		if g == nil {
			return nil
		}
		// Bits reads on past a row's end, and another goroutine may be writing the next rows.
		own := g.Bits[min(len(g.Bits), top*g.Stride):min(len(g.Bits), bottom*g.Stride)]
		return &life.Grid{Width: g.Width, Height: bottom - top, Stride: g.Stride, Bits: own}
	}
	part := life.Patch{Cells: rows(p.Cells), Colors: rows(p.Colors)}
	if p.Ages != nil {
		part.Ages = p.Ages[top*p.Cells.Width : bottom*p.Cells.Width]
	}
	if p.States != nil {
		part.States = p.States[top*p.Cells.Width : bottom*p.Cells.Width]
	}
	return part
}

// Clear empties every layer of a patch.
func Clear(p life.Patch) {
	clear(p.Ages)
	clear(p.States)
	for _, g := range []*life.Grid{p.Cells, p.Colors} {
		for y := 0; g != nil && y < g.Height; y++ {
			row := g.Row(y)
			clear(row[:g.Width/8])
			if rest := g.Width % 8; rest != 0 {
				row[len(row)-1] &= 0xff << rest
			}
		}
	}
}

// AnySet reports whether a cell is set in an area of the grid.
func AnySet(g *life.Grid, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x += 64 {
			if Bits(g, x, y)<<max(0, x+64-area.Max.X) != 0 {
				return true
			}
		}
	}
	return false
}

// LiveBounds returns the bounding box of a grid's live cells. The bits that pad its rows must be zero.
func LiveBounds(g *life.Grid) (live image.Rectangle) {
	for y := range g.Height {
		row, first := g.Row(y), 0
		for first+8 <= len(row) && binary.LittleEndian.Uint64(row[first:]) == 0 {
			first += 8
		}
		for first < len(row) && row[first] == 0 {
			first++
		}
		if first == len(row) {
			continue
		}
		end := len(row)
		for end-8 > first && binary.LittleEndian.Uint64(row[end-8:]) == 0 {
			end -= 8
		}
		for row[end-1] == 0 {
			end--
		}
		live = live.Union(image.Rect(8*first+bits.TrailingZeros8(row[first]), y, 8*(end-1)+bits.Len8(row[end-1]), y+1))
	}
	return live
}

// Complement returns a new grid that is set where g is not.
func Complement(g *life.Grid) *life.Grid {
	cells := life.NewGrid(g.Width, g.Height)
	for y := range cells.Height {
		row := cells.Row(y)
		for i, bits := range g.Row(y) {
			row[i] = ^bits
		}
	}
	ClearPadding(cells)
	return cells
}

// ClearPadding zeroes the bits past the end of each row.
func ClearPadding(g *life.Grid) {
	for y := 0; y < g.Height && g.Width%8 != 0; y++ {
		g.Row(y)[g.Width/8] &= 1<<(g.Width%8) - 1
	}
}

// Paste copies into dst, at a corner and as far as dst reaches, those layers of src that both have.
func Paste(dst, src life.Patch, at image.Point) {
	dst.Cells.Copy(at, src.Cells, src.Cells.Bounds())
	if dst.Colors != nil && src.Colors != nil {
		dst.Colors.Copy(at, src.Colors, src.Colors.Bounds())
	}
	area := src.Cells.Bounds().Add(at).Intersect(dst.Cells.Bounds())
	for _, layer := range [][2][]byte{{dst.Ages, src.Ages}, {dst.States, src.States}} {
		for y := area.Min.Y; layer[0] != nil && layer[1] != nil && y < area.Max.Y; y++ {
			row := layer[1][(y-at.Y)*src.Cells.Width+area.Min.X-at.X:]
			copy(layer[0][y*dst.Cells.Width:][area.Min.X:area.Max.X], row)
		}
	}
}

// Bytes returns the memory that a patch takes.
func Bytes(p life.Patch) uint64 {
	bytes := len(p.Cells.Bits) + len(p.Ages) + len(p.States)
	if p.Colors != nil {
		bytes += len(p.Colors.Bits)
	}
	return uint64(bytes)
}

// Clone returns a patch with memory of its own.
func Clone(p life.Patch) life.Patch {
	clone := func(g *life.Grid) *life.Grid {
		if g == nil {
			return nil
		}
		own := life.NewGrid(g.Width, g.Height)
		own.Copy(image.Point{}, g, g.Bounds())
		return own
	}
	return life.Patch{Cells: clone(p.Cells), Colors: clone(p.Colors), Ages: slices.Clone(p.Ages), States: slices.Clone(p.States)}
}
