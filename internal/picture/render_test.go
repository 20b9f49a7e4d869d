package picture_test

import (
	"errors"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

func render(t *testing.T, e engine.Engine, v picture.View) *image.RGBA {
	t.Helper()
	im, err := picture.Of(e, v)
	if err != nil {
		t.Fatal(err)
	}
	return im
}

func newWorld(t *testing.T, shape life.Shape, rule string) engine.Engine {
	e, err := cpu.New(shape, engine.Plain(life.MustRule(rule), 1), cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e
}

func TestAPixelIsTheExactMeanOfItsCells(t *testing.T) {
	shape := life.Shape{Width: 150, Height: 70, Ages: true, TwoColors: true}
	e := newWorld(t, shape, "B3/S23,0145678=0.6")
	before, now := shape.NewPatch(150, 70), shape.NewPatch(150, 70)
	if err := errors.Join(e.Fill(life.MustProb("0.4")), e.Step(270), e.Read(before, image.Point{}), e.Step(1), e.Read(now, image.Point{})); err != nil {
		t.Fatal(err)
	}
	v := picture.View{Area: image.Rect(3, 2, 149, 69), Palette: picture.Rainbow()}
	v.Palette.Died = color.RGBA{R: 90}
	for i := range v.Palette.O {
		v.Palette.O[i].R = uint8(20 * i)
	}
	red := func(x, y int) uint8 {
		switch class := picture.AgeClass(now.Ages[y*150+x]); {
		case now.Colors.At(x, y):
			return v.Palette.O[class].R
		case now.Cells.At(x, y):
			return v.Palette.X[class].R
		case before.Cells.At(x, y):
			return v.Palette.Died.R
		}
		return 0
	}
	for v.Scale = 1; v.Scale <= picture.ExactScale; v.Scale++ {
		im := render(t, e, v)
		for i := range len(im.Pix) / 4 {
			corner := image.Pt(i%im.Rect.Dx(), i/im.Rect.Dx()).Mul(v.Scale).Add(v.Area.Min)
			cells, sum := image.Rect(0, 0, v.Scale, v.Scale).Add(corner).Intersect(v.Area), 0.0
			for k := range cells.Dx() * cells.Dy() {
				sum += float64(red(corner.X+k%cells.Dx(), corner.Y+k/cells.Dx()))
			}
			if want := math.Round(sum / float64(cells.Dx()*cells.Dy())); float64(im.Pix[4*i]) != want {
				t.Fatalf("scale %d, cells %v: red is %d, want %v", v.Scale, cells, im.Pix[4*i], want)
			}
		}
	}
}

// Stripes as wide as a pixel would make a regular sample all black or all bright.
func TestSamplesDoNotBeatAgainstStripes(t *testing.T) {
	const scale, side = 32, 32 * 40
	e := newWorld(t, life.Shape{Width: side, Height: side}, "B3/S23")
	for _, period := range []int{2, scale} {
		stripes := life.NewGrid(side, side)
		for i := range side * side {
			stripes.Set(i%side, i/side, i/side%period < period/4+1)
		}
		if err := e.Write(life.Patch{Cells: stripes}, image.Point{}); err != nil {
			t.Fatal(err)
		}
		im := render(t, e, picture.View{Area: stripes.Bounds(), Scale: scale, Palette: picture.Rainbow()})
		want := 255 * float64(stripes.Count()) / (side * side)
		for y := range 40 {
			mean := 0.0
			for x := range 40 {
				mean += float64(im.RGBAAt(x, y).B) / 40
			}
			if math.Abs(mean-want) > 30 {
				t.Errorf("period %d: row %d has a mean blue of %.0f, want about %.0f", period, y, mean, want)
			}
		}
	}
}
