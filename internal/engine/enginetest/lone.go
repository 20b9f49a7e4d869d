package enginetest

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// LoneCells checks that a revealing view of a nearly empty world lights the pixels
// with live or fading cells and no others, in the reference's colors.
func LoneCells(t *testing.T, open Open) {
	loneCells(t, open, life.Shape{Width: 4500, Height: 300, TwoColors: true, Ages: true}, life.Conway())
	loneCells(t, open, life.Shape{Width: 4500, Height: 300, Fading: 10}, life.MustRule("B2/S/C12"))
}

func loneCells(t *testing.T, open Open, shape life.Shape, r life.Rule) {
	state := engine.Plain(r, 0)
	w := twins{T: t, got: open.world(t, shape, state), want: Reference.world(t, shape, state)}
	random := rand.New(rand.NewPCG(1, 2))
	cells := []image.Point{{}, {4499, 299}, {4095, 8}, {4096, 9}, {130, 2}, {131, 3}}
	for range 20 {
		cells = append(cells, image.Pt(random.IntN(shape.Width), random.IntN(shape.Height)))
	}
	for i, cell := range cells {
		patch := life.Shape{TwoColors: true, Ages: true, Fading: 1}.NewPatch(1, 1)
		patch.States[0] = uint8(1 + i%(1+shape.Fading))
		patch.Cells.Set(0, 0, patch.States[0] == 1)
		patch.Colors.Set(0, 0, i%2 == 0)
		patch.Ages[0] = uint8(i * i)
		must(t, w.got.Write(patch, cell))
		must(t, w.want.Write(patch, cell))
	}
	for _, area := range []image.Rectangle{shape.Bounds(), image.Rect(131, 3, 4499, 299)} {
		for _, scale := range []int{16, 17, 200, 900, 5000} {
			view := picture.View{Area: area, Scale: scale, Palette: picture.Rainbow(), Reveal: true}
			slices.Reverse(view.Palette.O[:])
			w.compareView(view, 0)
			got, err := picture.Of(w.got, view)
			must(t, err)
			for i := range len(got.Pix) / 4 {
				covered := view.CellsOf(image.Pt(i%got.Rect.Dx(), i/got.Rect.Dx()))
				alive := slices.ContainsFunc(cells, func(cell image.Point) bool { return cell.In(covered) })
				level, least := slices.Max(got.Pix[4*i:][:3]), uint8(128)
				if shape.Fading > 0 {
					least = 16 // the end of a trail
				}
				if alive && level < least || !alive && level > 0 {
					t.Fatalf("at scale %d, the pixel of %v has level %d; alive: %v", scale, covered, level, alive)
				}
			}
		}
	}
}
