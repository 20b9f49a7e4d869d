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
	const halvings, secondLook = 10, 2
	var sudden *bracket
	for level := 0; ; level = secondLook {
		t := b.method.scout(level)
		b.Tell(fmt.Sprintf("scanning the range on %dx%[1]d for %d steps", t.side, t.steps))
		scan, err := b.scout(level, b.search.grid()...)
		if err != nil {
			return nil, nil, err
		}
		r := &Result{Kind: None, Estimate: lab.Unknown(), Statistical: math.NaN(), Systematic: math.NaN(), scan: scan}
		r.Method = fmt.Sprintf("a scan and bisection on %dx%[1]d for %d steps", t.side, t.steps)
		br, found := b.choose(r)
		if !found {
			return r, nil, b.seekJump(level, r)
		}
		if br, err = b.narrow(level, br, halvings, bracket.near, straddling); err != nil {
			return nil, nil, err
		}
		r.Kind, r.Estimate = Unclear, lab.Estimate{Value: br.middle(), Error: br.width() / 2}
		if br.near() && !b.method.sudden(br.disordered().sample) {
			slope := (br[1].disorder - br[0].disorder) / br.width()
			center, width := br[0].value-br[0].disorder/slope, 0.6/math.Abs(slope)
			return r, &round{center: center, width: width, rising: math.Copysign(1, slope), runs: firstRuns}, nil
		}
		if sudden != nil { // also at the second look, so it is no slow beginning
			r.Kind, r.Error = Jump, math.Hypot(r.Error, br.middle()-sudden.middle())
			r.Notes = append(r.Notes, jumpNote)
			return r, nil, nil
		}
		sudden = &br
	}
}

const jumpNote = "a jump has no exponents, and its place may depend on --fill and on how long one waits"

func pairs(scan []scouted) (all []bracket) {
	for i := 1; i < len(scan); i++ {
		all = append(all, bracket{scan[i-1], scan[i]})
	}
	return all
}

// choose takes the change of phase that is nearest the middle of the range, and notes the others.
func (b *bench) choose(r *Result) (bracket, bool) {
	changes := slices.DeleteFunc(pairs(r.scan), func(br bracket) bool { return !br.straddles() })
	if len(changes) == 0 {
		return bracket{}, false
	}
	from, to := b.search.ends()
	offCenter := func(br bracket) float64 { return math.Abs(br.middle() - (from+to)/2) }
	slices.SortStableFunc(changes, func(x, y bracket) int { return cmp.Compare(offCenter(x), offCenter(y)) })
	for _, other := range changes[1:] {
		r.Notes = append(r.Notes,
			fmt.Sprintf("the phase may also change between %v and %v", other[0].value, other[1].value))
	}
	return changes[0], true
}

// seekJump follows the steepest change of the density, within what is one phase to the method.
func (b *bench) seekJump(level int, r *Result) error {
	const halvings, least = 5, 0.1
	br := slices.MaxFunc(pairs(r.scan), func(x, y bracket) int { return cmp.Compare(x.step(), y.step()) })
	smooth := func(br bracket) bool { return br.step() < least || b.method.kind() != Absorbing }
	br, err := b.narrow(level, br, halvings, smooth, bracket.step)
	if err == nil && !smooth(br) {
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
	if r.scan[0].disorder >= 0 {
		phase = phases[1]
	}
	r.Notes = append(r.Notes, phase+" at all nine values tried; a transition very near an end may be missed")
	return err
}
