package world

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/life"
)

// Bands reads the live cells of an area inside the world a few rows at a time, from the
// top. visit must not keep a band, and its error ends the reading.
func Bands(e life.Reader, area image.Rectangle, visit func(band *life.Grid, corner image.Point) error) error {
	return bands(e, area, 0, visit)
}

// Occupied is Bands for the cells that are alive or fading.
func Occupied(e life.Reader, area image.Rectangle, visit func(band *life.Grid, corner image.Point) error) error {
	return bands(e, area, e.Shape().Fading, visit)
}

func bands(e life.Reader, area image.Rectangle, fading int, visit func(*life.Grid, image.Point) error) error {
	if area.Empty() {
		return nil
	}
	for at, band := range (life.Shape{Width: area.Dx(), Height: area.Dy(), Fading: fading}).Bands() {
		if err := e.Read(band, at.Add(area.Min)); err != nil {
			return err
		}
		if err := visit(planes.Occupied(band), at.Add(area.Min)); err != nil {
			return err
		}
	}
	return nil
}
