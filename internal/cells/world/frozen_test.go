package world_test

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/life"
)

func TestAFrozenWorldIsTheWorld(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		r := life.MustRule([]string{"B3/S23", "B2/S345/C7"}[i%2])
		shape := life.Shape{Width: 40 + random.IntN(1500), Height: 40 + random.IntN(300), Ages: i%3 > 0, TwoColors: i%4 == 0}
		shape = shape.Under(r)
		open := func() engine.Engine {
			e, err := cpu.New(shape, engine.Plain(r, 1), cpu.Options{})
			must(t, err)
			t.Cleanup(e.Close)
			return e
		}
		src, dst := open(), open()
		for range i % 7 {
			at := image.Pt(random.IntN(shape.Width), random.IntN(shape.Height))
			area := image.Rectangle{at, at.Add(image.Pt(12, 12))}.Intersect(shape.Bounds())
			must(t, src.Write(world.Soup(1, 0, area, life.MustProb("0.4"), shape.TwoColors), at))
		}
		if i%10 == 9 {
			must(t, src.Fill(life.MustProb("0.3")))
		}
		must(t, errors.Join(src.Step(9), dst.Fill(life.Certain())))
		outline, err := world.OutlineOf(src, math.MaxUint64)
		var frozen world.Frozen
		must(t, errors.Join(err, frozen.Take(src, outline), frozen.Give(dst)))
		for name, got := range map[string]life.Reader{"copy": &frozen, "world that got it": dst} {
			if d, err := world.Diff(src, got); d.Cells != 0 || err != nil {
				t.Errorf("%+v: the %s has %+v, %v", shape, name, d, err)
			}
		}
		if _, err := world.OutlineOf(src, outline.Bytes/50); outline.Bytes > 0 && !errors.Is(err, world.ErrTooMuch) && i%10 == 9 {
			t.Errorf("%+v: a soup fits a fiftieth of its size: %v", shape, err)
		}
	}
}
