package lab

import (
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
)

// Moment is a world at one of the protocol's Times.
type Moment struct {
	Population, Changed uint64
	// Spread is the live cells' mean square distance from the middle cell. It is
	// taken only after a Start, and is NaN in an empty world.
	Spread float64
}

// LogTimes returns about ten generations for each factor of ten, from 1 to the end.
func LogTimes(end uint64) (times []uint64) {
	// Renard's preferred numbers, so that no rounding depends on the processor.
	steps := []uint64{100, 125, 160, 200, 250, 320, 400, 500, 630, 800}
	for decade := uint64(1); ; decade *= 10 {
		for _, step := range steps {
			time := decade/100*step + decade%100*step/100
			if time >= end {
				return append(times, end)
			}
			if len(times) == 0 || time > times[len(times)-1] {
				times = append(times, time)
			}
		}
	}
}

// timeline takes the Moments.
type timeline struct {
	trial   *trial
	moments [][]Moment
	taken   int
}

func newTimeline(t *trial) *timeline {
	return &timeline{trial: t, moments: make([][]Moment, len(t.worlds))}
}

// Due makes a moment's own step a batch of one, whose sums are then its counts.
func (l *timeline) Due() uint64 { return max(1, l.trial.Times[l.taken]-l.trial.generation-1) }

func (l *timeline) Stepped(uint64) error {
	t := l.trial
	if t.generation < t.Times[l.taken] {
		return nil
	}
	for i := range l.moments {
		sums := &t.latest[i]
		l.moments[i] = append(l.moments[i], Moment{Population: sums.Population.Uint64(), Changed: sums.Changed.Uint64()})
	}
	if t.Start != nil {
		cells, err := t.batch.Read()
		if err != nil {
			return err
		}
		middle := [2]float64{float64(t.shape.Width / 2), float64(t.shape.Height / 2)}
		for i := range l.moments {
			l.moments[i][l.taken].Spread = measure.SquareDistance(cells, i*t.shape.Height, t.shape, middle)
		}
	}
	if l.taken++; l.taken == len(t.Times) {
		return run.ErrDone
	}
	return nil
}

func (l *timeline) report(world int, r *Result) { r.Moments = l.moments[world] }
