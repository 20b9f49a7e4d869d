// Package meanfield predicts a rule's densities as if cells were independent.
// That is exact for the first step from a random soup, and where later steps
// depart from it, the cells have organized.
package meanfield

import (
	"math"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// Map gives the next density from the present one.
type Map struct {
	// terms[k] sums the chance of life over the states of a cell and its eight
	// neighbors in which k of the nine are alive.
	terms [10]float64
}

// Of returns the map of a rule without knobs, for any weights or letters.
func Of(r life.Rule) (m Map) {
	for around := range 256 {
		alive := bits.OnesCount(uint(around))
		m.terms[alive] += r.ChanceAmid(false, uint8(around)).Float64()
		m.terms[alive+1] += r.ChanceAmid(true, uint8(around)).Float64()
	}
	return m
}

// Next returns the density one step after a soup of that density.
func (m Map) Next(density float64) (next float64) {
	for k, term := range m.terms {
		next += term * math.Pow(density, float64(k)) * math.Pow(1-density, float64(9-k))
	}
	return next
}

// FixedPoint is a density that the map keeps.
type FixedPoint struct {
	Density float64
	Stable  bool // nearby densities move toward it
}

// FixedPoints returns those at which the map crosses the diagonal, and those at
// 0 and 1, in rising order. A map that keeps every density has none to single out.
func (m Map) FixedPoints() (points []FixedPoint) {
	const intervals, rounding = 1000, 1e-13
	gain := func(density float64) float64 { return m.Next(density) - density }
	last, lastGain := 0.0, 0.0 // the latest density that is not fixed
	for i := range intervals + 1 {
		density := float64(i) / intervals
		g := gain(density)
		if math.Abs(g) < rounding {
			continue
		}
		if g*lastGain < 0 {
			points = append(points, m.fixedAt(bisect(gain, last, density)))
		}
		last, lastGain = density, g
	}
	if lastGain == 0 {
		return nil
	}
	if m.terms[0] == 0 {
		points = append([]FixedPoint{m.fixedAt(0)}, points...)
	}
	if m.terms[9] == 1 {
		points = append(points, m.fixedAt(1))
	}
	return points
}

func (m Map) fixedAt(density float64) FixedPoint {
	const nudge = 1e-5
	below, above := max(0, density-nudge), min(1, density+nudge)
	return FixedPoint{density, math.Abs(m.Next(above)-m.Next(below)) < above-below}
}

// bisect finds a zero of f, whose signs at low and high differ.
func bisect(f func(float64) float64, low, high float64) float64 {
	rising := f(low) < 0
	for range 50 {
		if middle := (low + high) / 2; f(middle) < 0 == rising {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
