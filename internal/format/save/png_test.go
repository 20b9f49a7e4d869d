package save

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"
)

func TestPNGHoldsEveryPixel(t *testing.T) {
	// The rows are all alike with 3 or 11 colors, which divide the width.
	for _, colors := range []int{1, 2, 3, 4, 5, 11, 16, 17, 256, 257, 1000} {
		for _, area := range []image.Rectangle{{Max: frameSize}, image.Rect(3, 2, 11, 9), image.Rect(5, 5, 6, 6)} {
			want := stripes(colors - 1).SubImage(area).(*image.RGBA)
			var file bytes.Buffer
			check(t, writePNG(&file, want))
			decoded, err := png.Decode(&file)
			check(t, err)
			got := image.NewRGBA(area)
			draw.Draw(got, area, decoded, image.Point{}, draw.Src)
			for y := range area.Dy() {
				if decoded.Bounds().Size() != area.Size() || !bytes.Equal(pixelRow(got, y), pixelRow(want, y)) {
					t.Fatalf("with %d colors, row %d of %v differs", colors, y, area)
				}
			}
		}
	}
}
