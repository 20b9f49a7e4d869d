package lab

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// This file fits A·|x − origin|^β to an order parameter. That law holds only near the origin, so each fit is
// made again with the first correction, a factor exp(b·x). The errors reach to what that fit allows.

// fitCorrected takes from both logarithms what a line in x explains, which is the same as fitting b too.
func fitCorrected(dots []dot, origin float64) line {
	xs, ys, weights := logarithms(dots, origin)
	var places []float64
	for _, d := range dots {
		places = append(places, d.x)
	}
	for _, values := range [][]float64{xs, ys} {
		trend := regress(places, values, weights)
		for i := range values {
			values[i] -= trend.slope * places[i]
		}
	}
	return regress(xs, ys, weights)
}

// FitOnsetAt takes the points of a range on one side of a known origin: that on which they are larger.
func (c Curve) FitOnsetAt(from, to, origin float64) (PowerLaw, error) {
	var sums [2]float64
	for i, x := range c.X {
		if x >= from && x <= to && c.Y[i].Value > 0 {
			sums[max(0, cmp.Compare(x, origin))] += c.Y[i].Value
		}
	}
	passes := func(x float64) bool { return x >= from && x <= to && x != origin && x > origin == (sums[1] > sums[0]) }
	law, err := c.fitPower(origin, passes)
	if dots, _ := c.dots(passes); len(dots) > 2 && law.Doubt == "" {
		corrected, again := fitCorrected(dots, origin), law
		variance := again.weigh(corrected, len(dots)-3, true) / corrected.spread
		// Corrections that are no power of x, as in directed percolation, leave about as much again.
		wider := math.Hypot(2*(corrected.slope-law.Exponent.Value), math.Sqrt(variance))
		if wider > law.Exponent.Error {
			law.Exponent.Error = wider
		}
	}
	return law, err
}

// FitOnset fits the origin too. It lies past the end of the range at which the curve is least.
func (c Curve) FitOnset(from, to float64) (PowerLaw, error) {
	const leastPoints = 6
	dots, law := c.dots(func(x float64) bool { return x >= from && x <= to })
	if len(dots) < leastPoints || !(law.From < law.To) {
		return law, errors.New("fewer than six points in the range are above 0")
	}
	if dots[0].log > dots[len(dots)-1].log {
		slices.Reverse(dots)
	}
	profile, corrected := profileOf(dots, fitLine), profileOf(dots, fitCorrected)
	best, better := slices.MinFunc(profile, byMisses), slices.MinFunc(corrected, byMisses)
	law.Amplitude, law.Exponent.Value, law.Origin.Value = math.Exp(best.level), best.slope, best.origin
	scatter := law.weigh(best.line, len(dots)-3, true)
	for _, t := range corrected {
		if room := scatter - (t.misses - better.misses); room >= 0 { // χ² is within 1 of its least
			law.Origin.Error = max(law.Origin.Error, math.Abs(t.origin-best.origin))
			law.Exponent.Error = max(law.Exponent.Error, math.Abs(t.slope-best.slope)+math.Sqrt(room/t.spread))
		}
	}
	if law.Doubt == "" && (best == profile[0] || !(law.Exponent.Error < law.Exponent.Value/2)) {
		law.Doubt = "the points do not pin its origin down"
	}
	if law.Doubt != "" {
		law.Origin = Unknown()
	}
	return law.judged(), nil
}

// onset is the best line for one origin.
type onset struct {
	origin float64
	line
}

func byMisses(a, b onset) int { return cmp.Compare(a.misses, b.misses) }

// profileOf tries origins before the first point, from a ten-thousandth of the range away to ten ranges.
func profileOf(dots []dot, fit func([]dot, float64) line) (profile []onset) {
	const eachDecade = 1000
	span := dots[len(dots)-1].x - dots[0].x
	for i := -4 * eachDecade; i <= eachDecade; i++ {
		origin := dots[0].x - span*math.Pow(10, float64(i)/eachDecade)
		profile = append(profile, onset{origin, fit(dots, origin)})
	}
	return profile
}

// Slopes returns the local exponent, between each point and the first that lies at least twice as far from 0.
func (c Curve) Slopes() (slopes Curve) {
	dots, _ := c.dots(func(x float64) bool { return x > 0 })
	for i, a := range dots {
		far := slices.IndexFunc(dots[i:], func(b dot) bool { return b.x >= 2*a.x })
		if far < 0 {
			break
		}
		b := dots[i+far]
		span := math.Log(b.x / a.x)
		slope := func(pair []dot) float64 { return (pair[1].log - pair[0].log) / span }
		first, second := c.Y[a.index], c.Y[b.index]
		e := Estimate{slope([]dot{a, b}), math.Hypot(first.Error/first.Value, second.Error/second.Value) / span}
		if c.Without != nil {
			e.Error = c.jackknife([]dot{a, b}, slope)
		}
		slopes.X, slopes.Y = append(slopes.X, math.Sqrt(a.x*b.x)), append(slopes.Y, e)
	}
	return slopes
}

// Crossing returns where two curves over the same x change places, and their value there. It asks that each
// lie clearly above the other somewhere, and otherwise both are unknown.
func (c Curve) Crossing(other Curve) (x, y Estimate) {
	const clearly = 2 // errors
	gap := func(i int) Estimate {
		return Estimate{c.Y[i].Value - other.Y[i].Value, math.Hypot(c.Y[i].Error, other.Y[i].Error)}
	}
	last := -1
	for i := range c.X {
		if !(math.Abs(gap(i).Value) > clearly*gap(i).Error) {
			continue
		}
		if last < 0 || gap(i).Value*gap(last).Value > 0 {
			last = i
			continue
		}
		k := last
		for gap(k+1).Value*gap(last).Value > 0 || math.IsNaN(gap(k+1).Value) {
			k++
		}
		before, after := gap(k), gap(k+1)
		share, step := before.Value/(before.Value-after.Value), c.X[k+1]-c.X[k]
		slope := (gap(i).Value - gap(last).Value) / (c.X[i] - c.X[last])
		chance := math.Max(gap(last).Error, gap(i).Error) / slope
		bend := step * share * (1 - share) // what a straight line between the two points may miss
		x = Estimate{c.X[k] + share*step, math.Hypot(chance, bend)}
		rise := c.Y[k+1].Value - c.Y[k].Value
		y = Estimate{c.Y[k].Value + share*rise, math.Hypot(c.Y[k].Error, rise/step*x.Error)}
		return x, y
	}
	return Unknown(), Unknown()
}
