package critical

import (
	"fmt"
	"math"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/life"
)

// cumulants finds a symmetry-breaking transition as the value at which Binder's
// cumulant does not depend on the size. A sample is the means of the density,
// m² and m⁴, for each of three sizes.
type cumulants struct{}

const (
	perSize     = 3
	isingBinder = 0.611 // on a square torus
)

func (cumulants) kind() Kind         { return SymmetryBreaking }
func (cumulants) class() string      { return "the Ising model in 2 dimensions" }
func (cumulants) tag() string        { return "" }
func (cumulants) suits(bracket) bool { return true }
func (cumulants) fill() life.Prob    { return life.Certain() }
func (cumulants) numbers(trial) int  { return perSize }

func (c cumulants) about(level int) string {
	t := c.trials(level)
	return fmt.Sprintf("the crossing of Binder cumulants at sides %d and %d", t[1].side, t[2].side)
}

func (cumulants) scout(level int) trial { return trial{32<<(level/2) - 1, 100_000 << level} }

// trials has odd sides. On even ones, a rule of the four nearest cells may fall
// into two checkerboards that never meet, and order each in its own way.
func (cumulants) trials(level int) (trials []trial) {
	for size := range 3 {
		side := 8<<(level+size+1) - 1
		trials = append(trials, trial{side, uint64(side*side) * (400 >> size)})
	}
	return trials
}

func (cumulants) observe(b *bench, t trial, worlds []batch.World) (samples []sample, err error) {
	p := lab.Protocol{Warmup: t.steps / 10, Steps: t.steps - t.steps/10, Magnetic: true}
	results, err := b.Runner.Run(b.ctx, p, life.Shape{Width: t.side, Height: t.side}, worlds, nil)
	for _, r := range results {
		samples = append(samples, sample{r.Density, r.Magnetization[1], r.Magnetization[2]})
	}
	return samples, err
}

func square(s sample, size int) float64 { return s[size*perSize+1] }

func binder(s sample, size int) float64 {
	return 1 - s[size*perSize+2]/max(3*square(s, size)*square(s, size), 1e-30)
}

// disorder takes the largest size. The cumulant cannot pass 2/3, so its two sides have scales of their own.
func (cumulants) disorder(s sample) float64 {
	below := 0.6 - binder(s, len(s)/perSize-1)
	if below < 0 {
		return below / 0.055
	}
	return below / 0.1
}

func (cumulants) sudden(sample) bool { return false }

func (cumulants) gaps(s sample) (fine, coarse float64) {
	return binder(s, 1) - binder(s, 2), binder(s, 0) - binder(s, 1)
}

func (cumulants) offClass(s sample) float64 { return isingBinder - binder(s, 2) }

// The coarse gap is half as steep, and half of the shift between the roots is taken to remain.
func (cumulants) scaling() scaling {
	return scaling{reach: 0.03, narrowing: 2, remainder: 1, slack: 0.05}
}

func (c cumulants) exponents(r *round) []Exponent {
	t := c.trials(r.level)
	// Each is taken over all three sizes, and one step back over the two smaller ones.
	span := func(back int) float64 { return math.Log(float64(t[2-back].side) / float64(t[0].side)) }
	cumulant := func(m means, back int) float64 {
		return r.atRoot(m, func(s sample) float64 { return binder(s, 2-back) })
	}
	betaOverNu := func(m means, back int) float64 {
		return r.atRoot(m, func(s sample) float64 { return math.Log(square(s, 0)/square(s, 2-back)) / 2 / span(back) })
	}
	nu := func(m means, back int) float64 {
		response := func(size int) float64 {
			return r.slopeAtRoot(m, func(s sample) float64 { return math.Log(square(s, size)) })
		}
		return span(back) / math.Log(response(2-back)/response(0))
	}
	beta := func(m means, back int) float64 { return betaOverNu(m, back) * nu(m, back) }
	return []Exponent{
		{"binder", r.exponent(cumulant), isingBinder},
		{"beta_over_nu", r.exponent(betaOverNu), 0.125},
		{"nu", r.exponent(nu), 1},
		{"beta", r.exponent(beta), 0.125},
	}
}

func (c cumulants) graphs(r *round) []chart.Graph {
	crossing, order := chart.Graph{Title: "Binder cumulant of m"}, chart.Graph{Title: "Root mean square of m"}
	for size, t := range c.trials(r.level) {
		label := fmt.Sprintf("%d × %[1]d", t.side)
		crossing.Lines = append(crossing.Lines, r.line(label, func(s sample) float64 { return binder(s, size) }))
		order.Lines = append(order.Lines, r.line(label, func(s sample) float64 { return math.Sqrt(square(s, size)) }))
	}
	return []chart.Graph{order, crossing}
}
