package picture_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

func TestOneCellShowsInAHugeWorld(t *testing.T) {
	shape, cell := life.Shape{Width: 16384, Height: 16384}, image.Pt(9001, 12345)
	e, patch := newWorld(t, shape, "B3/S23"), shape.NewPatch(1, 1)
	patch.Cells.Set(0, 0, true)
	if err := e.Write(patch, cell); err != nil {
		t.Fatal(err)
	}
	for _, scale := range []int{12, 27, 127, 16384} {
		im := render(t, e, picture.View{Area: shape.Bounds(), Scale: scale, Palette: picture.Plain(), Reveal: true})
		if got := im.RGBAAt(cell.X/scale, cell.Y/scale); got.G < 128 {
			t.Errorf("at scale %d its pixel is %v", scale, got)
		}
	}
}

// glow is the luminance of a screen that shows the color.
func glow(c color.RGBA) float64 {
	linear := func(channel uint8) float64 { return math.Pow(float64(channel)/255, 2.2) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestARevealedPixelGrowsBrighterUpToItsCellsColor(t *testing.T) {
	palettes := []picture.Palette{picture.Rainbow(), paletteOf("change"), paletteOf("color-blind"), picture.TwoColors()}
	v := picture.View{Area: image.Rect(0, 0, 16, 16), Scale: 16, Reveal: true}
	for _, palette := range palettes {
		for _, c := range append(palette.X[:], palette.O[:]...) {
			pixel := func(n uint32) color.RGBA {
				var p [4]byte
				light := picture.Light{R: n * uint32(c.R), G: n * uint32(c.G), B: n * uint32(c.B), Cells: n}
				v.PutRevealed(p[:], image.Point{}, light)
				return color.RGBA{p[0], p[1], p[2], p[3]}
			}
			visible := max(pixel(1).R, pixel(1).G, pixel(1).B) >= max(c.R, c.G, c.B)/2
			shaded := slices.IsSorted([]float64{glow(pixel(1)), glow(pixel(85)), glow(pixel(170)), glow(c)})
			if !visible || !shaded || pixel(256) != c || pixel(0) != (color.RGBA{A: 255}) {
				t.Errorf("%v gives %v, %v, %v and %v", c, pixel(1), pixel(64), pixel(192), pixel(256))
			}
		}
	}
}

func TestTheNewlyDeadAreRevealedLikeTheLiving(t *testing.T) {
	shape := life.Shape{Width: 64, Height: 64}
	e := newWorld(t, shape, "B/S")
	if err := e.Fill(life.MustProb("1")); err != nil {
		t.Fatal(err)
	}
	if err := e.Step(1); err != nil {
		t.Fatal(err)
	}
	for _, scale := range []int{1, 16, 32} {
		v := picture.View{Area: shape.Bounds(), Scale: scale, Palette: paletteOf("change"), Reveal: true}
		if got := render(t, e, v).RGBAAt(0, 0); got != v.Palette.Died {
			t.Errorf("at scale %d the pixel is %v", scale, got)
		}
	}
}

// BenchmarkReveal draws whole worlds 640 pixels a side, and at the minimap's 130.
func BenchmarkReveal(b *testing.B) {
	for _, side := range []int{16384, 65536} {
		shape := life.Shape{Width: side, Height: side}
		e, err := cpu.New(shape, engine.Plain(life.Conway(), 0), cpu.Options{})
		for _, fill := range []string{"0.000000001", "0.0001", "0.03", "0.5"} {
			if err == nil {
				err = e.Fill(life.MustProb(fill))
			}
			if err != nil {
				b.Fatal(err)
			}
			for _, pixels := range []int{640, 130} {
				b.Run(fmt.Sprintf("%d/fill=%s/%dpx", side, fill, pixels), func(b *testing.B) {
					v := picture.View{Area: shape.Bounds(), Scale: side/pixels + 1, Palette: picture.Rainbow()}
					compareWithMean(b, e, v)
				})
			}
		}
		e.Close()
	}
}

func compareWithMean(b *testing.B, w picture.World, v picture.View) {
	dst := image.NewRGBA(image.Rectangle{Max: v.Size()})
	best := map[bool]time.Duration{false: time.Hour, true: time.Hour}
	for b.Loop() {
		for _, v.Reveal = range []bool{false, true} {
			began := time.Now()
			if err := w.Render(dst, v); err != nil {
				b.Fatal(err)
			}
			best[v.Reveal] = min(best[v.Reveal], time.Since(began))
		}
	}
	b.ReportMetric(best[false].Seconds()*1000, "ms/mean")
	b.ReportMetric(best[true].Seconds()*1000, "ms/revealed")
	b.ReportMetric(float64(best[true])/float64(best[false]), "revealed/mean")
}
