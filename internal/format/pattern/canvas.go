package pattern

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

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
	if e.Live.Empty() {
		return
	}
	p.extent = &Extent{e.Population, e.Fading, e.Live.Sub(box.Min)}
	layers := p.layers()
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
	r.paint(c.band, image.Pt(c.area.Min.X, c.top))
	c.painted = true
	return nil
}

// copyFrom paints all bands from a patch in the file's coordinates.
func (c *canvas) copyFrom(all life.Patch) error {
	for c.top < c.area.Max.Y {
		planes.Paste(c.band, all, image.Pt(-c.area.Min.X, -c.top))
		c.painted = true
		if err := c.moveTo(c.bottom()); err != nil {
			return err
		}
	}
	return nil
}

// paint sets the run's cells in a patch whose corner lies at that place.
func (r run) paint(p life.Patch, corner image.Point) {
	if p.States != nil {
		states := p.States[(r.y-corner.Y)*p.Cells.Width+r.x-corner.X:][:r.n]
		for i := range states {
			states[i] = max(1, r.fading)
		}
	}
	if r.fading > 0 {
		return
	}
	setBits(p.Cells.Row(r.y-corner.Y), r.x-corner.X, r.n)
	if r.o && p.Colors != nil {
		setBits(p.Colors.Row(r.y-corner.Y), r.x-corner.X, r.n)
	}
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
		band := planes.Rows(c.band, 0, min(c.bottom(), c.area.Max.Y)-c.top)
		if err := c.put(band, image.Pt(c.area.Min.X, c.top).Sub(c.corner)); err != nil {
			return err
		}
		planes.Clear(c.band)
		c.painted = false
	}
	return c.job.reached(int64(c.bottom()-c.area.Min.Y), int64(c.area.Dy()))
}
