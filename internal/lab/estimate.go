package lab

import (
	"fmt"
	"math"
	"slices"
)

// Estimate is a value and its standard error. Either is NaN if the runs are too few.
type Estimate struct{ Value, Error float64 }

// Unknown returns the estimate of what the runs do not tell.
func Unknown() Estimate { return Estimate{math.NaN(), math.NaN()} }

// Text writes the estimate to two digits of its error.
func (e Estimate) Text() string {
	switch {
	case math.IsNaN(e.Value):
		return "-"
	case math.IsNaN(e.Error) || math.IsInf(e.Error, 0) || e.Error < 1e-9:
		return fmt.Sprintf("%.6g", e.Value)
	}
	decimals := max(0, 1-int(math.Floor(math.Log10(e.Error))))
	return fmt.Sprintf("%.*f ± %.*f", decimals, e.Value, decimals, e.Error)
}

// Jackknife estimates a function of means. Each run gives the same quantities,
// and f takes their means. The error comes from leaving out one run at a time;
// for a plain mean it is the usual standard error.
func Jackknife(runs [][]float64, f func(means []float64) float64) Estimate {
	if len(runs) == 0 {
		return Unknown()
	}
	n, sums := float64(len(runs)), make([]float64, len(runs[0]))
	for _, run := range runs {
		for i, value := range run {
			sums[i] += value
		}
	}
	means := slices.Clone(sums)
	for i := range means {
		means[i] /= n
	}
	e := Estimate{f(means), math.NaN()}
	if len(runs) == 1 {
		return e
	}
	var shift, squares float64
	for _, run := range runs {
		for i := range means {
			means[i] = (sums[i] - run[i]) / (n - 1)
		}
		d := f(means) - e.Value
		shift, squares = shift+d, squares+d*d
	}
	e.Error = math.Sqrt(max(0, squares-shift*shift/n) * (n - 1) / n)
	return e
}

// Mean estimates the mean of one value a run, and leaves out those that are NaN.
func Mean(values []float64) Estimate {
	runs := make([][]float64, 0, len(values))
	for i, value := range values {
		if !math.IsNaN(value) {
			runs = append(runs, values[i:i+1])
		}
	}
	return Jackknife(runs, func(means []float64) float64 { return means[0] })
}

// OrNull returns what JSON writes as null if it is unknown.
func OrNull(x float64) *float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	return &x
}
