package ensemble

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// observer follows the members for a series.
type observer struct {
	*Ensemble
	measures measure.Set
	first    uint64
	trackers []*measure.Tracker // nil if no measure needs the cells
	twins    *Ensemble          // nil without damage
}

// Fill takes the steps, and after every so many adds a row for each member.
func (e *Ensemble) Fill(ctx context.Context, table *series.Table, steps, every uint64) error {
	o := observer{Ensemble: e, measures: table.Measures(), first: e.State(0).Generation}
	if err := o.begin(); err != nil {
		return err
	}
	if o.twins != nil {
		defer o.twins.Close()
	}
	for range steps / every {
		for left := every; left > 1; {
			leg := series.Due(o.measures, left)
			if err := e.Step(ctx, leg); err != nil {
				return err
			}
			if left -= leg; left <= o.measures.Lookback() {
				if err := o.look(); err != nil {
					return err
				}
			}
		}
		if err := o.addRows(ctx, table, every); err != nil {
			return err
		}
	}
	return e.Step(ctx, steps%every)
}

func (o *observer) begin() error {
	if err := measure.CheckMemory(o.measures, o.Shape, o.Count()); err != nil || o.measures == measure.None {
		return err
	}
	for range o.Count() {
		o.trackers = append(o.trackers, measure.NewTracker(o.measures, o.Shape))
	}
	if err := o.look(); err != nil || !o.measures.Has(measure.Damage) {
		return err
	}
	// A twin differs in its middle cell, and draws the same random numbers.
	cells, err := o.Read()
	if err != nil {
		return err
	}
	for x, y := o.Shape.Width/2, o.Shape.Height/2; y < cells.Cells.Height; y += o.Shape.Height {
		cells.Cells.Set(x, y, !cells.Cells.At(x, y))
	}
	o.twins, err = Open(o.Setup, o.Shape, o.members(), cells)
	return err
}

func (o *observer) look() error {
	if o.trackers == nil {
		return nil
	}
	stack, err := o.Read()
	if err == nil {
		parallel.OnAllCores(o.Count(), func(i int) { o.trackers[i].See(stack.Cells, i*o.Shape.Height) })
	}
	return err
}

// addRows takes the last of so many steps, and measures the members.
func (o *observer) addRows(ctx context.Context, table *series.Table, every uint64) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	tallies, err := o.stepCounted()
	if err == nil {
		err = o.look()
	}
	var twins life.Patch
	if err == nil && o.twins != nil {
		if err = o.twins.Step(ctx, every); err == nil {
			twins, err = o.twins.Read()
		}
	}
	if err != nil {
		return err
	}
	rows := make([]series.Row, o.Count())
	parallel.OnAllCores(len(o.trackers), func(i int) {
		if rows[i].Take(o.trackers[i], o.State(i).Rule(), o.first); o.twins != nil {
			rows[i].Sample.Damage = o.trackers[i].Damage(twins.Cells, i*o.Shape.Height)
		}
	})
	for i := range rows {
		rows[i].Generation, rows[i].Cells, rows[i].Tally = o.State(0).Generation, o.Shape.Cells(), tallies[i]
		table.Add(&rows[i])
	}
	return nil
}
