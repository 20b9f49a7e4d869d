package critical

import (
	"fmt"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/life"
)

// balance finds a transition between two absorbing states, the empty world and the full one, as the value
// at which neither gains on the other. A sample is the density at the times T, T/4 and T/16.
type balance struct {
	start  float64 // the density
	inLine bool
}

func (balance) kind() Kind        { return Absorbing }
func (balance) tag() string       { return " densities" }
func (balance) fill() life.Prob   { return decay{}.fill() }
func (balance) numbers(trial) int { return 3 }

func (b balance) class() string {
	if b.inLine {
		return "compact directed percolation in 1+1 dimensions"
	}
	return "the voter model in 2+1 dimensions"
}

// nu is the exponent of time: a lead grows as t^(1/nu).
func (b balance) nu() float64 {
	if b.inLine {
		return 2
	}
	return 1
}

func (b balance) about(level int) string {
	t := b.trials(level)[0]
	return fmt.Sprintf("the balance of the empty and the full state on %dx%[1]d over %d steps", t.side, t.steps)
}

func (balance) scout(level int) trial    { return decay{}.scout(level) }
func (balance) trials(level int) []trial { return decay{}.trials(level) }

func (balance) observe(b *bench, t trial, worlds []batch.World) (samples []sample, err error) {
	shape := life.Shape{Width: t.side, Height: t.side}
	p := lab.Protocol{Steps: t.steps, Times: []uint64{t.steps / 16, t.steps / 4, t.steps}}
	results, err := b.Runner.Run(b.ctx, p, shape, worlds, nil)
	for _, r := range results {
		var s sample
		for _, moment := range slices.Backward(r.Moments) {
			s = append(s, float64(moment.Population)/float64(shape.Cells()))
		}
		samples = append(samples, s)
	}
	return samples, err
}

// loss is how far the odds of a live cell have fallen since the start, on a logarithmic scale.
func (b balance) loss(density float64) float64 {
	odds := func(share float64) float64 { return math.Log((share + 1e-9) / (1 - share + 1e-9)) }
	return odds(b.start) - odds(density)
}

func (b balance) disorder(s sample) float64 { return max(-4, min(4, b.loss(s[0]))) }
func (balance) sudden(sample) bool          { return false }

// suits asks that the two runs keep drawing apart. Otherwise a mixed phase lies between the two states.
func (balance) suits(br bracket) bool {
	return br.near() && br.step() > 1.3*math.Abs(br[1].sample[1]-br[0].sample[1])
}

func (b balance) gaps(s sample) (fine, coarse float64) { return b.loss(s[0]), b.loss(s[1]) }

// offClass is the drift of the density, which both classes keep as it is.
func (balance) offClass(s sample) float64 { return s[2] - s[0] }

// The coarse gap is 4^(1/ν∥) times less steep, and the whole shift between the roots is taken to remain.
func (b balance) scaling() scaling {
	return scaling{reach: 0.2, narrowing: math.Pow(2, 1/b.nu()), remainder: math.Pow(4, 1/b.nu()), slack: 0.05}
}

func (b balance) exponents(r *round) []Exponent {
	nu := func(m means, back int) float64 {
		response := func(back int) float64 {
			return r.slopeAtRoot(m, func(s sample) float64 { return b.loss(s[back]) })
		}
		return math.Log(4) / math.Log(response(back)/response(back+1))
	}
	return []Exponent{{"nu_parallel", r.exponent(nu), b.nu()}}
}

func (b balance) graphs(r *round) []chart.Graph {
	g := chart.Graph{Title: "Density"}
	for back := range 3 {
		label := fmt.Sprintf("after %d steps", b.trials(r.level)[0].steps>>(2*back))
		g.Lines = append(g.Lines, r.line(label, func(s sample) float64 { return s[back] }))
	}
	return []chart.Graph{g}
}
