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

func TestAClockThatShowsNothingGrowsBatchesByDegrees(t *testing.T) {
	g := Gauge{First: 10}
	g.Took(g.Fitting(time.Second), 0)
	if got := g.Fitting(time.Second); got != 80 {
		t.Errorf("after a batch of 10 comes one of %d", got)
	}
}
