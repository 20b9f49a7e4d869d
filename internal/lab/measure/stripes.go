package measure

import "math/bits"

// stripeOrder finds the cells that match both neighbors along one axis and
// neither along the other, and scales their share so that chance gives 0.
// Cells on the border are left out, so the edge does not matter.
func stripeOrder(b bitmap, density float64) float64 {
	if b.width < 3 || b.height < 3 {
		return 0
	}
	inner := newBitmap(b.width, 1)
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
	share := float64(striped) / (float64(b.width-2) * float64(b.height-2))
	mixed := density * (1 - density)
	chance := float64(2 * mixed * mixed) // the conversion forbids fusing, which some processors would do
	return (share - chance) / (1 - chance)
}
