package discover

import (
	"context"
	"image"
	"image/color"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// portrait draws frozen cells in blues and restless ones in oranges, the lighter if
// alive. A background that flips at each step thus counts as frozen, and is calm.
func portrait(side int, alive, restless measure.Bitmap) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			dark, light := color.RGBA{10, 16, 34, 255}, color.RGBA{96, 165, 235, 255}
			if restless.At(x, y) {
				dark, light = color.RGBA{104, 34, 24, 255}, color.RGBA{255, 190, 80, 255}
			}
			if alive.At(x, y) {
				dark = light
			}
			pixels.SetRGBA(x, y, dark)
		}
	}
	return pixels
}

// Portraits returns a picture of each world at the end of a trial, with a pixel for each cell.
func Portraits(ctx context.Context, runner *lab.Runner, t Trial, worlds []World) ([]*image.RGBA, error) {
	return observe(ctx, runner, t, worlds, func(f footage) *image.RGBA {
		return portrait(t.Side, f.Last(), f.Restless())
	})
}
