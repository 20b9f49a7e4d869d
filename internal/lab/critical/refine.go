package critical

import (
	"fmt"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
)

const (
	firstRuns = 4
	lastLevel = 9

	// A round that lies so many errors off its class is in doubt, or is refuted.
	inDoubt, refuted = 2, 3
	dearestInDoubt   = 1.5e11 // the cell updates of a round after which a doubt alone is no reason to go on
)

// round is runs at three values: so many at center ± width, and twice as many at the center.
type round struct {
	center, width float64
	rising        float64 // 1 if disorder rises with the knob, or −1
	level, runs   int

	method  method
	samples [3][]sample
	shift   float64 // of the root, in widths, to see what its systematic error does
}

// means holds one for each of a round's values.
type means [3]sample

func (r *round) values() [3]float64 {
	return [3]float64{rounded(r.center-r.width, r.width), r.center, rounded(r.center+r.width, r.width)}
}

func (r *round) updates() (sum float64) {
	for _, t := range r.method.trials(r.level) {
		sum += 4 * float64(r.runs) * t.updates()
	}
	return sum
}

// fit rounds the values, and draws them in until all three give rules. It reports whether they do.
func (r *round) fit(s *Search) bool {
	r.width = rounded(r.width, 10*r.width)
	r.center = rounded(r.center, 10*r.width)
	for range 20 {
		if s.hasRules(r.center, r.width) {
			return true
		}
		r.width = rounded(r.width/2, 5*r.width)
	}
	return false
}

func (b *bench) run(r *round) error {
	var requests []request
	var places []int
	for place, value := range r.values() {
		for run := range r.runs * (1 + place%2) {
			requests, places = append(requests, request{value, run}), append(places, place)
		}
	}
	joined := make([]sample, len(requests))
	for _, t := range r.method.trials(r.level) {
		samples, err := b.samples(t, requests)
		if err != nil {
			return err
		}
		for i := range joined {
			joined[i] = append(joined[i], samples[i]...)
		}
	}
	r.samples = [3][]sample{}
	for i, place := range places {
		r.samples[place] = append(r.samples[place], joined[i])
	}
	return nil
}

// estimate takes a function of the three means. Their runs are independent, so the variances add.
func (r *round) estimate(f func(means) float64) lab.Estimate {
	var all means
	var rows [3][][]float64
	for place, samples := range r.samples {
		all[place] = make(sample, len(samples[0]))
		for _, s := range samples {
			rows[place] = append(rows[place], s)
			for i, x := range s {
				all[place][i] += x / float64(len(samples))
			}
		}
	}
	e := lab.Estimate{Value: f(all)}
	for place := range all {
		varied := all
		e.Error = math.Hypot(e.Error, lab.Jackknife(rows[place], func(mean []float64) float64 {
			varied[place] = mean
			return f(varied)
		}).Error)
	}
	return e
}

// parabola passes through three values, at −1, 0 and 1.
type parabola struct{ level, slope, bend float64 }

func (m means) through(f func(sample) float64) parabola {
	below, middle, above := f(m[0]), f(m[1]), f(m[2])
	return parabola{middle, (above - below) / 2, (above+below)/2 - middle}
}

func (p parabola) at(x float64) float64 { return p.level + x*(p.slope+x*p.bend) }

// root is the one nearer 0, or the chord's if there is none.
func (p parabola) root() float64 {
	discriminant := p.slope*p.slope - 4*p.bend*p.level
	if discriminant < 0 {
		return -p.level / p.slope
	}
	return -2 * p.level / (p.slope + math.Copysign(math.Sqrt(discriminant), p.slope))
}

func (r *round) fine(s sample) float64 {
	gap, _ := r.method.gaps(s)
	return gap
}

func (r *round) coarse(s sample) float64 {
	_, gap := r.method.gaps(s)
	return gap
}

// critical estimates a quantity at the critical point, whose own error it includes.
func (r *round) critical(f func(sample) float64) lab.Estimate {
	return r.estimate(func(m means) float64 { return r.atRoot(m, f) })
}

// exponent estimates f at the round's time or size, where back is 0. The error includes how far it has moved
// since a quarter of that time or half that size, where back is 1: so much bias is taken to remain.
func (r *round) exponent(f func(m means, back int) float64) lab.Estimate {
	e := r.withRootsBias(func(m means) float64 { return f(m, 0) })
	moved := r.estimate(func(m means) float64 { return f(m, 0) - f(m, 1) })
	// Chance can hide a bias, so none counts as less than can be seen.
	e.Error = math.Hypot(e.Error, max(math.Abs(moved.Value), moved.Error))
	return e
}

// withRootsBias estimates f, with what the root's own bias does to it in the error.
func (r *round) withRootsBias(f func(means) float64) lab.Estimate {
	e, coarse := r.estimate(f), r.critical(r.coarse)
	r.shift = r.systematic(math.Hypot(coarse.Value, coarse.Error))
	shifted := r.estimate(f)
	r.shift = 0
	e.Error = math.Hypot(r.student()*e.Error, e.Value-shifted.Value)
	return e
}

