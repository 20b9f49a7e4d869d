package lab

import (
	"image"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/stat"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func soup(rule, fill string) batch.World {
	return batch.World{State: engine.Plain(life.MustRule(rule), 7), Fill: life.MustProb(fill)}
}

func follow(t *testing.T, p Protocol, shape life.Shape, w batch.World) Result {
	t.Helper()
	runner := Runner{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}
	defer runner.Host.Close()
	results, err := runner.Run(t.Context(), p, shape, []batch.World{soup("B2/S", "0.2"), w}, nil)
	must(t, err)
	return results[1]
}

// frames returns each step of a world on the reference engine. If woundAt is not
// negative, the middle cell is flipped after that step.
func frames(t *testing.T, shape life.Shape, w batch.World, steps, woundAt int) (all []life.Patch) {
	shape.Ages = true
	e, err := reference.New(shape, w.State)
	must(t, err)
	must(t, e.Fill(w.Fill))
	for step := range steps + 1 {
		frame := shape.NewPatch(shape.Width, shape.Height)
		must(t, e.Read(frame, image.Point{}))
		if x, y := shape.Width/2, shape.Height/2; step == woundAt {
			frame.Cells.Set(x, y, !frame.Cells.At(x, y))
			must(t, e.Write(frame, image.Point{}))
		}
		all = append(all, frame)
		must(t, e.Step(1))
	}
	return all
}

// share returns the share of cells that pass a test.
func share(shape life.Shape, test func(x, y int) bool) (n float64) {
	for i := range int(shape.Cells()) {
		if test(i%shape.Width, i/shape.Width) {
			n++
		}
	}
	return n / float64(shape.Cells())
}

func TestResultsMatchACountCellByCell(t *testing.T) {
	const warmup, steps = 20, 700 // the second sample's lookback follows a gap
	shape, w := life.Shape{Width: 70, Height: 19, Edge: life.Mirror}, soup("B3/S23,0145678=0.66", "0.5")
	film, twin := frames(t, shape, w, warmup+steps, -1), frames(t, shape, w, warmup+steps, warmup)
	want := Result{ExtinctAt: Never, StillAt: Never, FrozenAt: Never, Means: make([]float64, 2+picture.AgeClasses)}
	for step := warmup + 1; step <= warmup+steps; step++ {
		now := film[step].Cells
		density := share(shape, now.At)
		want.Density += density / steps
		want.Density2 += density * density / steps
		want.Density4 += math.Pow(density, 4) / steps
		want.Activity += share(shape, func(x, y int) bool { return now.At(x, y) != film[step-1].Cells.At(x, y) }) / steps
		if (step-warmup)%(steps/2) != 0 {
			continue
		}
		want.Means[0] += share(shape, func(x, y int) bool {
			for s := step - measure.Window + 2; s <= step; s++ {
				if film[s].Cells.At(x, y) != film[s-2].Cells.At(x, y) {
					return false
				}
			}
			return true
		}) / 2
		for class := range picture.AgeClasses {
			want.Means[1+class] += share(shape, func(x, y int) bool {
				return now.At(x, y) && picture.AgeClass(film[step].Ages[y*shape.Width+x]) == class
			}) / density / 2
		}
		want.Means[1+picture.AgeClasses] += share(shape, func(x, y int) bool { return now.At(x, y) != twin[step].Cells.At(x, y) }) / 2
	}
	for i, mean := range want.Means {
		if mean == 0 {
			t.Errorf("mean %d is 0, so this world does not test it", i)
		}
	}
	p := Protocol{Warmup: warmup, Steps: steps, Measures: measure.Frozen | measure.Ages | measure.Damage, Samples: 2}
	got := follow(t, p, shape, w)
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-9, 0)); diff != "" {
		t.Error(diff)
	}
}

func TestTimesOfExtinctionAndFreezing(t *testing.T) {
	const end = 150
	shape := life.Shape{Width: 16, Height: 16, Edge: life.Dead}
	for _, w := range []batch.World{soup("B/S012345678=0.8", "1"), soup("B3=0.3/S234", "0.3"), soup("B3/S23", "0.5"), soup("B/S", "0"), soup("B012345678/S", "0.5")} {
		film := frames(t, shape, w, end, -1)
		from := func(period int) uint64 {
			step := end - period + 1
			for step > 0 && cmp.Equal(film[step-1].Cells, film[step-1+period].Cells) {
				step--
			}
			if step > end-period {
				return Never
			}
			return uint64(step)
		}
		want := [3]uint64{Never, from(1), from(2)}
		if film[end].Cells.Count() == 0 {
			want[0] = from(1)
		}
		for _, warmup := range []uint64{0, 10, end - 1} {
			r := follow(t, Protocol{Warmup: warmup, Steps: end - warmup, Measures: measure.Freezing, Samples: 1}, shape, w)
			if got := [3]uint64{r.ExtinctAt, r.StillAt, r.FrozenAt}; got != want {
				t.Errorf("%s after %d: extinct, still and frozen at %d, want %d", w.State.Rule(), warmup, got, want)
			}
		}
	}
}

