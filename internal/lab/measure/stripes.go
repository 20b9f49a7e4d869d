package measure

import (
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// stripedCells counts those that match both neighbors along one axis and neither
// along the other. Cells on the border are left out, so the edge does not matter.
func stripedCells(b Bitmap) uint64 {
	if b.width < 3 || b.height < 3 {
		return 0
	}
	inner := NewBitmap(b.width, 1)
	for i := range inner.words {
		inner.words[i] = ^uint64(0)
	}
	inner.trim()
	inner.unset(0, 0)
	inner.unset(b.width-1, 0)

	striped := 0
	for y := 1; y < b.height-1; y++ {
		above, row, below := b.row(y-1), b.row(y), b.row(y+1)
		for i, cells := range row {
			west, east := cells<<1, cells>>1
			if i > 0 {
				west |= row[i-1] >> 63
			}
			if i+1 < len(row) {
				east |= row[i+1] << 63
			}
			// Opposite neighbors agree and the two pairs do not, so the cell matches just one.
			striped += bits.OnesCount64(inner.words[i] &^ (west ^ east) &^ (above[i] ^ below[i]) & (west ^ above[i]))
		}
	}
	return uint64(striped)
}

// stripeOrder scales their share so that chance gives 0.
func stripeOrder(striped uint64, shape life.Shape, density float64) float64 {
	if shape.Width < 3 || shape.Height < 3 {
		return 0
	}
	share := float64(striped) / (float64(shape.Width-2) * float64(shape.Height-2))
	mixed := density * (1 - density)
	chance := float64(2 * mixed * mixed) // the conversion forbids fusing, which some processors would do
	return (share - chance) / (1 - chance)
}

// StripesOf returns the measure Stripes of some cells: 0 for random ones, and 1 for stripes one cell wide.
func StripesOf(cells *life.Grid) float64 {
	b := BitmapOf(cells, cells.Height, 0)
	return stripeOrder(stripedCells(b), life.Shape{Width: b.width, Height: b.height}, float64(b.Count())/b.cells())
}
