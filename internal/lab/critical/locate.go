package critical

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
)

// scouted is one cheap run.
type scouted struct {
	value, disorder float64
	sample
}

func (s scouted) density() float64 { return s.sample[0] }

// bracket is two runs, the first at the lower value.
type bracket [2]scouted

func (b bracket) middle() float64 { return (b[0].value + b[1].value) / 2 }
func (b bracket) width() float64  { return b[1].value - b[0].value }
func (b bracket) near() bool      { return max(math.Abs(b[0].disorder), math.Abs(b[1].disorder)) < 1 }
func (b bracket) step() float64   { return math.Abs(b[1].density() - b[0].density()) }
func (b bracket) straddles() bool { return (b[0].disorder < 0) != (b[1].disorder < 0) }

func (b bracket) disordered() scouted {
	if b[0].disorder < 0 {
		return b[1]
	}
	return b[0]
}

func (s *Search) grid() (values []float64) {
	const parts = 8
	from, to := s.ends()
	for i := 1.0; i < parts; i++ {
		values = append(values, rounded(from+(to-from)*i/parts, (to-from)/parts))
	}
	return slices.Concat([]float64{from}, values, []float64{to})
}

func (b *bench) scout(level int, values ...float64) (runs []scouted, err error) {
	requests := make([]request, len(values))
	for i, value := range values {
		requests[i].value = value
	}
	samples, err := b.samples(b.method.scout(level), requests)
	for i, s := range samples {
		runs = append(runs, scouted{values[i], b.method.disorder(s), s})
	}
	b.scouts = append(b.scouts, runs...)
	return runs, err
}

// narrow halves a bracket so many times at most, and keeps the half that scores higher.
func (b *bench) narrow(level int, br bracket, times int,
	done func(bracket) bool, score func(bracket) float64) (bracket, error) {
	for ; times > 0 && !done(br); times-- {
		middle, err := b.scout(level, rounded(br.middle(), br.width()))
		if err != nil {
			return br, err
		}
		if lower, upper := (bracket{br[0], middle[0]}), (bracket{middle[0], br[1]}); score(lower) > score(upper) {
			br = lower
		} else {
			br = upper
		}
	}
	return br, nil
}

func straddling(b bracket) float64 {
	if b.straddles() {
		return 1
	}
	return 0
}

// locate scans the range. It returns the first round to run, unless the result is final.
func (b *bench) locate() (*Result, *round, error) {
	const secondLook = 2
	var sudden *bracket
	var sofar *Result
	for level := 0; ; level = secondLook {
		r, br, err := b.survey(level)
		if err != nil {
			return sofar, nil, err
		}
		if br == nil {
			return r, nil, b.seekJump(level, r)
		}
		r.rough = b.doubtful(*br)
		r.Kind, r.Estimate = Unclear, r.rough
		if br.near() && !b.method.sudden(br.disordered().sample) {
			slope := (br[1].disorder - br[0].disorder) / br.width()
			center, width := br[0].value-br[0].disorder/slope, 0.6/math.Abs(slope)
			return r, &round{center: center, width: width, rising: math.Copysign(1, slope), runs: firstRuns}, nil
		}
		if sudden != nil && starved(b.method, *br) {
			r.Notes = append(r.Notes, "from this start activity all but dies before it grows, "+
				"so luck decides near the transition: try another --fill")
			return r, nil, nil
		}
		if sudden != nil { // also at the second look, so it is no slow beginning
			r.Kind, r.Value = Jump, br.middle()
			r.Error = math.Hypot(br.width()/2, br.middle()-sudden.middle())
			r.Notes = append(r.Notes, jumpNote)
			return r, nil, nil
		}
		sudden, sofar = br, r
	}
}

// survey returns a narrow bracket round the change of phase that is nearest the middle of the range, or nil.
func (b *bench) survey(level int) (*Result, *bracket, error) {
	const halvings = 10
	t := b.method.scout(level)
	b.Tell("scanning the range")
	b.scouts = nil
	scan, err := b.scout(level, b.search.grid()...)
	if err != nil {
		return nil, nil, err
	}
	r := &Result{Kind: None, Estimate: lab.Unknown(), Statistical: math.NaN(), Systematic: math.NaN()}
	r.scan, r.method = scan, b.method
	r.Method = fmt.Sprintf("a scan and bisection on %dx%[1]d for %d steps", t.side, t.steps)
	changes := b.changes(scan)
	for i, change := range changes {
		br, err := b.narrow(level, change, halvings, bracket.near, straddling)
		if err != nil {
			return nil, nil, err
		}
		if end, isAlone := b.loneEnd(br); isAlone {
			r.Notes = append(r.Notes, fmt.Sprintf("at %v itself worlds behave otherwise, but one value is no phase", end))
		} else if b.method.suits(br) {
			return r, &br, b.noteOthers(level, r, changes[i+1:])
		}
	}
	return r, nil, nil
}