// systematic is what finite time or size leaves in a root that has this coarse gap, in widths.
func (r *round) systematic(coarse float64) float64 {
	slope := r.estimate(func(m means) float64 { return m.through(r.fine).slope }).Value
	return math.Abs(coarse/slope) * r.method.scaling().remainder
}

// student widens a jackknife's error, which is itself estimated from few runs.
func (r *round) student() float64 {
	freedom := float64(2*r.runs - 1)
	return math.Sqrt(freedom / (freedom - 2))
}

func (r *round) atRoot(m means, f func(sample) float64) float64 {
	return m.through(f).at(m.through(r.fine).root() + r.shift)
}

func (r *round) slopeAtRoot(m means, f func(sample) float64) float64 {
	p := m.through(f)
	return p.slope + 2*p.bend*(m.through(r.fine).root()+r.shift)
}

// refine runs rounds until the goal is met, and keeps the result at the last that found a root.
func (b *bench) refine(result *Result, r *round, goal Goal) error {
	const mostMisses, farthest = 6, 0.7
	r.method = b.method
	scaling := b.method.scaling()
	for misses := 0; misses < mostMisses; {
		if !r.fit(b.search) {
			result.Notes = append(result.Notes, "the runs point to values that give no rule, so the search ends")
			return nil
		}
		if goal.Updates > 0 && b.updates+r.updates() > goal.Updates {
			result.Notes = append(result.Notes, "the usual effort is spent: give --precision or --time to go on")
			return nil
		}
		if err := b.run(r); err != nil {
			return err
		}
		slope := r.estimate(func(m means) float64 { return r.rising * m.through(r.fine).slope })
		root := r.estimate(func(m means) float64 { return m.through(r.fine).root() })
		next := *r
		switch {
		case !(slope.Value > 3*slope.Error): // the values are too close to tell apart, or all on one side
			disorder := r.estimate(func(m means) float64 { return b.method.disorder(m[1]) }).Value
			next.center -= r.rising * max(-1, min(1, disorder)) * r.width
			next.width, next.runs = 1.3*r.width, r.runs+firstRuns
			misses++
		case math.Abs(root.Value) > farthest:
			next.center += max(-1.5, min(1.5, root.Value)) * r.width
			misses++
		case slope.Value > 2*scaling.reach+slope.Error: // too far apart for a parabola
			next.center += root.Value * r.width
			next.width *= scaling.reach / slope.Value
			misses++
		default:
			b.conclude(result, r, root)
			// Many rules show their class only after a long beginning, in which the errors are too small.
			early := r.updates() < dearestInDoubt && r.offClass(inDoubt)
			if misses = 0; result.Error <= goal.Precision && !early {
				return nil
			}
			if !early && result.Systematic < result.Statistical || r.level == lastLevel {
				next.runs *= 2
				break
			}
			next.level, next.runs = r.level+1, max(firstRuns, r.runs/2)
			next.center += root.Value * r.width
			next.width *= max(0.5, min(1.5, scaling.reach/slope.Value)) / scaling.narrowing
		}
		r = &next
	}
	result.Notes = append(result.Notes, "the runs do not scale as at a continuous transition, so the search ends")
	return nil
}

func (b *bench) conclude(result *Result, r *round, root lab.Estimate) {
	statistical := root.Error * r.width * r.student()
	systematic := r.systematic(r.critical(r.coarse).Value) * r.width
	if before := result.round; before != nil && before.level < r.level && before.offClass(inDoubt) {
		// Such a root may be on its way, as that of a crossover is.
		systematic = max(systematic, math.Abs(r.center+root.Value*r.width-result.Value))
	}
	result.Kind, result.Class, result.round = b.method.kind(), b.method.class(), r
	result.Estimate = lab.Estimate{Value: r.center + root.Value*r.width, Error: math.Hypot(statistical, systematic)}
	result.Statistical, result.Systematic = statistical, systematic
	result.InClass = nil
	if e := r.estimate(func(m means) float64 { return m.through(b.method.offClass).root() }); math.Abs(e.Value) < 1 {
		result.InClass = &lab.Estimate{Value: r.center + e.Value*r.width, Error: e.Error * r.width}
	}
	result.Method = fmt.Sprintf("%s, from %d runs at three values", b.method.about(r.level), 4*r.runs)
	result.Exponents = slices.DeleteFunc(b.method.exponents(r), func(e Exponent) bool {
		return !(e.Error < math.Abs(e.Value)/2)
	})
	b.Tell(fmt.Sprintf("%s ≈ %s", b.search.Knob, result.Text()))
}

// offClass reports whether the round lies outside the expected universality class by so many errors.
func (r *round) offClass(errors float64) bool {
	off := r.withRootsBias(func(m means) float64 { return r.atRoot(m, r.method.offClass) })
	misses := func(e Exponent) bool { return math.Abs(e.Value-e.Reference) > errors*e.Error }
	return math.Abs(off.Value) > max(errors*off.Error, r.method.scaling().slack) ||
		slices.ContainsFunc(r.method.exponents(r), misses)
}
