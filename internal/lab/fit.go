package lab

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/stat"
)

// Curve is a measure along an axis.
type Curve struct {
	X []float64
	Y []Estimate
	// Without holds, if the points come from the same runs and so are not
	// independent, the values again for each block of runs left out.
	Without [][]float64
}

// PowerLaw is Amplitude · x^Exponent, fitted to the points from From to To.
type PowerLaw struct {
	Amplitude float64
	Exponent  Estimate
	From, To  float64
	Points    int
	Unsure    int // of the points, those that have no error; with any, all weigh the same
	// Misfit is χ² for each degree of freedom. It is NaN unless the points are
	// independent and have errors.
	Misfit float64
}

// At returns the law's value.
func (l PowerLaw) At(x float64) float64 { return l.Amplitude * math.Pow(x, l.Exponent.Value) }

// FitPower fits a line to the logarithms of the positive points in a range, weighted
// by their errors if all have one. Scatter beyond those widens the exponent's error.
func (c Curve) FitPower(from, to float64) (PowerLaw, error) {
	law := PowerLaw{From: math.Inf(1), Misfit: math.NaN()}
	var used []int
	var xs, ys, weights []float64
	for i, y := range c.Y {
		if x := c.X[i]; x > 0 && x >= from && x <= to && y.Value > 0 {
			used, xs, ys = append(used, i), append(xs, math.Log(x)), append(ys, math.Log(y.Value))
			relative := y.Error / y.Value
			if weights = append(weights, 1/(relative*relative)); !(relative > 1e-9) {
				law.Unsure++
			}
			law.From, law.To = min(law.From, x), max(law.To, x)
		}
	}
	if law.Points = len(used); !(law.From < law.To) {
		return law, errors.New("fewer than two points in the range are above 0")
	}
	weighted := law.Unsure == 0
	if !weighted {
		for i := range weights {
			weights[i] = 1
		}
	}
	level, slope, spread := fitLine(xs, ys, weights)
	law.Amplitude, law.Exponent.Value = math.Exp(level), slope
	if c.Without != nil {
		slopes := make([]float64, len(c.Without))
		for block, values := range c.Without {
			for k, i := range used {
				ys[k] = math.Log(values[i])
			}
			_, slopes[block], _ = fitLine(xs, ys, weights)
		}
		law.Exponent.Error = JackknifeError(slopes)
		return law, nil
	}
	scatter := math.NaN()
	if len(xs) > 2 {
		scatter = 0
		for i, x := range xs {
			miss := ys[i] - level - slope*x
			scatter += weights[i] * miss * miss / float64(len(xs)-2)
		}
	}
	if weighted {
		if law.Misfit = scatter; !(scatter > 1) {
			scatter = 1
		}
	}
	law.Exponent.Error = math.Sqrt(scatter / spread)
	return law, nil
}

// fitLine also returns the weighted sum of the squares of x about its mean.
func fitLine(xs, ys, weights []float64) (level, slope, spread float64) {
	x, y := stat.Mean(xs, weights), stat.Mean(ys, weights)
	for i, w := range weights {
		spread += w * (xs[i] - x) * (xs[i] - x)
		slope += w * (xs[i] - x) * (ys[i] - y)
	}
	slope /= spread
	return y - slope*x, slope, spread
}

// JackknifeError returns the standard error of what gave these values, each without one part of the runs.
func JackknifeError(without []float64) float64 {
	if len(without) < 2 {
		return math.NaN()
	}
	return math.Sqrt(max(0, stat.PopVariance(without, nil)) * float64(len(without)-1))
}
