package lab

import (
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// probe is a watcher that adds to the results.
type probe interface {
	run.Watcher
	report(world int, r *Result)
}

func (t *trial) watch(p probe) {
	t.probes = append(t.probes, p)
	t.loop.Watch(p)
}

// open starts further worlds like the trial's, at its present cells. The trial closes them.
func (t *trial) open(worlds []batch.World) (batch.Batch, life.Patch, error) {
	cells, err := t.batch.ReadStates()
	if err != nil {
		return nil, cells, err
	}
	for i := range worlds {
		worlds[i].State.Generation = t.generation
	}
	b, err := t.runner.Host.OpenBatch(t.runner.Engine, t.shape, worlds)
	if err != nil {
		return nil, cells, err
	}
	t.others = append(t.others, b)
	return b, cells, b.WriteStates(cells)
}

// watchFromTheStart and watchAfterTheWarmup add the probes that the protocol asks for.
func (t *trial) watchFromTheStart() error {
	if len(t.Times) > 0 {
		t.watch(newTimeline(t))
	}
	if t.Measures.Has(measure.Lifetime) {
		p, err := newLifetimes(t)
		if err != nil {
			return err
		}
		t.watch(p)
	}
	if t.Measures&measure.Sampled == measure.None {
		return nil
	}
	p, err := newSampler(t)
	if err != nil {
		return err
	}
	t.watch(p)
	if t.Measures.Has(measure.Classified) {
		t.judge = &judge{trial: t, films: make([]measure.Film, len(t.worlds))}
		t.watch(t.judge)
	}
	return nil
}

func (t *trial) watchAfterTheWarmup() error {
	if t.Drift {
		t.watch(&halves{trial: t})
	}
	if t.Measures.Has(measure.Avalanches) {
		p, err := newSandpile(t)
		if err != nil {
			return err
		}
		t.watch(p)
	}
	return t.startTwins()
}
