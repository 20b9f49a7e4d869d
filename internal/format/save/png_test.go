package save

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

func inOneStrip(picture *image.RGBA) strips {
	return func(yield func(*image.RGBA, error) bool) { yield(picture, nil) }
}

func TestAPictureInStripsIsThePictureInOne(t *testing.T) {
	e, err := machine.NewHost(machine.Options{}).Open(engine.CPU,
		life.Shape{Width: 600, Height: 500, Ages: true}, engine.Plain(life.Conway(), 1))
	check(t, err)
	defer e.Close()
	check(t, e.Fill(life.MustProb("0.4")))
	check(t, e.Step(40))
	// The scales above 1 have over 256 colors.
	for _, c := range []struct{ scale, zoom int }{{1, 1}, {1, 3}, {7, 1}, {19, 2}} {
		frame := Frame{View: picture.View{Area: image.Rect(5, 3, 590, 499), Scale: c.scale, Palette: picture.Rainbow()}, Zoom: c.zoom}
		whole, err := frame.Of(e)
		check(t, err)
		var want, got bytes.Buffer
		check(t, writePNG(&want, frame.Size(), inOneStrip(whole)))
		check(t, writePNG(&got, frame.Size(), frame.strips(e, 500)))
		if !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("%+v: the files differ", c)
		}
	}
}

func TestPNGHoldsEveryPixel(t *testing.T) {
	// The rows are all alike with 3 or 11 colors, which divide the width.
	for _, colors := range []int{1, 2, 3, 4, 5, 11, 16, 17, 256, 257, 1000} {
		for _, area := range []image.Rectangle{{Max: frameSize}, image.Rect(3, 2, 11, 9), image.Rect(5, 5, 6, 6)} {
			want := stripes(colors - 1).SubImage(area).(*image.RGBA)
			var file bytes.Buffer
			check(t, writePNG(&file, area.Size(), inOneStrip(want)))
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
