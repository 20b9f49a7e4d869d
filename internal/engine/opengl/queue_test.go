package opengl

import (
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/pace"
)

// A made-up GPU on a made-up clock takes two kernels in turn, as steps with ages do.
func TestNoWaitForTheGPUComesNearATenthOfASecond(t *testing.T) {
	const groups, cellsEach = 1 << 15, 1 << 17
	for _, cellsPerSecond := range []float64{1e8, 1e10, 1e13} {
		var now time.Time
		var queued, longest time.Duration
		waits := 0
		q := workQueue{slice: pieceTime, now: func() time.Time { return now }, finish: func() {
			now, longest, queued = now.Add(queued), max(longest, queued), 0
			waits++
		}}
		gauges := [2]pace.Gauge{{First: firstPiece}, {First: firstPiece}}
		for pass := range 200 {
			for done := 0; done < groups; {
				done += q.submit(&gauges[pass%2], groups-done, cellsEach, func(units int) {
					queued += time.Duration(float64(units*cellsEach) / cellsPerSecond * float64(time.Second))
				})
			}
		}
		if total := now.Sub(time.Time{}); longest >= 100*time.Millisecond || waits > 20+int(2*total/pieceTime) {
			t.Errorf("at %g cells a second: %d waits in %v, the longest of %v", cellsPerSecond, waits, total, longest)
		}
	}
}
