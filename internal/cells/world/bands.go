package world

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// Bands reads the cells of an area inside the world a few rows at a time, from the
// top. visit must not keep a band, and its error ends the reading.
func Bands(e life.Reader, area image.Rectangle, visit func(band *life.Grid, corner image.Point) error) error {
	if area.Empty() {
		return nil
	}
	for at, band := range (life.Shape{Width: area.Dx(), Height: area.Dy()}).Bands() {
		if err := e.Read(band, at.Add(area.Min)); err != nil {
			return err
		}
		if err := visit(band.Cells, at.Add(area.Min)); err != nil {
			return err
		}
	}
	return nil
}
