package lab

import (
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// surveyor returns the trial's batch if its device can take all of the samples, or else nil.
func (t *trial) surveyor() batch.Surveyor {
	sampled := t.Measures & measure.Sampled
	samples := min(t.Samples, t.Steps)
	overlap := t.sampleStep(1) < measure.Window || samples > 1 && t.Steps/samples < measure.Window
	if sampled&^measure.Regimes != 0 || overlap {
		return nil
	}
	take := func(b batch.Batch) ([]batch.Survey, error) { return surveyOnCPU(b, t.shape) }
	return t.runner.Host.Surveyor(t.batch, t.shape, t.worlds, machine.Surveying{Steps: measure.Window, Take: take})
}

// surveyOnCPU steps a batch through a window.
func surveyOnCPU(b batch.Batch, shape life.Shape) (surveys []batch.Survey, err error) {
	var trackers []*measure.Tracker
	for step := range uint64(measure.Window + 1) {
		if err := b.Skip(min(step, 1)); err != nil {
			return nil, err
		}
		cells, err := b.Read()
		if err != nil {
			return nil, err
		}
		for i := range cells.Height / shape.Height {
			if step == 0 {
				trackers = append(trackers, measure.NewTracker(measure.Surveyed, shape))
			}
			trackers[i].See(cells, i*shape.Height)
		}
	}
	for _, t := range trackers {
		surveys = append(surveys, t.Survey())
	}
	return surveys, nil
}

// surveying is a sampler for which no cell leaves the device.
type surveying struct {
	*sampler
	surveyor batch.Surveyor
}

func (s surveying) Due() uint64 {
	until := s.untilSample()
	if until > measure.Window {
		return until - measure.Window
	}
	return until
}

func (s surveying) Stepped(uint64) error {
	if s.untilSample() == 0 {
		surveys, err := s.surveyor.Survey()
		if err != nil {
			return err
		}
		for i, survey := range surveys {
			w := &s.worlds[i]
			w.last = measure.SampleOf(survey, s.trial.shape, s.trial.worlds[i].State.Rule())
			w.add(s.columns)
		}
		s.taken++
	}
	if s.trial.generation < s.trial.end() && s.untilSample() == measure.Window {
		return s.surveyor.Watch()
	}
	return nil
}
