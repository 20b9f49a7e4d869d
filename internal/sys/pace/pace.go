// Package pace sizes batches of work by time.
package pace

import (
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

// maxGrowth keeps a coarse clock, or a batch that was all overhead, from asking
// for an endless one.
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
	if units > 0 {
		g.unit = float64(d+1) / float64(units)
		g.largest = max(g.largest, units)
	}
}
