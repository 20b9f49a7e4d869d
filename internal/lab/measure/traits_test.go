package measure

import (
	"image"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

func painted(side int, alive func(x, y int) bool) Bitmap {
	g := life.NewGrid(side, side)
	for i := range side * side {
		g.Set(i%side, i/side, alive(i%side, i/side))
	}
	return BitmapOf(g, side, 0)
}

func filmed(alive func(x, y, step int) bool) (f Film) {
	for step := range FilmSteps + 1 {
		f = append(f, painted(128, func(x, y int) bool { return alive(x, y, step) }))
	}
	return f
}

func speckle(x, y, step int) bool { return life.Noise{Generation: uint64(step)}.At(x, y)&1 != 0 }

func TestTakeWrapsAround(t *testing.T) {
	for _, side := range []int{64, 192} {
		p := painted(side, func(x, y int) bool { return speckle(x, y, 0) })
		for _, d := range []image.Point{{0, 0}, {1, -1}, {-1, 16}, {-16, 3}, {63, -63}} {
			want := painted(side, func(x, y int) bool { return p.At((x+d.X+side)%side, (y+d.Y+side)%side) })
			if !slices.Equal(p.blank().take(p, d).words, want.words) {
				t.Errorf("side %d, by %v", side, d)
			}
		}
	}
}

func TestTraitsOfKnownFilms(t *testing.T) {
	for name, c := range map[string]struct {
		alive func(x, y, step int) bool
		want  Traits
	}{
		"flashing": {func(_, _, step int) bool { return step%2 == 0 }, Traits{Density: One, Activity: One}},
		"halves":   {func(x, _, _ int) bool { return x < 64 }, Traits{Density: One / 2, Domains: One / 4}},
		"spots":    {func(x, y, _ int) bool { return x%2+y%2 == 0 }, Traits{Density: One / 4, Lattice: One}},
		"period 3 beside nothing": {
			func(x, _, step int) bool { return x < 64 && step%3 == 0 },
			Traits{Activity: One / 2, Restless: One / 2, Patchiness: One / 4},
		},
		"dots that fly": {
			func(x, y, step int) bool { return (x+step/4)%8+y%8 == 0 },
			Traits{Density: One / 64, Activity: One / 32, Restless: 5 * One / 64, Motion: One},
		},
	} {
		got := filmed(c.alive).Traits(life.Conway())
		if got.Stripes = 0; got != c.want {
			t.Errorf("%s has %+v, want %+v", name, got, c.want)
		}
	}
}
