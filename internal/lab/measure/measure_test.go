package measure

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

// film is a world's cells by step.
type film func(step, x, y int) bool

func watch(shape life.Shape, steps int, f film) *Tracker {
	t, g := NewTracker(All, shape), life.NewGrid(shape.Width, shape.Height)
	for step := range steps + 1 {
		for y := range shape.Height {
			for x := range shape.Width {
				g.Set(x, y, f(step, x, y))
			}
		}
		t.See(g, 0)
	}
	return t
}

func noise(density float64) film {
	r := rand.New(rand.NewPCG(1, 2))
	return func(_, _, _ int) bool { return r.Float64() < density }
}

func expect(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

var wide = life.Shape{Width: 130, Height: 64}

func TestStripesOfEitherDirectionHaveOrderOne(t *testing.T) {
	for _, f := range []film{func(_, x, _ int) bool { return x%2 == 0 }, func(_, _, y int) bool { return y%2 == 0 }} {
		s := watch(wide, Window, f).Sample()
		expect(t, "stripe order", s.Stripes, 1, 1e-12)
		for ring, power := range s.Spectrum.Rings {
			if (power > 1e-6) != (ring == 8) {
				t.Errorf("ring %d has power %g", ring, power)
			}
		}
		if s.Spectrum.Length < 32 || s.Regime != Labyrinth {
			t.Errorf("the correlation length is %g and the regime %q", s.Spectrum.Length, s.Regime)
		}
	}
}

func TestNoiseHasNoOrder(t *testing.T) {
	s := watch(life.Shape{Width: 200, Height: 150}, Window, noise(0.3)).Sample()
	expect(t, "stripe order", s.Stripes, 0, 0.01)
	expect(t, "frozen share", s.Frozen, 0, 0.001)
	expect(t, "correlation length", s.Spectrum.Length, 0, 0.2)
	expect(t, "share of age 0", s.Ages[0], 0.7, 0.02)
	for _, power := range s.Spectrum.Rings[3:10] {
		expect(t, "structure factor", power, 0.3*0.7, 0.03)
	}
	if s.Regime != Chaos {
		t.Errorf("the regime is %q", s.Regime)
	}
}

// Random squares of side n are correlated as (1−|x|/n)(1−|y|/n), whose squares
// have a known sum.
func TestCorrelationLengthGrowsWithThePatches(t *testing.T) {
	for _, side := range []int{2, 4, 8} {
		coarse := life.NewGrid(256, 256)
		random := noise(0.5)
		for i := range 256 * 256 {
			coarse.Set(i%256, i/256, random(0, 0, 0))
		}
		s := watch(life.Shape{Width: 256, Height: 256}, 0, func(_, x, y int) bool { return coarse.At(x/side, y/side) }).Sample()
		n := float64(side)
		along := (2*n*n + 1) / (3 * n)
		want := math.Sqrt((along*along - 1) * 2 / math.Pi)
		expect(t, "correlation length", s.Spectrum.Length, want, want/10)
	}
}

func TestFrozenMeansPeriodOneOrTwoThroughTheWindow(t *testing.T) {
	for period, want := range map[int]float64{1: 1, 2: 1, 3: 0, 4: 0} {
		s := watch(wide, 40, func(step, _, _ int) bool { return step%period == 0 }).Sample()
		expect(t, "frozen share", s.Frozen, want, 0)
	}
	flash := func(step, _, _ int) bool { return step == 5 }
	expect(t, "frozen share", watch(wide, 5+Window, flash).Sample().Frozen, 0, 0)
	expect(t, "frozen share", watch(wide, 6+Window, flash).Sample().Frozen, 1, 0)
	if s := watch(wide, Window-1, noise(0.5)).Sample(); !math.IsNaN(s.Frozen) || s.Regime != Unknown {
		t.Errorf("too short a film has the frozen share %g and the regime %q", s.Frozen, s.Regime)
	}
}

func TestFrozenAtIsTheFirstStepOfTheCycle(t *testing.T) {
	blinksFrom7 := func(step, x, _ int) bool { return x == step && step < 7 || x == 20+step%2 }
	if step, frozen := watch(wide, 9, blinksFrom7).FrozenAt(); !frozen || step != 7 {
		t.Errorf("frozen: %v, at %d; want 7", frozen, step)
	}
	if _, frozen := watch(wide, 8, blinksFrom7).FrozenAt(); frozen {
		t.Error("frozen before any step has come again")
	}
}

func TestIslandsJoinAcrossATorusAndNeedSomethingInThem(t *testing.T) {
	left, right := image.Rect(0, 0, 5, 50), image.Rect(124, 0, 130, 50)
	void, speck := image.Rect(40, 10, 60, 30), image.Rect(80, 10, 83, 13)
	f := func(step, x, y int) bool {
		switch p := image.Pt(x, y); {
		case p.In(left) || p.In(right) || p.In(speck):
			return (x+y)%3 == 0
		case p.In(void):
			return false
		}
		return step%3 == 0
	}
	const cover = 550.0 / (130 * 64)
	for edge, want := range map[life.Edge]IslandSizes{life.Torus: {1, cover, 550, 550}, life.Dead: {2, cover, 275, 300}} {
		s := watch(life.Shape{Width: 130, Height: 64, Edge: edge}, Window, f).Sample()
		if s.Islands != want {
			t.Errorf("%s: %+v, want %+v", edge, s.Islands, want)
		}
	}
}

func TestParseSet(t *testing.T) {
	if set, err := ParseSet("Density, ages,regime"); err != nil || set != Ages|Regimes {
		t.Errorf("got %b, %v", set, err)
	}
	if _, err := ParseSet("ages,"); err == nil {
		t.Error("an empty name passed")
	}
}
