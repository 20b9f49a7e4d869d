package lab

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Runner runs worlds on one engine. It is not safe for concurrent use.
type Runner struct {
	Host   *machine.Host
	Engine string
	Batch  int // the most worlds to step together; 0 leaves it to the engine

	stride float64 // the cell updates that take about a fifth of a second
}

// BatchSize returns how many worlds of this shape the runner steps together.
func (r *Runner) BatchSize(shape life.Shape) int {
	if r.Batch > 0 {
		return r.Batch
	}
	return r.Host.BatchSize(r.Engine, shape)
}

// Run follows the protocol for each world, from generation 0. progress, if not
// nil, is told the share of the work that is done.
func (r *Runner) Run(ctx context.Context, p Protocol, shape life.Shape, worlds []batch.World, progress func(float64)) ([]Result, error) {
	results := make([]Result, 0, len(worlds))
	for size := r.BatchSize(shape); len(results) < len(worlds); {
		done := len(results)
		t := &trial{Protocol: p, runner: r, shape: shape, worlds: worlds[done:min(done+size, len(worlds))]}
		t.progress = func(share float64) {
			if progress != nil {
				progress((float64(done) + share*float64(len(t.worlds))) / float64(len(worlds)))
			}
		}
		more, err := t.run(ctx)
		if err != nil {
			return nil, err
		}
		results = append(results, more...)
	}
	return results, nil
}

// trial is one batch on its way through a protocol.
type trial struct {
	Protocol
	runner   *Runner
	shape    life.Shape
	worlds   []batch.World
	progress func(float64)

	batch, twins     batch.Batch
	generation       uint64
	warmup, measured []batch.Sums
}

func (t *trial) run(ctx context.Context) (_ []Result, err error) {
	if t.batch, _, err = t.runner.Host.OpenBatch(t.runner.Engine, t.shape, t.worlds); err != nil {
		return nil, err
	}
	defer t.close()
	var watched []watch
	if t.Measures == measure.None {
		err = t.advance(ctx, t.end())
	} else {
		watched, err = t.sample(ctx)
	}
	if err != nil {
		return nil, err
	}
	if t.warmup == nil {
		t.warmup = make([]batch.Sums, len(t.worlds))
	}
	results := make([]Result, len(t.worlds))
	for i := range results {
		results[i] = t.result(t.shape, &t.warmup[i], &t.measured[i])
	}
	for i := range watched {
		watched[i].report(t.Measures, &results[i])
	}
	return results, nil
}

func (t *trial) close() {
	t.batch.Close()
	if t.twins != nil {
		t.twins.Close()
	}
}

// advance steps to a generation, in strides short enough to report progress and
// to stop soon. The sums are exact, so where the strides end does not matter.
func (t *trial) advance(ctx context.Context, to uint64) error {
	const slice, firstStride = 200 * time.Millisecond, 1 << 22
	cells := float64(t.shape.Cells()) * float64(len(t.worlds))
	for t.generation < to {
		if err := ctx.Err(); err != nil {
			return err
		}
		fitting := max(1, uint64(max(firstStride, t.runner.stride)/cells))
		steps := min(fitting, to-t.generation)
		if t.generation < t.Warmup {
			steps = min(steps, t.Warmup-t.generation)
		}
		began := time.Now()
		if err := t.step(steps); err != nil {
			return err
		}
		if growth := float64(slice) / float64(time.Since(began)+1); steps == fitting || growth < 1 {
			t.runner.stride = float64(steps) * cells * min(8, growth)
		}
		t.progress(float64(t.generation) / float64(t.end()))
	}
	return nil
}

func (t *trial) step(steps uint64) error {
	if t.Measures.Has(measure.Damage) && t.generation >= t.Warmup {
		if err := t.stepTwins(steps); err != nil {
			return err
		}
	}
	sums, err := t.batch.Step(steps)
	if err != nil {
		return err
	}
	if t.generation < t.Warmup {
		t.warmup = extend(t.warmup, t.generation, sums)
	} else {
		t.measured = extend(t.measured, t.generation-t.Warmup, sums)
	}
	t.generation += steps
	return nil
}

func extend(sums []batch.Sums, steps uint64, later []batch.Sums) []batch.Sums {
	if sums == nil {
		return later
	}
	for i := range sums {
		sums[i].Extend(steps, &later[i])
	}
	return sums
}
