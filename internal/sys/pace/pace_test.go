package pace

import (
	"testing"
	"time"
)

func TestBatchesSettleOnTheTimeAskedFor(t *testing.T) {
	const slice = 100 * time.Millisecond
	for _, overhead := range []time.Duration{0, time.Millisecond, 70 * time.Millisecond} {
		var g Gauge
		// The work gets slower, and then faster.
		for _, unit := range []time.Duration{time.Microsecond, time.Millisecond, time.Nanosecond} {
			var took time.Duration
			for range 100 {
				units := g.Fitting(slice)
				took = overhead + time.Duration(units)*unit
				g.Took(units, took)
			}
			if took < slice*9/10 || took > slice*11/10 {
				t.Errorf("with units of %v and an overhead of %v a batch takes %v", unit, overhead, took)
			}
		}
	}
}

// A watcher cuts every third batch short, and the clock often sees nothing of those.
func TestACoarseClockLetsNoBatchRunAway(t *testing.T) {
	const tick, unit = 15625 * time.Microsecond, 10 * time.Microsecond
	for _, slice := range []time.Duration{time.Second / 60, 200 * time.Millisecond} {
		var g Gauge
		var now, longest time.Duration
		for i := range 200 {
			units := g.Fitting(slice)
			if i%3 == 2 {
				units = 1
			}
			took := time.Duration(units) * unit
			g.Took(units, (now+took).Truncate(tick)-now.Truncate(tick))
			now, longest = now+took, max(longest, took)
		}
		if longest < slice/2 || longest > 3*slice {
			t.Errorf("for a slice of %v the longest batch took %v", slice, longest)
		}
	}
}

func TestAClockThatShowsNothingGrowsBatchesByDegrees(t *testing.T) {
	g := Gauge{First: 10}
	g.Took(g.Fitting(time.Second), 0)
	if got := g.Fitting(time.Second); got != 80 {
		t.Errorf("after a batch of 10 comes one of %d", got)
	}
}
