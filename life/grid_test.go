package life

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCopyAndCountAgreeWithSingleCells(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	noisy := func() *Grid {
		g := NewGrid(1+dice.IntN(300), 1+dice.IntN(4))
		for i := range g.Bits {
			g.Bits[i] = byte(dice.Uint32())
		}
		return g
	}
	point := func() image.Point { return image.Pt(dice.IntN(320)-20, dice.IntN(6)-2) }
	for range 2000 {
		src, dst, to, from := noisy(), noisy(), point(), image.Rectangle{point(), point()}.Canon()
		want, count := &Grid{dst.Width, dst.Height, dst.Stride, slices.Clone(dst.Bits)}, uint64(0)
		for i := range dst.Width * dst.Height {
			p := image.Pt(i%dst.Width, i/dst.Width)
			if q := p.Sub(to).Add(from.Min); q.In(from) && q.In(src.Bounds()) {
				want.Set(p.X, p.Y, src.At(q.X, q.Y))
			}
			if want.At(p.X, p.Y) {
				count++
			}
		}
		if dst.Copy(to, src, from); !slices.Equal(dst.Bits, want.Bits) || dst.Count() != count {
			t.Fatalf("copying %v of %v to %v of %v went wrong", from, src.Bounds(), to, dst.Bounds())
		}
	}
}
