package planes

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// Rows returns some rows of a patch, sharing its memory.
func Rows(p life.Patch, top, bottom int) life.Patch {
	rows := func(g *life.Grid) *life.Grid {
		if g == nil {
			return nil
		}
		return &life.Grid{Width: g.Width, Height: bottom - top, Stride: g.Stride, Bits: g.Bits[min(len(g.Bits), top*g.Stride):]}
	}
	part := life.Patch{Cells: rows(p.Cells), Colors: rows(p.Colors)}
	if p.Ages != nil {
		part.Ages = p.Ages[top*p.Cells.Width : bottom*p.Cells.Width]
	}
	return part
}

// Clear empties every layer of a patch.
func Clear(p life.Patch) {
	clear(p.Ages)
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