func TestRegimesOfWellKnownRules(t *testing.T) {
	for rule, want := range map[string]measure.Regime{
		"B3=0.5/S4":                measure.Extinct,
		"B345678/S012345678":       measure.Full,
		"B3=0.5/S23":               measure.Ash,
		"B0123478/S01234678":       measure.Ash,
		"B3/S23,0145678=0.75":      measure.Labyrinth,
		"B3=0.85/S23,0145678=0.15": measure.IslandsInChaos,
		"crystal":                  measure.Labyrinth,
		"melting":                  measure.IslandsInChaos,
		"living-maze":              measure.Labyrinth,
		"archipelago":              measure.IslandsInChaos,
		"islands":                  measure.IslandsInChaos,
		"slider":                   measure.Ash,
		"B3/S23,4=0.5":             measure.Chaos,

		"B0/S":                  measure.Oscillating,
		"B012345678/S/C5":       measure.Oscillating,
		"B0178/S0147,2=0.1":     measure.Lattice,
		"B012345/S02346,57=0.9": measure.Lattice,
		"B2/S/C3":               measure.Movers,
		"B234/S2/C5=0.95":       measure.Waves,
		"B56/S4567":             measure.Domains,
		"B0=0.018,1=0.119,2=0.5,3=0.881,4=0.982/S0=0.018,1=0.119,2=0.5,3=0.881,4=0.982V": measure.Ordered,

		"B012345678=0.005/S012345678=0.995":                measure.Chaos,
		"B012345678=0.03/S012345678=0.03":                  measure.Chaos,
		"B01=0.03,2=0.97/S0=0.03,12=0.97/W0,1,0,0,1,0,0,0": measure.Ordered,
		"B01=0.3,2=0.7/S0=0.3,12=0.7/W0,1,0,0,1,0,0,0":     measure.Chaos,
	} {
		plain, err := ruletext.ParsePlain(rule)
		must(t, err)
		p := Protocol{Warmup: 6000, Steps: 1, Measures: measure.Regimes, Samples: 1}
		if got := follow(t, p, life.Shape{Width: 96, Height: 96}, soup(plain.String(), "0.5")).Regime; got != want {
			t.Errorf("%s is %q, want %q", rule, got, want)
		}
	}
}

func TestMeanHasTheUsualStandardError(t *testing.T) {
	values := []float64{3, 1, 4, 1, 5, 9}
	mean, deviation := stat.MeanStdDev(values, nil)
	if diff := cmp.Diff(Estimate{mean, stat.StdErr(deviation, 6)}, Mean(append(values, math.NaN())), cmpopts.EquateApprox(1e-12, 0)); diff != "" {
		t.Error(diff)
	}
	if e := Mean(values[:1]); e.Value != 3 || !math.IsNaN(e.Error) {
		t.Errorf("one run gives %v", e)
	}
}

func TestALongPeriodIsFoundAfterTheEnd(t *testing.T) {
	p := Protocol{Steps: 40, Measures: measure.Regimes, Samples: 1}
	r := follow(t, p, life.Shape{Width: 9, Height: 9}, soup("B12345678/S/C3", "0"))
	if r.Regime != measure.Extinct {
		t.Errorf("an empty world is %q", r.Regime)
	}
	r = follow(t, p, life.Shape{Width: 9, Height: 9}, soup("B012345678/S/C40", "0.5"))
	if period := r.Means[len(r.Means)-1]; r.Regime != measure.Oscillating || period != 40 {
		t.Errorf("a ring of 40 states is %q, with period %g", r.Regime, period)
	}
}

func TestASettledRunIsPastItsTransient(t *testing.T) {
	p, shape := Protocol{Settle: true, Steps: 100}, life.Shape{Width: 64, Height: 64}
	if r := follow(t, p, shape, soup("B3=0.92/S23,0145678=0.08", "0.5")); r.Activity != 0 {
		t.Errorf("dying activity is %g after %d steps", r.Activity, r.Warmup)
	}
	// These cells forget their start in 500 steps, and those in 500,000.
	r := follow(t, p, shape, soup("B012345678=0.001/S012345678=0.999", "0"))
	if r.Warmup < 4000 || !(math.Abs(r.Density-0.5) < 0.03) {
		t.Errorf("the density is %g after %d steps", r.Density, r.Warmup)
	}
	if r := follow(t, p, shape, soup("B012345678=1e-6/S012345678=0.999999", "0")); !math.IsNaN(r.Density) {
		t.Errorf("a density that still rises is given as %g", r.Density)
	}
}

func TestATwinKeepsItsFadingCells(t *testing.T) {
	p := Protocol{Warmup: 20, Steps: 1, Measures: measure.Damage, Samples: 1}
	r := follow(t, p, life.Shape{Width: 20, Height: 20}, soup("B012345678=0.3/S/C5=0.5", "0.5"))
	if damage := r.Means[0]; damage > 1.0/400 {
		t.Errorf("cells that ignore each other have the damage %g", damage)
	}
}
