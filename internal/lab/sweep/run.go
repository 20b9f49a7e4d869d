package sweep

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// checkFits refuses a plan with a size that the engine or the measures have no
// room for, so that it does not fail after hours on the smaller ones.
func (p *Plan) checkFits(runner *lab.Runner) error {
	for _, shape := range p.Shapes {
		worlds := []batch.World{{State: engine.Plain(life.Rule{}, 0)}}
		for _, stepsACopy := range []measure.Set{measure.Damage, measure.Lifetime, measure.Avalanches} {
			if p.Measures.Has(stepsACopy) {
				worlds = append(worlds, batch.World{State: engine.Plain(life.Rule{}, 0)})
			}
		}
		b, err := runner.Host.OpenBatch(runner.Engine, shape, worlds)
		if err != nil {
			return err
		}
		b.Close()
		if err := measure.CheckMemory(p.Measures, shape, min(runner.BatchSize(shape), int(p.rowsPerShape()))); err != nil {
			return err
		}
	}
	return nil
}

// load is the rows that step together.
type load struct {
	shape   life.Shape
	jobs    []job
	worlds  []batch.World
	results []lab.Result
}

// Run adds the rows that the journal lacks. progress is told the share of that work that is done.
func (j *Journal) Run(ctx context.Context, runner *lab.Runner, progress func(float64)) error {
	if err := j.plan.checkFits(runner); err != nil {
		return err
	}
	err := j.begin()
	if err == nil {
		err = j.fill(ctx, runner, progress)
	}
	if err = cmp.Or(err, j.file.Sync(), j.file.Close()); err != nil {
		return fmt.Errorf("%w; %s has %d of %d rows, and the same command resumes", err, j.path, j.done, j.total())
	}
	return nil
}

// fill overlaps three kinds of work, since a GPU runs a world in the time that it
// takes to prepare one and write its row.
func (j *Journal) fill(ctx context.Context, runner *lab.Runner, progress func(float64)) error {
	first, total := j.done, j.cellsLeft()
	sizes := map[life.Shape]int{}
	for _, shape := range j.plan.Shapes {
		sizes[shape] = runner.BatchSize(shape)
	}
	prepared, finished := make(chan load, 1), make(chan load, 1)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(prepared)
		for i := first; i < j.total(); {
			l := j.prepare(i, sizes)
			if err := send(ctx, prepared, l); err != nil {
				return err
			}
			i += uint64(len(l.jobs))
		}
		return nil
	})
	group.Go(func() (err error) {
		defer close(finished)
		done := 0.0
		for l := range prepared {
			cells := float64(l.shape.Cells()) * float64(len(l.jobs))
			l.results, err = runner.Run(ctx, j.plan.Protocol, l.shape, l.worlds, func(share float64) { progress((done + share*cells) / total) })
			if err != nil {
				return err
			}
			if err := send(ctx, finished, l); err != nil {
				return err
			}
			done += cells
		}
		return nil
	})
	group.Go(func() error {
		for l := range finished {
			if err := j.append(l.jobs, l.results); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

func send(ctx context.Context, to chan<- load, l load) error {
	select {
	case to <- l:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// prepare returns the load that begins with the shard's row first.
func (j *Journal) prepare(first uint64, sizes map[life.Shape]int) load {
	perShape := j.plan.rowsPerShape()
	s := j.shard.row(first) / perShape
	shape := j.plan.Shapes[s]
	count := min(uint64(sizes[shape]), j.shard.Rows((s+1)*perShape)-first)
	l := load{shape: shape, jobs: make([]job, count), worlds: make([]batch.World, count)}
	for i := range count {
		l.jobs[i] = j.plan.job(j.shard.row(first + i))
		l.worlds[i] = l.jobs[i].world
	}
	return l
}

// cellsLeft returns the cells in all worlds that are still to be run.
func (j *Journal) cellsLeft() (cells float64) {
	from := j.done
	for s, shape := range j.plan.Shapes {
		to := max(from, j.shard.Rows(uint64(s+1)*j.plan.rowsPerShape()))
		cells, from = cells+float64(to-from)*float64(shape.Cells()), to
	}
	return cells
}
