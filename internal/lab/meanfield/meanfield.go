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
	// Each sums the chance of life over the ways in which so many of eight neighbors can be alive.
	births, survivals [9]float64
	fadingStates      int
	fades             float64 // the chance
}

// Of returns the map of a rule without knobs, for any weights or letters.
func Of(r life.Rule) (m Map) {
	m.fadingStates, m.fades = r.States()-2, r.Prob(life.Fading).Float64()
	for around := range 256 {
		alive := bits.OnesCount(uint(around))
		m.births[alive] += r.ChanceAmid(false, uint8(around)).Float64()
		m.survivals[alive] += r.ChanceAmid(true, uint8(around)).Float64()
	}
	return m
}

// chances returns those of birth and survival among neighbors of that density.
func (m Map) chances(density float64) (birth, survival float64) {
	for k := range m.births {
		way := math.Pow(density, float64(k)) * math.Pow(1-density, float64(8-k))
		birth, survival = birth+way*m.births[k], survival+way*m.survivals[k]
	}
	return birth, survival
}

// Next returns the density one step after a soup of that density. Under a rule with more states, as many
// cells are taken to be fading as that density would keep up, so that the fixed points are the steady states.
func (m Map) Next(density float64) float64 {
	birth, survival := m.chances(density)
	empty := 1 - density
	if deaths := density * (1 - survival); m.fadingStates > 0 && deaths > 0 {
		empty = max(0, empty-deaths*float64(m.fadingStates)/m.fades)
	}
	return empty*birth + density*survival
}

// Course returns the density after each of so many steps from a soup, in which no cell is fading.
func (m Map) Course(density float64, steps int) []float64 {
	course, fading, empty := make([]float64, steps), make([]float64, m.fadingStates), 1-density
	for step := range course {
		birth, survival := m.chances(density)
		moving := density * (1 - survival)
		density = empty*birth + density*survival
		empty = 1 - density
		for state, share := range fading {
			fading[state], moving = share*(1-m.fades)+moving, share*m.fades
			empty -= fading[state]
		}
		course[step] = density
	}
	return course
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
	if m.births[0] == 0 {
		points = append([]FixedPoint{m.fixedAt(0)}, points...)
	}
	if m.survivals[8] == 1 {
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
