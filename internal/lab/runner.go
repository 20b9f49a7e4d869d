package lab

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
	"github.com/lifeplus/lifeplus/life"
)

// Runner runs worlds on one engine. It is not safe for concurrent use.
type Runner struct {
	Host   *machine.Host
	Engine string
	Batch  int // the most worlds to step together; 0 leaves it to the engine
}

// These refuse the parts of a rule that the laboratory would otherwise pass over.
var (
	ErrColors = errors.New("the laboratory's worlds have one color, and the rule has two: give it without, as B3/S23")
	ErrBounds = errors.New("this search chooses its own worlds, which are tori: leave out the rule's :T or :P ending")
)

// FreshSeed returns a seed with few enough digits to outlive a spreadsheet.
func FreshSeed() uint64 { return rand.Uint64N(1e9) }

// ParseBatch reads a Runner's Batch.
func ParseBatch(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 1 || n > 4096 {
		return 0, errors.New("write a whole number from 1 to 4096")
	}
	return n, nil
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
		t := trial{Protocol: p, runner: r, shape: shape}
		t.worlds = slices.Clone(worlds[done:min(done+size, len(worlds))])
		for i := range t.worlds {
			t.worlds[i].Steps, t.worlds[i].Magnetic = t.end(), p.Magnetic
		}
		t.progress = func(share float64) {
			if progress != nil {
				progress((float64(done) + share*float64(len(t.worlds))) / float64(len(worlds)))
			}
		}
		more, err := AgainIfLost(func() ([]Result, error) {
			if p.Settle {
				defer t.progress(1)
				return r.settle(ctx, p, shape, t.worlds)
			}
			fresh := t
			return fresh.run(ctx)
		})
		if err != nil {
			return nil, err
		}
		results = append(results, more...)
	}
	return results, nil
}

// AgainIfLost repeats work that opens its own batch, if the GPU has lost that. The host opens the GPU anew.
func AgainIfLost[T any](work func() (T, error)) (T, error) {
	result, err := work()
	if errors.Is(err, engine.ErrLost) {
		return work()
	}
	return result, err
}

// trial is one batch on its way through a protocol.
type trial struct {
	Protocol
	runner   *Runner
	shape    life.Shape
	worlds   []batch.World
	progress func(float64)

	loop             run.Loop
	batch            batch.Batch
	twins            batch.Batch   // nil until damage is measured
	others           []batch.Batch // that probes have opened
	generation       uint64
	warmup, measured []batch.Sums
	latest           []batch.Sums // of the last batch of steps
	probes           []probe
	judge            *judge // nil unless the regime is measured
}

func (t *trial) run(ctx context.Context) (_ []Result, err error) {
	if t.batch, err = t.runner.Host.OpenBatch(t.runner.Engine, t.shape, t.worlds); err != nil {
		return nil, err
	}
	defer t.close()
	t.startLoop()
	if t.Start != nil {
		if err := t.batch.WriteStates(t.Start.stack(t.shape, t.worlds)); err != nil {
			return nil, err
		}
	}
	if err := t.watchFromTheStart(); err != nil {
		return nil, err
	}
	if err := t.loop.Run(ctx, t.Warmup); err != nil {
		return nil, err
	}
	if err := t.watchAfterTheWarmup(); err != nil {
		return nil, err
	}
	if err := t.loop.Run(ctx, t.Steps); err != nil {
		return nil, err
	}
	if t.judge != nil {
		if err := t.judge.conclude(ctx); err != nil {
			return nil, err
		}
	}
	if t.warmup == nil {
		t.warmup = make([]batch.Sums, len(t.worlds))
	}
	results := make([]Result, len(t.worlds))
	for i := range results {
		results[i] = t.result(t.shape, &t.warmup[i], &t.measured[i])
		for _, p := range t.probes {
			p.report(i, &results[i])
		}
	}
	return results, nil
}

// startTwins copies the worlds but for the middle cell, for the measure of damage. A twin keeps its
// seed and generation, and so draws the same random numbers.
func (t *trial) startTwins() error {
	if !t.Measures.Has(measure.Damage) {
		return nil
	}
	twins, stack, err := t.open(slices.Clone(t.worlds))
	if err != nil {
		return err
	}
	for i := range t.worlds {
		x, y := t.shape.Width/2, i*t.shape.Height+t.shape.Height/2
		stack.Cells.Set(x, y, !stack.Cells.At(x, y))
	}
	t.twins = twins
	return twins.WriteStates(stack)
}

func (t *trial) close() {
	t.batch.Close()
	for _, b := range t.others {
		b.Close()
	}
}

func firstGauge(shape life.Shape, worlds int) pace.Gauge {
	const firstUpdates = 1 << 22
	return pace.Gauge{First: uint64(firstUpdates / float64(shape.Cells()) / float64(worlds))}
}

func (t *trial) startLoop() {
	t.loop = run.Loop{Batch: t.step, Gauge: firstGauge(t.shape, len(t.worlds))}
	t.loop.Watch(run.Progress(func(done uint64) { t.progress(float64(done) / float64(t.end())) }))
}

// step adds to the sums. They are exact, so where batches end does not matter.
func (t *trial) step(steps uint64) error {
	if t.twins != nil {
		if err := t.twins.Skip(steps); err != nil {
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
	t.latest = sums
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
