package pattern

import (
	"fmt"
	"image"
	"iter"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/planes"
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
	e.Live = e.Live.Union(LiveBounds(g).Add(at))
}

// LiveBounds returns the bounding box of a grid's live cells. The bits that pad
// its rows must be zero.
func LiveBounds(g *life.Grid) (live image.Rectangle) {
	for y := range g.Height {
		left := nextBit(g, 0, y, true)
		if left == g.Width {
			continue
		}
		row := g.Row(y)
		last := len(row) - 1
		for row[last] == 0 {
			last--
		}
		live = live.Union(image.Rect(left, y, 8*last+bits.Len8(row[last]), y+1))
	}
	return live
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

// canvas gathers runs, given from the top down, into bands.
type canvas struct {
	area    image.Rectangle // the live cells, in the file's coordinates
	corner  image.Point     // of the box, likewise
	band    life.Patch
	top     int
	painted bool
	put     Put
	job     job
}

// setRuns makes the pattern's cells those that paint adds to a canvas. box and e
// are in the file's coordinates.
func (p *Pattern) setRuns(box image.Rectangle, e Extent, paint func(job, *canvas) error) {
	p.Box, p.extent = box.Size(), &Extent{}
	p.draw = func(job, Put) error { return nil }
	if e.Population == 0 {
		return
	}
	p.extent = &Extent{e.Population, e.Live.Sub(box.Min)}
	layers := life.Shape{TwoColors: p.TwoColors}
	p.draw = func(j job, put Put) error {
		const cellsPerBand = 1 << 22
		rows := min(e.Live.Dy(), max(1, cellsPerBand/e.Live.Dx()))
		c := &canvas{area: e.Live, corner: box.Min, band: layers.NewPatch(e.Live.Dx(), rows), top: e.Live.Min.Y, put: put, job: j}
		if err := paint(job{ctx: j.ctx}, c); err != nil {
			return err
		}
		return c.flush()
	}
}

// bottom returns the first row below the current band.
func (c *canvas) bottom() int { return c.top + c.band.Cells.Height }

// moveTo hands over the current band and starts one at row y.
func (c *canvas) moveTo(y int) error {
	err := c.flush()
	c.top = y
	return err
}

func (c *canvas) add(r run) error {
	if r.x < c.area.Min.X || r.x+r.n > c.area.Max.X || r.y < c.top || r.y >= c.area.Max.Y {
		return errChanged
	}
	if r.y >= c.bottom() {
		if err := c.moveTo(r.y); err != nil {
			return err
		}
	}
	setBits(c.band.Cells.Row(r.y-c.top), r.x-c.area.Min.X, r.n)
	if r.o && c.band.Colors != nil {
		setBits(c.band.Colors.Row(r.y-c.top), r.x-c.area.Min.X, r.n)
	}
	c.painted = true
	return nil
}

func setBits(row []byte, x, n int) {
	for n > 0 {
		part := min(n, 8-x&7)
		row[x>>3] |= byte(1<<part-1) << (x & 7)
		x, n = x+part, n-part
	}
}

func (c *canvas) flush() error {
	if c.painted {
		band := firstRows(c.band, min(c.bottom(), c.area.Max.Y)-c.top)
		if err := c.put(band, image.Pt(c.area.Min.X, c.top).Sub(c.corner)); err != nil {
			return err
		}
		clear(c.band.Cells.Bits)
		if c.band.Colors != nil {
			clear(c.band.Colors.Bits)
		}
		c.painted = false
	}
	return c.job.reached(int64(c.bottom()-c.area.Min.Y), int64(c.area.Dy()))
}

// firstRows returns the top of a patch without ages, sharing its memory.
func firstRows(p life.Patch, rows int) life.Patch {
	cut := func(g *life.Grid) *life.Grid {
		if g == nil {
			return nil
		}
		return &life.Grid{Width: g.Width, Height: rows, Stride: g.Stride, Bits: g.Bits[:rows*g.Stride]}
	}
	return life.Patch{Cells: cut(p.Cells), Colors: cut(p.Colors)}
}