// noteOthers tells of further changes, but for those that lie at the very end of the range.
func (b *bench) noteOthers(level int, r *Result, changes []bracket) error {
	from, to := b.search.ends()
	for _, br := range changes {
		inner := br
		for side, end := range []float64{from, to} {
			if br[side].value != end {
				continue
			}
			beside, err := b.scout(level, rounded(end+(br[1-side].value-end)/16, br.width()/16))
			if err != nil {
				return err
			}
			inner[side] = beside[0]
		}
		if inner.straddles() {
			r.Notes = append(r.Notes,
				fmt.Sprintf("the phase may also change between %v and %v", br[0].value, br[1].value))
		}
	}
	return nil
}

// loneEnd returns the end of the range into which a bisection has run. Chances are often certain there, or
// nothing moves, and right beside it all is too slow to be judged.
func (b *bench) loneEnd(br bracket) (end float64, found bool) {
	from, to := b.search.ends()
	for _, end := range []float64{from, to} {
		if !br.near() && math.Abs(br.middle()-end) < (to-from)/2048 {
			return end, true
		}
	}
	return 0, false
}

// doubtful spans the values from the nearest that is clearly ordered to the bracket's other end, and half
// as much again on either side.
func (b *bench) doubtful(br bracket) lab.Estimate {
	from, to := b.search.ends()
	beyond, ordered := br.disordered().value, from
	if beyond == br[0].value {
		ordered = to
	}
	for _, s := range b.scouts {
		if between := (s.value-ordered)*(beyond-s.value) > 0; between && s.disorder <= -1 {
			ordered = s.value
		}
	}
	const finest = 1.0 / 64 // of the range: one run at each value cannot tell more
	return lab.Estimate{Value: (ordered + beyond) / 2, Error: max(math.Abs(ordered-beyond), finest*(to-from))}
}

const jumpNote = "a jump has no exponents, and its place may depend on --fill and on how long one waits"

func pairs(scan []scouted) (all []bracket) {
	for i := 1; i < len(scan); i++ {
		all = append(all, bracket{scan[i-1], scan[i]})
	}
	return all
}

// changes returns the changes of phase, from the middle of the range outward.
func (b *bench) changes(scan []scouted) []bracket {
	changes := slices.DeleteFunc(pairs(scan), func(br bracket) bool { return !br.straddles() })
	// Domains that coarsen lose activity much as a critical point does, and so seem to change by chance.
	faint := func(br bracket) bool { return !reachesOrder(scan, br) }
	if marked := slices.DeleteFunc(slices.Clone(changes), faint); len(marked) > 0 {
		changes = marked
	}
	from, to := b.search.ends()
	offCenter := func(br bracket) float64 { return math.Abs(br.middle() - (from+to)/2) }
	slices.SortStableFunc(changes, func(x, y bracket) int { return cmp.Compare(offCenter(x), offCenter(y)) })
	return changes
}

// reachesOrder reports whether the scan gets well into the ordered phase from a bracket's ordered side.
func reachesOrder(scan []scouted, br bracket) bool {
	i, step := slices.IndexFunc(scan, func(s scouted) bool { return s.value == br[0].value }), -1
	if br[0].disorder >= 0 {
		i, step = i+1, 1
	}
	for ; i >= 0 && i < len(scan) && scan[i].disorder < 0; i += step {
		if scan[i].disorder < -0.5 {
			return true
		}
	}
	return false
}

// seekJump follows the steepest change of the density, within what is one phase to the method.
func (b *bench) seekJump(level int, r *Result) error {
	const halvings, least = 5, 0.1
	br := slices.MaxFunc(pairs(r.scan), func(x, y bracket) int { return cmp.Compare(x.step(), y.step()) })
	_, byDecay := b.method.(decay)
	smooth := func(br bracket) bool { return br.step() < least || !byDecay }
	br, err := b.narrow(level, br, halvings, smooth, bracket.step)
	from, to := b.search.ends()
	atAnEnd := br[0].value == from || br[1].value == to
	if err == nil && !smooth(br) && !atAnEnd {
		r.Kind, r.Estimate = Jump, lab.Estimate{Value: br.middle(), Error: br.width()}
		step := fmt.Sprintf("the density goes from %.3f to %.3f", br[0].density(), br[1].density())
		r.Notes = append(r.Notes, step, jumpNote)
		return nil
	}
	phases := map[Kind][2]string{
		Absorbing:        {"activity lasts", "activity dies away"},
		SymmetryBreaking: {"worlds are ordered", "worlds are disordered"},
	}[b.method.kind()]
	phase := phases[0]
	if r.scan[len(r.scan)/2].disorder >= 0 {
		phase = phases[1]
	}
	r.Notes = append(r.Notes, phase+" at the values tried; a transition very near an end may be missed")
	return err
}
