package measure

import (
	"math"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// Symmetric reports whether a rule treats live and empty cells alike: swapping
// them all gives a cell the opposite chance.
func Symmetric(r life.Rule) bool {
	if r.States() > 2 {
		return false
	}
	const rounding = 2 // of the two thresholds, which formulas may give
	for around := range 256 {
		born := r.ChanceAmid(false, uint8(around)).Threshold()
		survives := r.ChanceAmid(true, ^uint8(around)).Threshold()
		if sum := born + survives; sum+rounding < 1<<32 || sum > 1<<32+rounding {
			return false
		}
	}
	return true
}

// unlikePairs counts the cells that share a side and differ.
func unlikePairs(b Bitmap) uint64 {
	unlike := 0
	for y := range b.height {
		row := b.row(y)
		for i, cells := range row {
			east := cells >> 1
			if i+1 < len(row) {
				east |= row[i+1] << 63
			}
			if unlike += bits.OnesCount64(cells ^ east); y > 0 {
				unlike += bits.OnesCount64(cells ^ b.row(y - 1)[i])
			}
		}
		if b.At(b.width-1, y) {
			unlike-- // it was compared with what lies past the row's end
		}
	}
	return uint64(unlike)
}

// neighborCorrelation is that of cells which share a side, of which so many are marked. Shuffled cells have 0.
func neighborCorrelation(unlike, marked uint64, shape life.Shape) float64 {
	cells := float64(shape.Cells())
	share, pairs := float64(marked)/cells, 2*cells-float64(shape.Width+shape.Height)
	return 1 - float64(unlike)/(pairs*2*share*(1-share))
}

// huddles reports whether the marked cells lie together clearly more than by chance.
func huddles(unlike, marked uint64, shape life.Shape) bool {
	const least, errors = 0.1, 4
	return neighborCorrelation(unlike, marked, shape) >= max(least, errors/math.Sqrt(2*float64(shape.Cells())))
}
