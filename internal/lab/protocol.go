// Package lab runs many small worlds and measures them.
//
// A Protocol says how long worlds run and what is taken from them. A Runner follows it for a batch of
// worlds at a time, which is a trial; probes watch the trial, and add to each world's Result. An Estimate
// is a value with its error, from several such results. The subpackages hold the measures, the sweep,
// and what is built on them.
package lab

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Protocol says how long worlds run and what is measured.
type Protocol struct {
	Warmup, Steps uint64
	Measures      measure.Set
	Samples       uint64 // how often in Steps the Measures are taken; at most once a step

	Settle   bool     // find each world's warmup, in place of Warmup
	Fading   bool     // report the share of fading cells
	Drift    bool     // compare the halves of Steps
	Magnetic bool     // take the moments of the magnetization
	Start    *Start   // nil for a soup that fills the world
	Times    []uint64 // the rising generations at which to take a Moment
}

// Validate reports a protocol that cannot be followed.
func (p Protocol) Validate() error {
	switch {
	case p.Steps == 0:
		return errors.New("--steps must be at least 1, since the measures are means over those steps")
	case p.Warmup > life.MaxGeneration || p.Steps > life.MaxGeneration-p.Warmup:
		return fmt.Errorf("--warmup plus --steps passes the last generation, %d", uint64(life.MaxGeneration))
	case p.Measures != measure.None && p.Samples == 0:
		return errors.New("--samples must be at least 1")
	case p.Measures&(measure.Frozen|measure.Islands) != 0 && p.end() < measure.Window:
		return fmt.Errorf("frozen cells, islands and regimes need --warmup plus --steps to be at least %d",
			measure.Window)
	case len(p.Times) > 0 && (p.Times[0] == 0 || p.Times[len(p.Times)-1] > p.end()):
		return fmt.Errorf("--times must lie from 1 to --warmup plus --steps, which is %d", p.end())
	case p.Measures.Has(measure.Lifetime) && p.Start == nil:
		return errors.New("a lifetime is that of a pattern: give a FILE, --pattern or --patch")
	}
	return nil
}

func (p Protocol) end() uint64 { return p.Warmup + p.Steps }

// sampleStep returns the generation of sample i, from 1. The last is the end.
func (p Protocol) sampleStep(i uint64) uint64 {
	high, low := bits.Mul64(i, p.Steps)
	into, _ := bits.Div64(high, low, min(p.Samples, p.Steps))
	return p.Warmup + into
}

// Result is what one world did.
type Result struct {
	Density, Density2, Density4 float64 // means of the density and its powers over the steps
	Activity                    float64
	// The generation from which the world stayed empty, kept still, or had period
	// 1 or 2. Each is Never if it did not by the end.
	ExtinctAt, StillAt, FrozenAt uint64

	Means  []float64 // over the samples, for each of the measures' Columns
	Regime measure.Regime

	// What follows is zero unless the protocol asks for it.
	Warmup                      uint64 // that Settle has chosen. If none was enough, all numbers are NaN
	Fading                      float64
	DensityDrift, ActivityDrift float64    // the second half's mean less the first's
	Magnetization               [3]float64 // the means of |m|, m² and m⁴, for m = 2·density − 1
	Moments                     []Moment
	LostAt                      uint64
	Avalanches                  Avalanches
}

// Never is the time of what has not happened.
const Never = math.MaxUint64

func (p Protocol) result(shape life.Shape, warmup, measured *batch.Sums) Result {
	cells, steps := float64(shape.Cells()), float64(p.Steps)
	mean := func(sum *big.Int, scale float64) float64 {
		total, _ := sum.Float64()
		return total / (steps * scale)
	}
	r := Result{
		Density: mean(&measured.Population, cells), Activity: mean(&measured.Changed, cells),
		Density2: mean(&measured.Squares, cells*cells), Density4: mean(&measured.Fourths, cells*cells*cells*cells),
		Fading: mean(&measured.Fading, cells), ExtinctAt: Never, StillAt: Never, FrozenAt: Never,
	}
	if p.Magnetic {
		// Σ(2n − N)² follows exactly from the sums of n and n².
		size, squares := new(big.Int).SetUint64(shape.Cells()), new(big.Int)
		squares.Sub(&measured.Squares, squares.Mul(size, &measured.Population)).Lsh(squares, 2)
		squares.Add(squares, size.Mul(size, size).Mul(size, new(big.Int).SetUint64(p.Steps)))
		r.Magnetization = [3]float64{
			mean(&measured.Excess, cells), mean(squares, cells*cells),
			mean(&measured.ExcessFourths, cells*cells*cells*cells),
		}
	}
	last := func(inWarmup, later uint64) uint64 {
		if later > 0 {
			return p.Warmup + later
		}
		return inWarmup
	}
	if alive := last(warmup.LastAlive, measured.LastAlive); alive < p.end() {
		r.ExtinctAt = alive + 1
	}
	if changed := last(warmup.LastChanged, measured.LastChanged); changed < p.end() {
		r.StillAt = changed
	}
	if r.StillAt == 0 && r.ExtinctAt == 1 {
		r.ExtinctAt = 0 // it began empty
	}
	return r
}
