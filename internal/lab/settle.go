package lab

import (
	"context"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// The warmups that a protocol with Settle tries rise by factors of 4.
const (
	FirstWarmup = 1000
	LastWarmup  = 64_000
)

// settle gives each world the first warmup after which it is steady, and then runs it from the start
// with that. The measured steps have no say in the choice, and so are not picked for being calm.
func (r *Runner) settle(ctx context.Context, p Protocol, shape life.Shape, worlds []batch.World) ([]Result, error) {
	results, open := make([]Result, len(worlds)), make([]int, len(worlds))
	for i := range open {
		open[i] = i
	}
	pick := func(places []int) (some []batch.World) {
		for _, i := range places {
			some = append(some, worlds[i])
		}
		return some
	}
	p.Settle = false
	for p.Warmup = FirstWarmup; len(open) > 0; p.Warmup *= 4 {
		steady, err := AgainIfLost(func() ([]bool, error) { return r.scout(ctx, p, shape, pick(open)) })
		if err != nil {
			return nil, err
		}
		var due, later []int
		for k, i := range open {
			results[i] = p.unsettled()
			switch last := p.Warmup == LastWarmup; {
			case steady[k], last && p.Measures.Has(measure.Regimes):
				due = append(due, i)
			case !last:
				later = append(later, i)
			}
		}
		measured, err := r.Run(ctx, p, shape, pick(due), nil)
		if err != nil {
			return nil, err
		}
		for k, i := range due {
			measured[k].Warmup, results[i].Regime = p.Warmup, measured[k].Regime
			if steady[slices.Index(open, i)] {
				results[i] = measured[k]
			}
		}
		open = later
	}
	return results, nil
}

// unsettled is the result of a world that has no steady state to report.
func (p Protocol) unsettled() Result {
	nan := math.NaN()
	return Result{
		Warmup: p.Warmup, Density: nan, Density2: nan, Density4: nan, Activity: nan, Fading: nan,
		ExtinctAt: Never, StillAt: Never, FrozenAt: Never, DensityDrift: nan, ActivityDrift: nan,
		Means: slices.Repeat([]float64{nan}, len(p.Measures.Columns())), Magnetization: [3]float64{nan, nan, nan},
	}
}

// blocks is how many equal stretches end a warmup. They take about three quarters of it.
const blocks = 24

// scout reports which worlds are steady through those blocks.
func (r *Runner) scout(ctx context.Context, p Protocol, shape life.Shape, worlds []batch.World) ([]bool, error) {
	for i := range worlds {
		worlds[i].Steps, worlds[i].Magnetic = p.Warmup, p.Magnetic
	}
	b, err := r.Host.OpenBatch(r.Engine, shape, worlds)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	length := p.Warmup / 100 * 3 // a multiple of the common periods, 2, 3, 5 and 15
	loop := run.Loop{Batch: b.Skip, Gauge: firstGauge(shape, len(worlds))}
	if err := loop.Run(ctx, p.Warmup-blocks*length); err != nil {
		return nil, err
	}
	totals, block := make([][3][blocks]float64, len(worlds)), 0
	population := make([]uint64, len(worlds))
	loop.Batch = func(steps uint64) error {
		sums, err := b.Step(steps)
		for i := range sums {
			population[i] = uint64(toFloat(&sums[i].Population) / float64(steps))
			order := &sums[i].Population
			if p.Magnetic { // the sign may flip, which changes nothing
				order = &sums[i].Excess
			}
			for k, sum := range []*big.Int{order, &sums[i].Changed, &sums[i].Fading} {
				totals[i][k][block] += toFloat(sum)
			}
		}
		return err
	}
	for block = range blocks {
		if err := loop.Run(ctx, length); err != nil {
			return nil, err
		}
	}
	steady := make([]bool, len(worlds))
	for i, quantities := range totals {
		still := slices.Max(quantities[1][blocks-blocks/3:]) == 0
		if still && mustStir(worlds[i].State.Rule(), shape.Cells(), population[i]) {
			continue
		}
		steady[i] = !slices.ContainsFunc(quantities[:], func(totals [blocks]float64) bool {
			return wanders(totals, p.Warmup == LastWarmup)
		})
	}
	return steady, nil
}

// mustStir reports whether a still world only pauses: some cell has no live neighbor and may be born,
// or none is sure to survive.
func mustStir(r life.Rule, cells, population uint64) bool {
	certain := func(e life.Entry) bool { return e.Alive() && r.Prob(e) == life.Certain() }
	recovers := r.States() == 2 || r.Prob(life.Fading).Threshold() > 0
	return recovers && 9*population < cells && r.Prob(life.Birth(0)).Threshold() > 0 ||
		population > 0 && !slices.ContainsFunc(r.Entries(), certain)
}

// wanders reports whether a quantity's blocks follow each other, or differ between the first third and
// the last. Either shows a memory that is not much shorter than the warmup.
func wanders(totals [blocks]float64, lastTry bool) bool {
	const third = blocks / 3
	mostAlike, mostErrors := 0.45, 3.0
	if lastTry { // a false alarm now costs the whole point, and not just time
		mostAlike, mostErrors = 0.6, 4.5
	}
	first, last := totals[:third], totals[blocks-third:]
	if slices.Min(last) == slices.Max(last) { // it has come to rest
		return false
	}
	noise := 0.0 // a block's variance, if they are independent
	for i := 1; i < blocks; i++ {
		step := totals[i] - totals[i-1]
		noise += float64(step*step) / (2 * (blocks - 1))
	}
	drift := stat.Mean(last, nil) - stat.Mean(first, nil)
	return 1-noise/stat.Variance(totals[:], nil) > mostAlike || math.Abs(drift) > mostErrors*math.Sqrt(2*noise/third)
}
