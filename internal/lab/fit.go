package lab

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Curve is a measure along an axis.
type Curve struct {
	X []float64
	Y []Estimate
	// Without holds, if the points come from the same runs and so are not
	// independent, the values again for each block of runs left out.
	Without [][]float64
}

// PowerLaw is Amplitude · |x − Origin|^Exponent, fitted to the points from From to To.
type PowerLaw struct {
	Amplitude        float64
	Exponent, Origin Estimate
	From, To         float64
	Points           int
	Unsure           int // of the points, those that have no error; with any, all weigh the same
	// Misfit is χ² for each degree of freedom. It is NaN unless the points are
	// independent and have errors.
	Misfit float64
	// Doubt says why the points follow no such law. If so, there is no exponent.
	Doubt string
}

// At returns the law's value.
func (l PowerLaw) At(x float64) float64 {
	return l.Amplitude * math.Pow(math.Abs(x-l.Origin.Value), l.Exponent.Value)
}

// dot is a point of a curve, with the logarithm of its value.
type dot struct {
	index          int
	x, log, weight float64
}

// dots returns the points above 0 whose x passes, and the law as far as they alone tell it.
func (c Curve) dots(passes func(x float64) bool) (dots []dot, law PowerLaw) {
	law = PowerLaw{From: math.Inf(1), To: math.Inf(-1), Misfit: math.NaN()}
	for i, y := range c.Y {
		if !passes(c.X[i]) || !(y.Value > 0) {
			continue
		}
		relative := y.Error / y.Value
		dots = append(dots, dot{i, c.X[i], math.Log(y.Value), 1 / (relative * relative)})
		if !(relative > 1e-9) {
			law.Unsure++
		}
		law.From, law.To = min(law.From, c.X[i]), max(law.To, c.X[i])
	}
	for i := 0; law.Unsure > 0 && i < len(dots); i++ {
		dots[i].weight = 1
	}
	law.Points = len(dots)
	return dots, law
}

// line goes through the logarithms. spread and misses are weighted sums of squares: of x about its
// mean, and of the points about the line.
type line struct{ level, slope, spread, misses float64 }

func logarithms(dots []dot, origin float64) (xs, ys, weights []float64) {
	for _, d := range dots {
		xs, ys, weights = append(xs, math.Log(math.Abs(d.x-origin))), append(ys, d.log), append(weights, d.weight)
	}
	return xs, ys, weights
}

func fitLine(dots []dot, origin float64) line { return regress(logarithms(dots, origin)) }

func regress(xs, ys, weights []float64) (l line) {
	x, y := stat.Mean(xs, weights), stat.Mean(ys, weights)
	for i, w := range weights {
		l.spread += w * (xs[i] - x) * (xs[i] - x)
		l.slope += w * (xs[i] - x) * (ys[i] - y)
	}
	l.slope /= l.spread
	l.level = y - l.slope*x
	for i, w := range weights {
		miss := ys[i] - l.level - l.slope*xs[i]
		l.misses += w * miss * miss
	}
	return l
}

// FitPower fits a line to the logarithms of the positive points in a range.
// The exponent's error includes half the difference between those of the range's two halves.
func (c Curve) FitPower(from, to float64) (PowerLaw, error) {
	return c.fitPower(0, func(x float64) bool { return x >= from && x <= to && x > 0 })
}

func (c Curve) fitPower(origin float64, passes func(x float64) bool) (PowerLaw, error) {
	dots, law := c.dots(passes)
	if !(law.From < law.To) {
		return law, errors.New("fewer than two points in the range are above 0")
	}
	whole := fitLine(dots, origin)
	law.Amplitude, law.Exponent.Value, law.Origin.Value = math.Exp(whole.level), whole.slope, origin
	law.Exponent.Error = math.Sqrt(law.weigh(whole, len(dots)-2, c.Without == nil) / whole.spread)
	bend := func(dots []dot) float64 {
		if len(dots) < 3 {
			return 0
		}
		return fitLine(dots[len(dots)/2:], origin).slope - fitLine(dots[:(len(dots)+1)/2], origin).slope
	}
	if c.Without != nil {
		law.Exponent.Error = c.jackknife(dots, func(dots []dot) float64 { return fitLine(dots, origin).slope })
		const errors, share = 4, 0.25
		bent := math.Abs(bend(dots))
		if bent > share*math.Abs(whole.slope) && bent > 0.01 && !(bent < errors*c.jackknife(dots, bend)) {
			law.Doubt = fmt.Sprintf("the slope changes by %.2g from one half of the range to the other", bend(dots))
		}
	}
	law.Exponent.Error = math.Hypot(law.Exponent.Error, bend(dots)/2)
	return law.judged(), nil
}

// weigh tests a fit with so many degrees of freedom, and returns the factor by which scatter widens its variances.
func (l *PowerLaw) weigh(fit line, freedom int, independent bool) float64 {
	scatter := math.NaN()
	if freedom > 0 {
		scatter = fit.misses / float64(freedom)
	}
	if l.Unsure > 0 {
		const most = 0.05
		if math.Sqrt(scatter) > most && independent {
			l.Doubt = fmt.Sprintf("the points have no errors, and lie %.0f%% off it", 100*math.Sqrt(scatter))
		}
		return scatter
	}
	if freedom <= 0 || !independent {
		return 1
	}
	// Errors from few runs have heavy tails, so χ² is halved before it is held against the law.
	const chance = 0.01
	if l.Misfit = scatter; (distuv.ChiSquared{K: float64(freedom)}).Survival(fit.misses/2) < chance {
		l.Doubt = "the points lie too far off it"
	}
	return max(1, scatter)
}

func (l PowerLaw) judged() PowerLaw {
	if l.Doubt != "" {
		l.Exponent = Unknown()
	}
	return l
}

// jackknife returns the error of a function of points that share their runs.
func (c Curve) jackknife(dots []dot, f func([]dot) float64) float64 {
	dots, without := slices.Clone(dots), make([]float64, len(c.Without))
	for block, values := range c.Without {
		for i := range dots {
			dots[i].log = math.Log(values[dots[i].index])
		}
		without[block] = f(dots)
	}
	return JackknifeError(without)
}

// JackknifeError returns the standard error of what gave these values, each without one part of the runs.
func JackknifeError(without []float64) float64 {
	if len(without) < 2 {
		return math.NaN()
	}
	return math.Sqrt(max(0, stat.PopVariance(without, nil)) * float64(len(without)-1))
}
