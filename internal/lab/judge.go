package lab

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// longestPeriod is how far a world without chance is run on, to see whether it comes back.
const longestPeriod = 512

// judge films the last steps of a trial, and names each world's regime.
type judge struct {
	trial   *trial
	films   []measure.Film
	periods []int
	regimes []measure.Regime
}

func (j *judge) left() uint64 { return j.trial.end() - j.trial.generation }

func (j *judge) Due() uint64 { return max(1, j.left()-min(j.left(), measure.FilmSteps)) }

func (j *judge) Stepped(uint64) error {
	t := j.trial
	if j.left() > measure.FilmSteps {
		return nil
	}
	cells, err := t.batch.Read()
	if err != nil {
		return err
	}
	for i := range j.films {
		j.films[i] = append(j.films[i], measure.BitmapOf(cells, t.shape.Height, i))
	}
	return nil
}

// conclude steps the worlds past the end, so it comes after all else.
func (j *judge) conclude(ctx context.Context) error {
	t := j.trial
	rules := make([]life.Rule, len(j.films))
	j.periods, j.regimes = make([]int, len(rules)), make([]measure.Regime, len(rules))
	var open []int
	for i, w := range t.worlds {
		w.State.Generation = t.end()
		rules[i] = w.State.Rule()
		j.periods[i] = j.films[i].Period(rules[i])
		if j.periods[i] == 0 && rules[i].Deterministic() && w.State.Plan.From(t.end()).Uniform() {
			open = append(open, i)
		}
	}
	if err := j.awaitReturns(ctx, open); err != nil {
		return err
	}
	parallel.OnAllCores(len(rules), func(i int) { j.regimes[i] = j.films[i].Regime(rules[i], j.periods[i]) })
	return nil
}

func (j *judge) awaitReturns(ctx context.Context, open []int) error {
	t := j.trial
	if len(open) == 0 || t.end() > life.MaxGeneration-longestPeriod {
		return nil
	}
	first, err := t.batch.ReadStates()
	for step := 1; step <= longestPeriod && len(open) > 0 && err == nil; step++ {
		var now life.Patch
		if err = cmp.Or(ctx.Err(), t.batch.Skip(1)); err == nil {
			now, err = t.batch.ReadStates()
		}
		open = slices.DeleteFunc(open, func(i int) bool {
			if err == nil && bytes.Equal(contents(first, t.shape, i), contents(now, t.shape, i)) {
				j.periods[i] = step
			}
			return j.periods[i] > 0
		})
	}
	return err
}

// contents returns the bytes that hold world i of a stack.
func contents(stack life.Patch, shape life.Shape, i int) []byte {
	if stack.States == nil {
		return Part(stack.Cells, shape, i).Bits
	}
	cells := int(shape.Cells())
	return stack.States[i*cells:][:cells]
}

// report follows the sampler's, whose last column is the period.
func (j *judge) report(world int, r *Result) {
	if r.Regime = j.regimes[world]; j.periods[world] > 0 {
		r.Means[len(r.Means)-1] = float64(j.periods[world])
	}
}
