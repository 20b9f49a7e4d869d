package lab

import (
	"context"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// watch gathers the samples of one world.
type watch struct {
	*measure.Tracker
	last         measure.Sample
	sums, counts []float64
}

// sample runs the trial to its end, and reads the cells at the steps that the
// measures need. These depend on the protocol alone.
func (t *trial) sample(ctx context.Context) ([]watch, error) {
	columns := t.Measures.Columns()
	watches := make([]watch, len(t.worlds))
	for i := range watches {
		watches[i] = watch{Tracker: measure.NewTracker(t.Measures, t.shape), sums: make([]float64, len(columns)), counts: make([]float64, len(columns))}
	}
	for n, unseen := uint64(1), uint64(0); unseen <= t.end(); n++ {
		at := t.sampleStep(n)
		for unseen = max(unseen, at-min(at, t.Measures.Lookback())); unseen <= at; unseen++ {
			if err := t.advance(ctx, unseen); err != nil {
				return nil, err
			}
			cells, err := t.batch.Read()
			if err != nil {
				return nil, err
			}
			parallel.OnAllCores(len(watches), func(i int) { watches[i].See(cells, i*t.shape.Height) })
		}
		twins, err := t.readTwins()
		if err != nil {
			return nil, err
		}
		parallel.OnAllCores(len(watches), func(i int) { watches[i].take(columns, twins, i*t.shape.Height) })
	}
	return watches, nil
}

func (w *watch) take(columns []measure.Column, twins *life.Grid, top int) {
	if w.last = w.Sample(); twins != nil {
		w.last.Damage = w.Damage(twins, top)
	}
	for c, column := range columns {
		if value := column.Of(&w.last); !math.IsNaN(value) {
			w.sums[c] += value
			w.counts[c]++
		}
	}
}

func (w *watch) report(measures measure.Set, r *Result) {
	for c, sum := range w.sums {
		r.Means = append(r.Means, sum/w.counts[c])
	}
	if step, frozen := w.FrozenAt(); frozen && measures.Has(measure.Freezing) {
		r.FrozenAt = step
	}
	if measures.Has(measure.Regimes) {
		r.Regime = w.last.Regime()
	}
}

func (t *trial) stepTwins(steps uint64) error {
	if t.twins == nil {
		if err := t.openTwins(); err != nil {
			return err
		}
	}
	_, err := t.twins.Step(steps)
	return err
}

// openTwins copies each world but for one cell. A twin keeps its seed and
// generation, and so draws the same random numbers.
func (t *trial) openTwins() error {
	cells, err := t.batch.Read()
	if err != nil {
		return err
	}
	worlds := slices.Clone(t.worlds)
	for i := range worlds {
		worlds[i].State.Generation = t.generation
		measure.Wound(cells, i*t.shape.Height, t.shape)
	}
	twins, _, err := t.runner.Host.OpenBatch(t.runner.Engine, t.shape, worlds)
	if err != nil {
		return err
	}
	t.twins = twins
	return twins.Write(cells)
}

// readTwins returns nil if damage is not measured.
func (t *trial) readTwins() (*life.Grid, error) {
	if t.twins == nil {
		return nil, nil
	}
	return t.twins.Read()
}
