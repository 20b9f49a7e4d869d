package discover

import (
	"context"
	"image"
	"image/color"

	"github.com/lifeplus/lifeplus/internal/lab"
)

// portrait draws frozen cells in blues and restless ones in oranges, the lighter if
// alive. A background that flips at each step thus counts as frozen, and is calm.
func portrait(alive, restless plane) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, alive.side, alive.side))
	for y := range alive.side {
		for x := range alive.side {
			dark, light := color.RGBA{10, 16, 34, 255}, color.RGBA{96, 165, 235, 255}
			if restless.at(x, y) {
				dark, light = color.RGBA{104, 34, 24, 255}, color.RGBA{255, 190, 80, 255}
			}
			if alive.at(x, y) {
				dark = light
			}
			pixels.SetRGBA(x, y, dark)
		}
	}
	return pixels
}

// Portraits returns a picture of each world at the end of a trial, with a pixel for each cell.
func Portraits(ctx context.Context, runner *lab.Runner, t Trial, worlds []World) ([]*image.RGBA, error) {
	return observe(ctx, runner, t, worlds, func(f footage) *image.RGBA { return portrait(f.last(), f.restless()) })
}
