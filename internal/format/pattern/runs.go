package pattern

import (
	"fmt"
	"image"
	"iter"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// maxCoordinate is far beyond any world, and keeps sums from overflowing.
const maxCoordinate = 1 << 40

var errTooFar = fmt.Errorf("a count or coordinate is above the limit of %d", int64(maxCoordinate))

// run is n live cells in a row, all of one color.
type run struct {
	x, y, n int
	o       bool
}

// add counts a run that overlaps no other.
func (e *Extent) add(r run) {
	if e.Population == 0 {
		e.Live = image.Rect(r.x, r.y, r.x+r.n, r.y+1)
	}
	e.Population += uint64(r.n)
	e.Live.Min.X, e.Live.Max.X = min(e.Live.Min.X, r.x), max(e.Live.Max.X, r.x+r.n)
	e.Live.Min.Y, e.Live.Max.Y = min(e.Live.Min.Y, r.y), max(e.Live.Max.Y, r.y+1)
}

func (e *Extent) addGrid(g *life.Grid, at image.Point) {
	e.Population += g.Count()
	e.Live = e.Live.Union(planes.LiveBounds(g).Add(at))
}

// nextBit returns the first column from x on whose bit in row y is as wanted,
// or the grid's width.
func nextBit(g *life.Grid, x, y int, set bool) int {
	for ; x < g.Width; x += 64 {
		word := planes.Bits(g, x, y)
		if !set {
			word = ^word
		}
		if word != 0 {
			return min(x+bits.TrailingZeros64(word), g.Width)
		}
	}
	return g.Width
}

// runsOf yields the runs of a patch in reading order.
func runsOf(p life.Patch, at image.Point) iter.Seq[run] {
	return func(yield func(run) bool) {
		for y := range p.Cells.Height {
			for x, end := 0, 0; ; {
				if x == end {
					if x = nextBit(p.Cells, x, y, true); x == p.Cells.Width {
						break
					}
					end = nextBit(p.Cells, x, y, false)
				}
				r := run{x: at.X + x, y: at.Y + y, n: end - x}
				if p.Colors != nil {
					r.o = p.Colors.At(x, y)
					for r.n = 1; x+r.n < end && p.Colors.At(x+r.n, y) == r.o; {
						r.n++
					}
				}
				if !yield(r) {
					return
				}
				x += r.n
			}
		}
	}
}
