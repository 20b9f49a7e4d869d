package picture_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

func paletteOf(look string) picture.Palette { return picture.MustLook(look).Palette(life.Shape{}) }

func TestALookReadsAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		" Ember ": "ember", "Colour blind": "color-blind", "ember + Trails": "ember+trails", "+trails": "+trails", //nolint:misspell // as some type it
		"trails+trails": "trails", "#102030, #FFEEDD,#a50": "#102030,#ffeedd,#aa5500",
		"000,fff+trails": "#000000,#ffffff+trails",
	} {
		got, err := picture.ParseLook(text)
		if err != nil || got.String() != want || picture.MustLook(want) != got {
			t.Errorf("%q reads as %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestABadLookIsToldWhy(t *testing.T) {
	for text, want := range map[string]string{
		"": "is empty", "embers": "use one of rainbow, ember", "#102030": "2 to 11 colors, not 1",
		"#102030,#ffeegg": `color 2 of the palette is "#ffeegg"`, "#102030,,#fff": "color 2", "#fff,red": "color 2",
		"#10203040,#fff": "color 1", strings.Repeat("#fff,", 11) + "#000": "not 12", "restless+trails": "no trails",
	} {
		if _, err := picture.ParseLook(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAYoungCellIsEasyToSeeInEveryLook(t *testing.T) {
	for _, name := range picture.Names() {
		p := paletteOf(name)
		young, empty := glow(p.X[0])+0.05, glow(p.Empty)+0.05
		if contrast := max(young/empty, empty/young); contrast < 3.5 || name == "rainbow" && contrast < 7 {
			t.Errorf("%s has a contrast of %.1f", name, contrast)
		}
	}
}

func TestTheFirstColorIsTheEmptyCellsAtEveryScale(t *testing.T) {
	shape := life.Shape{Width: 2048, Height: 256}
	e, patch := newWorld(t, shape, "B3/S23"), shape.NewPatch(1, 1)
	patch.Cells.Set(0, 0, true)
	if err := e.Write(patch, image.Point{}); err != nil {
		t.Fatal(err)
	}
	v := picture.View{Area: shape.Bounds(), Palette: paletteOf("#ffffff,#000000")}
	for scale, want := range map[int]uint8{1: 0, 2: 191, 16: 254} {
		v.Scale = scale
		im := render(t, e, v)
		first, next, last := im.RGBAAt(0, 0), im.RGBAAt(1, 0), im.RGBAAt(im.Rect.Dx()-1, im.Rect.Dy()-1)
		if first.G != want || next != v.Palette.Empty || last != v.Palette.Empty {
			t.Errorf("at scale %d the pixels are %v, %v and %v", scale, first, next, last)
		}
	}
}

// expose runs a blinker at (2, 2) and a glider that starts at (10, 10) for 20 steps.
func expose(t *testing.T, look string) *image.RGBA {
	shape := life.Shape{Width: 32, Height: 32}
	e, patch := newWorld(t, shape, "B3/S23"), shape.NewPatch(32, 32)
	for _, cell := range []image.Point{{1, 2}, {2, 2}, {3, 2}, {11, 10}, {12, 11}, {10, 12}, {11, 12}, {12, 12}} {
		patch.Cells.Set(cell.X, cell.Y, true)
	}
	err := e.Write(patch, image.Point{})
	var exposure picture.Exposure
	im, v := image.NewRGBA(shape.Bounds()), picture.View{Area: shape.Bounds(), Scale: 1, Palette: paletteOf(look)}
	for generation := uint64(0); generation <= 20 && err == nil; generation++ {
		if err = exposure.Render(im, e, v, generation); err == nil {
			err = e.Step(1)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return im
}

func TestAGliderLeavesATrailThatFades(t *testing.T) {
	im, empty := expose(t, "plain+trails"), color.RGBA{A: 255}
	near, far := im.RGBAAt(14, 15), im.RGBAAt(11, 12)
	if near.G <= far.G || far == empty || near.G == 255 || im.RGBAAt(20, 20) != empty {
		t.Errorf("the trail has %v and then %v, and ahead lies %v", near, far, im.RGBAAt(20, 20))
	}
}

func TestAGliderIsRestlessAndABlinkerIsNot(t *testing.T) {
	im, frozen := expose(t, "restless"), paletteOf("restless")
	empty, live := picture.RestlessColors()
	for cell, want := range map[image.Point]color.RGBA{
		{1, 2}: frozen.X[0], {2, 1}: frozen.Empty, {17, 17}: live, {14, 15}: empty, {10, 12}: frozen.Empty,
	} {
		if got := im.RGBAAt(cell.X, cell.Y); got != want {
			t.Errorf("%v is %v, want %v", cell, got, want)
		}
	}
}
