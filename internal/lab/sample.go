package lab

import (
	"math"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// sampler is the watcher that reads the cells at the steps that the measures
// need. These depend on the protocol alone.
type sampler struct {
	trial   *trial
	columns []measure.Column
	worlds  []samples
	taken   uint64
}

// samples gathers those of one world.
type samples struct {
	*measure.Tracker
	last         measure.Sample
	sums, counts []float64
}

func newSampler(t *trial) (probe, error) {
	s := &sampler{trial: t, columns: t.Measures.Columns(), worlds: make([]samples, len(t.worlds))}
	for i := range s.worlds {
		s.worlds[i].sums = make([]float64, len(s.columns))
		s.worlds[i].counts = make([]float64, len(s.columns))
	}
	if surveyor := t.surveyor(); surveyor != nil {
		return surveying{s, surveyor}, surveying{s, surveyor}.Stepped(0)
	}
	for i := range s.worlds {
		s.worlds[i].Tracker = measure.NewTracker(t.Measures&^measure.Classified, t.shape) // a judge takes that
		s.worlds[i].Rule = t.worlds[i].State.Rule()
	}
	return s, s.Stepped(0)
}

func (s *sampler) untilSample() uint64 { return s.trial.sampleStep(s.taken+1) - s.trial.generation }

func (s *sampler) Due() uint64 { return s.trial.Measures.NextLook(s.untilSample()) }

func (s *sampler) Stepped(uint64) error {
	t := s.trial
	if s.untilSample() > t.Measures.Lookback() {
		return nil
	}
	cells, err := t.batch.Read()
	if err != nil {
		return err
	}
	parallel.OnAllCores(len(s.worlds), func(i int) { s.worlds[i].See(cells, i*t.shape.Height) })
	if s.untilSample() > 0 {
		return nil
	}
	var twins *life.Grid
	if t.twins != nil {
		if twins, err = t.twins.Read(); err != nil {
			return err
		}
	}
	parallel.OnAllCores(len(s.worlds), func(i int) { s.worlds[i].take(s.columns, twins, i*t.shape.Height) })
	s.taken++
	return nil
}

func (w *samples) take(columns []measure.Column, twins *life.Grid, top int) {
	if w.last = w.Sample(); twins != nil {
		w.last.Damage = w.Damage(twins, top)
	}
	w.add(columns)
}

// add counts the last sample.
func (w *samples) add(columns []measure.Column) {
	for c, column := range columns {
		if value := column.Of(&w.last); column.Final() {
			w.sums[c], w.counts[c] = value, 1
		} else if !math.IsNaN(value) {
			w.sums[c] += value
			w.counts[c]++
		}
	}
}

func (s *sampler) report(world int, r *Result) {
	w, measures := &s.worlds[world], s.trial.Measures
	for c, sum := range w.sums {
		r.Means = append(r.Means, sum/w.counts[c])
	}
	if measures.Has(measure.Freezing) {
		if step, frozen := w.FrozenAt(); frozen {
			r.FrozenAt = step
		}
	}
	if measures.Has(measure.Surveyed) {
		r.Regime = w.last.Regime
	}
}
