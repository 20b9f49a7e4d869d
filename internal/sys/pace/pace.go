// Package pace sizes batches of work by time. A batch is the work done between two
// looks at the user: long enough to be cheap, and short enough to stop soon. Its
// owner times it with package clock, and a Gauge says how large the next may be.
package pace

import (
	"cmp"
	"math"
	"time"
)

// Gauge learns how long a unit of work takes, be it a step or a cell. The zero
// value is ready.
type Gauge struct {
	// First is the size of a batch before any has been timed; 0 means 1.
	First uint64

	unit    float64 // nanoseconds, in the last batch
	largest uint64
}

// maxGrowth keeps a batch that was too short to tell from asking for an endless one.
const maxGrowth = 8

// Fitting returns how many units take about that long, and at least 1.
func (g *Gauge) Fitting(d time.Duration) uint64 {
	if g.largest == 0 {
		return max(1, g.First)
	}
	fitting := min(math.Ceil(float64(d)/g.unit), maxGrowth*float64(g.largest), 1<<62)
	return uint64(max(1, fitting))
}

// Took tells the gauge the time of a batch.
func (g *Gauge) Took(units uint64, d time.Duration) {
	if units == 0 {
		return
	}
	// A batch that the clock missed says only that it took less than a tick.
	const halfACoarseTick = 8 * time.Millisecond
	unit := float64(cmp.Or(d, halfACoarseTick)) / float64(units)
	if d > 0 || g.largest == 0 || unit < g.unit {
		g.unit = unit
	}
	g.largest = max(g.largest, units)
}
