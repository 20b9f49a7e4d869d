package cpu

import (
	"cmp"
	"image"
	"runtime"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// extent returns an area outside of which the world is empty, and was a step ago.
func (e *Engine) extent() image.Rectangle {
	if e.tiles == nil {
		return e.Bounds()
	}
	return e.tiles.extent.Intersect(e.Bounds())
}

// Lived returns the tiles that have been used, joined into strips.
func (e *Engine) Lived() (areas []image.Rectangle) {
	if !e.tiled {
		return []image.Rectangle{e.Bounds()}
	}
	t := e.tiles
	columns, strip := make([]image.Rectangle, t.across+1), 0 // the last stays empty
	join := func() {
		var area image.Rectangle
		for _, used := range columns {
			if area = area.Union(used); used.Empty() && !area.Empty() {
				areas, area = append(areas, area.Intersect(e.Bounds())), image.Rectangle{}
			}
		}
		clear(columns)
	}
	for tile := range t.used.all {
		column, row := tile%t.across, tile/t.across
		if next := row * tileRows / world.StripRows; next != strip {
			join()
			strip = next
		}
		columns[column] = columns[column].Union(t.cellsOf(column, row, 1))
	}
	join()
	return areas
}

// ReadPlanes fills dst from the rectangle whose corner is at.
func (e *Engine) ReadPlanes(dst planes.Planes, at image.Point) error {
	defer runtime.KeepAlive(e)
	if err := e.usable(); err != nil {
		return err
	}
	if err := e.catchUp(dst.Cells.Bounds().Add(at)); err != nil {
		return err
	}
	e.planes().CopyTo(dst, dst.Cells.Bounds(), at)
	return nil
}

// Read fills dst from the rectangle whose corner is at.
func (e *Engine) Read(dst life.Patch, at image.Point) error {
	defer runtime.KeepAlive(e)
	area, err := e.Place(dst, at)
	if err := cmp.Or(e.usable(), err); err != nil || area.Empty() {
		return err
	}
	used := e.extent().Intersect(area)
	if dst.Ages != nil {
		if err := e.catchUp(used); err != nil {
			return err
		}
	}
	top, bottom := max(0, used.Min.Y-at.Y), max(0, used.Max.Y-at.Y)
	planes.Clear(planes.Rows(dst, 0, top))
	e.planes().Read(planes.Rows(dst, top, bottom), at.Add(image.Pt(0, top)))
	planes.Clear(planes.Rows(dst, bottom, area.Dy()))
	return nil
}

// Write replaces the rectangle whose corner is at.
func (e *Engine) Write(src life.Patch, at image.Point) error {
	defer runtime.KeepAlive(e)
	area, err := e.Place(src, at)
	if err := cmp.Or(e.usable(), err); err != nil || area.Empty() {
		return err
	}
	if err := e.catchUp(area); err != nil {
		return err
	}
	e.settled = false
	if !e.tiled {
		e.writeRows(src, at)
		return nil
	}
	if crowded := area.Dx() == e.Width && area.Dy() > 1 && src.Cells.Count() > uint64(area.Dx()*area.Dy()/32); crowded {
		e.block.PreferHugePages()
	}
	for top := area.Min.Y; top < area.Max.Y; top = (top/tileRows + 1) * tileRows {
		bottom := min(area.Max.Y, (top/tileRows+1)*tileRows)
		strip := planes.Rows(src, top-at.Y, bottom-at.Y)
		if e.disturbBy(planes.Occupied(strip), image.Pt(at.X, top)) {
			e.writeRows(strip, image.Pt(at.X, top))
		}
	}
	return nil
}

// disturbBy wakes the tiles of one row that new cells may change, and reports
// whether there are any. Emptiness changes no tile that has never been used.
func (e *Engine) disturbBy(cells *life.Grid, at image.Point) (changes bool) {
	t, area := e.tiles, cells.Bounds().Add(at)
	for tile := range t.within(area) {
		column, row := tile%t.across, tile/t.across
		if !t.used.has(tile) && !planes.AnySet(cells, t.cellsOf(column, row, 1).Intersect(area).Sub(at)) {
			continue
		}
		changes = true
		t.use(column, row)
		t.disturb(tile)
		t.counts.stale.add(tile)
		t.each[tile].awakeAt, t.each[tile].agedAt = e.steps, e.steps
	}
	return changes
}

func (e *Engine) writeRows(src life.Patch, at image.Point) {
	e.planes().Write(src, at)
	bottom := at.Y + src.Cells.Height
	e.now.each(func(p plane) {
		e.setSides(p, at.Y, bottom)
		if at.Y == 0 || bottom == e.Height {
			e.setGhostRows(p)
		}
	})
}

// Render draws a view straight from the engine's memory, and what is empty without looking.
func (e *Engine) Render(dst *image.RGBA, v picture.View) error {
	defer runtime.KeepAlive(e)
	if err := e.usable(); err != nil {
		return err
	}
	if err := e.catchUp(v.Area); err != nil {
		return err
	}
	picture.RenderWithin(dst, v, picture.Source{Planes: e.planes(), Previous: e.grid(e.old.cells)}, e.extent())
	return nil
}
