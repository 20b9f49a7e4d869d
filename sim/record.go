package sim

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// Record takes the steps, and returns the cells after every so many, with their States if the rule has more than two.
// If the world grows, all have its last size. A record that would not fit in memory is refused before the first step.
func (w *World) Record(ctx context.Context, steps, every uint64) ([]life.Patch, error) {
	layers := life.Shape{Fading: w.Shape().Fading}
	size := w.Shape().Bounds().Max
	var frames []life.Patch
	err := w.record(w.world.State(), steps, every, layers, size, func(leg uint64) error { return w.world.Run(ctx, leg) }, func() error {
		if now := w.Shape().Bounds().Max; now != size {
			if err := checkRoom(steps/every, layers, now); err != nil {
				return err
			}
			for i, small := range frames {
				frames[i] = layers.NewPatch(now.X, now.Y)
				planes.Paste(frames[i], small, world.Shift(size, now))
			}
			size = now
		}
		frame := layers.NewPatch(size.X, size.Y)
		frames = append(frames, frame)
		return w.Read(frame, image.Point{})
	})
	return frames, err
}

// Record is World.Record, with a stack for each time.
func (e *Ensemble) Record(ctx context.Context, steps, every uint64) (frames []life.Patch, err error) {
	size := image.Pt(e.Shape().Width, e.Shape().Height*e.Count())
	err = e.record(e.members.State(0), steps, every, e.Shape(), size, func(leg uint64) error { return e.members.Step(ctx, leg) }, func() error {
		stack, err := e.members.Read()
		frames = append(frames, stack)
		return err
	})
	return frames, err
}

var errEvery = sorted(errors.New("every must be at least 1"), ErrInput)

func (d *door) record(
	state engine.State, steps, every uint64, layers life.Shape, size image.Point, step func(uint64) error, keep func() error,
) error {
	if every == 0 {
		return errEvery
	}
	return d.stepping(state, steps, func() error {
		err := checkRoom(steps/every, layers, size)
		for left := steps / every; left > 0 && err == nil; left-- {
			if err = step(every); err == nil {
				err = keep()
			}
		}
		if err != nil {
			return err
		}
		return step(steps % every)
	})
}

func checkRoom(frames uint64, layers life.Shape, size image.Point) error {
	const ofAFrame = 256
	bytes := ofAFrame + uint64((size.X+7)/8+min(layers.Fading, 1)*size.X)*uint64(size.Y)
	if err := memory.CheckEach(frames, bytes); err != nil {
		return fmt.Errorf("for a record of %d frames %w", frames, err)
	}
	return nil
}

// Series is measures over time, with the columns that "lifeplus run --series" writes. In an ensemble's,
// each time has an entry for every member, in their order.
type Series struct {
	Names   []string
	Columns [][]float64 // by Names; NaN where a measure is undefined
	Regimes []string    // nil unless they are measured
}

// Series takes the steps, and after every so many measures the population, the density, the activity, and whatever
// else is named as in --measure. Measures that look back, such as "frozen" and "ages", see only these steps.
func (w *World) Series(ctx context.Context, steps, every uint64, measures ...string) (Series, error) {
	return w.series(w.world.State(), 1, steps, every, measures, func(t *series.Table) error {
		return t.Fill(ctx, w.world, steps, every)
	})
}

// Series is World.Series for all members.
func (e *Ensemble) Series(ctx context.Context, steps, every uint64, measures ...string) (Series, error) {
	return e.series(e.members.State(0), e.Count(), steps, every, measures, func(t *series.Table) error {
		return e.members.Fill(ctx, t, steps, every)
	})
}

func (d *door) series(
	state engine.State, members int, steps, every uint64, names []string, fill func(*series.Table) error,
) (s Series, err error) {
	if every == 0 {
		return s, errEvery
	}
	err = d.stepping(state, steps, func() error {
		measures, err := measure.ParseSet(strings.Join(append([]string{"density"}, names...), ","))
		if err != nil {
			return sorted(err, ErrInput)
		}
		rows := min(steps/every, math.MaxUint64/uint64(members)) * uint64(members)
		table, err := series.NewTable(measures, state.Plan.Rule().States() > 2, rows)
		if err != nil {
			return sorted(err, ErrInput)
		}
		err = fill(table)
		s = Series{table.Names, table.Columns, table.Regimes}
		return err
	})
	return s, err
}
