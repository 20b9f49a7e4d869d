package world

import (
	"encoding/binary"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// Soup returns the cells that a random fill with this seed and generation would put in area,
// which must not have negative coordinates.
func Soup(seed, generation uint64, area image.Rectangle, density life.Prob, twoColors bool) life.Patch {
	soup := life.Shape{TwoColors: twoColors}.NewPatch(area.Dx(), area.Dy())
	first, columns := area.Min.X/32, (area.Max.X+31)/32-area.Min.X/32
	row := life.NewGrid(32*columns, 2) // cells above colors
	lives := life.Noise{Seed: seed, Generation: generation, Stream: life.StreamFill}
	colors := life.Noise{Seed: seed, Generation: generation, Stream: life.StreamFillColor}
	wanted := image.Rect(0, 0, area.Dx(), 1).Add(image.Pt(area.Min.X%32, 0))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i := range columns {
			alive := lives.Below(first+i, y, density)
			binary.LittleEndian.PutUint32(row.Row(0)[4*i:], alive)
			if twoColors {
				binary.LittleEndian.PutUint32(row.Row(1)[4*i:], alive&colors.Block(first+i, y, 0)[0])
			}
		}
		to := image.Pt(0, y-area.Min.Y)
		soup.Cells.Copy(to, row, wanted)
		if twoColors {
			soup.Colors.Copy(to, row, wanted.Add(image.Pt(0, 1)))
		}
	}
	return soup
}

// Middle returns the rectangle of that size in the middle of a world, cut to fit.
func Middle(shape life.Shape, size image.Point) image.Rectangle {
	corner := image.Pt(shape.Width/2-size.X/2, shape.Height/2-size.Y/2)
	return image.Rectangle{corner, corner.Add(size)}.Intersect(shape.Bounds())
}

// Surround makes all cells of a world like one, alive or fading, but for those in a rectangle of that size in its middle.
func Surround(dst Canvas, cell life.Patch, size image.Point) error {
	shape := dst.Shape()
	hole := Middle(shape, size)
	for at, band := range shape.Bands() {
		if cell.Cells.At(0, 0) {
			band.Cells = planes.Complement(band.Cells)
		}
		if shape.TwoColors && cell.Colors.At(0, 0) {
			band.Colors = band.Cells
		}
		for i := range band.Ages {
			band.Ages[i] = cell.Ages[0]
		}
		inside := hole.Sub(at).Intersect(band.Cells.Bounds())
		for i := range band.States {
			band.States[i] = cell.States[0]
		}
		for y := inside.Min.Y; y < inside.Max.Y && band.States != nil; y++ {
			clear(band.States[y*shape.Width:][inside.Min.X:inside.Max.X])
		}
		empty := life.NewGrid(inside.Dx(), inside.Dy())
		band.Cells.Copy(inside.Min, empty, empty.Bounds())
		if err := dst.Write(band, at); err != nil {
			return err
		}
	}
	return nil
}
