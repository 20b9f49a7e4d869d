package validate

import (
	"context"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/life"
)

// method is a way to measure a quantity. Its cost is its steps for each run, in
// units of Effort.Steps.
type method struct {
	cost    float64
	measure func(*bench) (lab.Estimate, error)
}

// bench runs worlds for the methods.
type bench struct {
	ctx    context.Context
	runner *lab.Runner
	Effort
	progress func(cost float64)
	spent    float64
	firstRun int
}

// run returns the results of each rule's runs in turn.
func (b *bench) run(p lab.Protocol, fill string, rules ...life.Rule) ([]lab.Result, error) {
	shape, density := life.Shape{Width: b.Size, Height: b.Size}, life.MustProb(fill)
	var worlds []batch.World
	for _, rule := range rules {
		for run := range uint64(b.Runs) {
			seed := sweep.RowSeed(b.Seed, shape, rule.String(), density, uint64(b.firstRun)+run)
			worlds = append(worlds, batch.World{State: engine.Plain(rule, seed), Fill: density})
		}
	}
	before, cost := b.spent, float64(len(rules))*float64(p.Warmup+p.Steps)/float64(b.Steps)
	b.spent += cost
	return b.runner.Run(b.ctx, p, shape, worlds, func(share float64) { b.progress(before + share*cost) })
}

// average takes the mean of something over the runs of one rule.
func average(cost float64, rule life.Rule, fill string, protocol func(steps uint64) lab.Protocol, of func(*lab.Result) float64) method {
	return method{cost, func(b *bench) (lab.Estimate, error) {
		results, err := b.run(protocol(uint64(cost*float64(b.Steps))), fill, rule)
		values := make([]float64, len(results))
		for i := range results {
			values[i] = of(&results[i])
		}
		return lab.Mean(values), err
	}}
}

func density(r *lab.Result) float64 { return r.Density }

func firstStep(uint64) lab.Protocol { return lab.Protocol{Steps: 1} }

// settled measures the last quarter of the steps.
func settled(steps uint64) lab.Protocol {
	return lab.Protocol{Warmup: steps - steps/4, Steps: steps / 4}
}

// patient is settled with steps enough for a density near a transition, however slight the effort.
func patient(steps uint64) lab.Protocol { return settled(max(steps, 4000)) }

// sampled is settled with further measures.
func sampled(measures measure.Set) func(uint64) lab.Protocol {
	return func(steps uint64) lab.Protocol {
		p := settled(steps)
		p.Measures, p.Samples = measures, 4
		return p
	}
}

// criticalDecay is the exponent δ of directed percolation in two dimensions.
const criticalDecay = 0.45

// threshold finds where activity neither lasts nor dies away but falls as
// t^−δ, between the values of an axis. It compares the last half of the steps
// with a stretch four times as early.
func threshold(rule, values, fill string) method {
	axis, rules := ladder(rule, values)
	return method{1.25 * float64(len(rules)), func(b *bench) (lab.Estimate, error) {
		runs := make([][]float64, b.Runs) // each has the early activities, then the late
		for _, steps := range []uint64{b.Steps / 8, b.Steps / 2} {
			results, err := b.run(lab.Protocol{Warmup: steps, Steps: steps}, fill, rules...)
			if err != nil {
				return lab.Estimate{}, err
			}
			for i, r := range results {
				runs[i%b.Runs] = append(runs[i%b.Runs], r.Activity)
			}
		}
		return lab.Jackknife(runs, func(means []float64) float64 { return crossing(axis, means[:len(axis)], means[len(axis):]) }), nil
	}}
}

// ladder panics on an error, since it is given constants.
func ladder(rule, values string) (axis []float64, rules []life.Rule) {
	family := life.MustRule(rule)
	a, err := sweep.ParseAxis(values)
	if err != nil {
		panic(err)
	}
	for _, value := range a.Values {
		r, err := family.At(life.Values{a.Name: value})
		if err != nil {
			panic(err)
		}
		axis, rules = append(axis, value.InexactFloat64()), append(rules, r)
	}
	return axis, rules
}

// crossing walks from the active end of the axis to where late/early first falls
// below the critical ratio. It returns NaN if that is not between its ends.
func crossing(axis, early, late []float64) float64 {
	critical := math.Pow(4, -criticalDecay)
	ratios := make([]float64, len(axis))
	for i := range ratios {
		ratios[i] = late[i] / max(early[i], 1e-12)
	}
	if axis = slices.Clone(axis); late[0] < late[len(late)-1] {
		slices.Reverse(axis)
		slices.Reverse(ratios)
	}
	i := slices.IndexFunc(ratios, func(ratio float64) bool { return ratio < critical })
	if i < 1 {
		return math.NaN()
	}
	return axis[i-1] + (axis[i]-axis[i-1])*(ratios[i-1]-critical)/(ratios[i-1]-ratios[i])
}
