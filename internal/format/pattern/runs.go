package pattern

import (
	"fmt"
	"image"
	"iter"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// maxCoordinate is far beyond any world, and keeps sums from overflowing.
const maxCoordinate = 1 << 40

var errTooFar = fmt.Errorf("a count or coordinate is above the limit of %d", int64(maxCoordinate))

// run is n cells in a row that are alike, and not empty.
type run struct {
	x, y, n int
	o       bool
	fading  uint8 // their state, from 2 up; 0 if they are alive
}

// as gives the run what a numbered state of a file stands for.
func (r run) as(cell ruletext.Cell, state int) run {
	r.o = cell == ruletext.O
	if cell == ruletext.Fading {
		r.fading = uint8(state)
	}
	return r
}

// add counts a run that overlaps no other.
func (e *Extent) add(r run) {
	if e.Live.Empty() {
		e.Live = image.Rect(r.x, r.y, r.x+r.n, r.y+1)
	}
	if r.fading == 0 {
		e.Population += uint64(r.n)
	} else {
		e.Fading += uint64(r.n)
	}
	e.Live.Min.X, e.Live.Max.X = min(e.Live.Min.X, r.x), max(e.Live.Max.X, r.x+r.n)
	e.Live.Min.Y, e.Live.Max.Y = min(e.Live.Min.Y, r.y), max(e.Live.Max.Y, r.y+1)
}

func (e *Extent) addPatch(p life.Patch, at image.Point) {
	occupied, alive := planes.Occupied(p), p.Cells.Count()
	e.Population += alive
	e.Fading += occupied.Count() - alive
	e.Live = e.Live.Union(planes.LiveBounds(occupied).Add(at))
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
		occupied := planes.Occupied(p)
		for y := range p.Cells.Height {
			for x, end := 0, 0; ; {
				if x == end {
					if x = nextBit(occupied, x, y, true); x == p.Cells.Width {
						break
					}
					end = nextBit(occupied, x, y, false)
				}
				r := run{x: at.X + x, y: at.Y + y, n: end - x}
				if p.Colors != nil || p.States != nil {
					kind := kindAt(p, x, y)
					r.o, r.fading = kind.o, kind.fading
					for r.n = 1; x+r.n < end && kindAt(p, x+r.n, y) == kind; {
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

// kindAt returns a run of no cells that are like this one, which is not empty.
func kindAt(p life.Patch, x, y int) run {
	if !p.Cells.At(x, y) {
		return run{fading: p.States[y*p.Cells.Width+x]}
	}
	return run{o: p.Colors != nil && p.Colors.At(x, y)}
}
