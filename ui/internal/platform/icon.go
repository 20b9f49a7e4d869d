//go:build cgo && !nogui

package platform

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/lifeplus/lifeplus/internal/picture"
)

// icon returns the glider of packaging/lifeplus.svg, for desktops that lack that file.
func icon() image.Image {
	pixels, colors := image.NewNRGBA(image.Rect(0, 0, 64, 64)), picture.Rainbow().X
	fill := func(r image.Rectangle, c color.RGBA) {
		draw.Draw(pixels, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	fill(pixels.Rect.Inset(2), color.RGBA{16, 16, 20, 255})
	for ageClass, cell := range map[int]image.Point{0: {1, 0}, 2: {2, 1}, 4: {2, 2}, 7: {1, 2}, 9: {0, 2}} {
		fill(image.Rect(9, 9, 23, 23).Add(cell.Mul(16)), colors[ageClass])
	}
	return pixels
}
