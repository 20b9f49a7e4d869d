package world

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// Source is a world that can be copied quickly.
type Source interface {
	life.Reader
	// Population returns the number of live cells.
	Population() (uint64, error)
	// Lived returns rectangles, which do not overlap, outside of which no cell is alive or fading.
	// That may be the whole world.
	Lived() []image.Rectangle
	// ReadPlanes is Read for all the world's layers, in the form that engines keep.
	ReadPlanes(dst planes.Planes, at image.Point) error
}

// StripRows is the most rows of a box.
const StripRows = 64

// Boxes visits small rectangles, which do not overlap, around all the cells in some areas that are alive or fading.
func Boxes(src life.Reader, areas []image.Rectangle, visit func(box image.Rectangle) error) error {
	for _, area := range areas {
		err := Occupied(src, area, func(band *life.Grid, corner image.Point) error {
			for top := 0; top < band.Height; top += StripRows {
				strip := planes.Rows(life.Patch{Cells: band}, top, min(top+StripRows, band.Height)).Cells
				for _, box := range clusters(strip) {
					if err := visit(box.Add(corner.Add(image.Pt(0, top)))); err != nil {
						return err
					}
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// clusters cuts a strip wherever a whole word's columns are empty.
func clusters(strip *life.Grid) (boxes []image.Rectangle) {
	var box image.Rectangle
	for x := 0; x < strip.Width || !box.Empty(); x += 64 {
		width := min(64, strip.Width-x)
		empty := func(y int) bool { return width <= 0 || planes.Bits(strip, x, y)<<(64-width) == 0 }
		top, bottom := 0, strip.Height
		for top < bottom && empty(top) {
			top++
		}
		for top < bottom && empty(bottom-1) {
			bottom--
		}
		if top < bottom {
			box = box.Union(image.Rect(x, top, x+width, bottom))
		} else if !box.Empty() {
			boxes, box = append(boxes, box), image.Rectangle{}
		}
	}
	return boxes
}
