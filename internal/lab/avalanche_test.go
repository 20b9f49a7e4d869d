package lab

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

func TestAvalanchesOfKnownLength(t *testing.T) {
	p, shape := Protocol{Steps: 62, Measures: measure.Avalanches, Samples: 1}, life.Shape{Width: 9, Height: 9}
	// A lone cell dies in one step, and two more show that all is still.
	var want Avalanches
	want.Durations[0], want.Sizes[0] = 20, 20
	if got := follow(t, p, shape, soup("B3/S23", "0")); got.Avalanches != want || got.Density != 0 {
		t.Errorf("under Life: %v, and the world itself has the density %g", got.Avalanches, got.Density)
	}
	// A cell that spreads fills the torus in 4 steps, and each of the other 80 is new for two.
	want, p.Steps = Avalanches{}, 8
	want.Durations[2], want.Sizes[7] = 1, 1
	if got := follow(t, p, shape, soup("B12345678/S012345678", "0")).Avalanches; got != want {
		t.Errorf("under growth: %v", got)
	}
}

func TestAvalanchesGoOnBesideLongerPeriods(t *testing.T) {
	// Each cell goes round the ring of states by itself, so the world always has that period.
	p, shape := Protocol{Steps: 600, Measures: measure.Avalanches, Samples: 1}, life.Shape{Width: 9, Height: 9}
	for _, states := range []string{"3", "15"} {
		got := follow(t, p, shape, soup("B012345678/S/C"+states, "0.5")).Avalanches
		if got.Durations[0] < 15 {
			t.Errorf("with period %s: %v", states, got)
		}
	}
}

func TestAvalanchesNeitherStallNorRunOnInAnEmptyWorld(t *testing.T) {
	count := func(steps uint64) (all float64) {
		p := Protocol{Warmup: 1000, Steps: steps, Measures: measure.Avalanches, Samples: 1}
		got := follow(t, p, life.Shape{Width: 24, Height: 24, Edge: life.Dead}, soup("B3/S23", "0.5")).Avalanches
		for _, n := range got.Durations {
			all += float64(n)
		}
		if least := float64(got.Durations[0]); least > all/2 {
			t.Errorf("%g of %g avalanches end at once", least, all)
		}
		return all
	}
	if short, long := count(10_000), count(30_000); long < 2*short || long > 4*short {
		t.Errorf("there are %g avalanches, and in three times the steps %g", short, long)
	}
}
