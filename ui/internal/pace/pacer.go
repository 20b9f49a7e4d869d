// Package pace decides how many steps to take and when, so that a world runs
// at the speed asked for, whatever the frame rate, and never builds a backlog.
package pace

import (
	"math"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/pace"
)

// Speed is in steps a second.
type Speed float64

// Unlimited is as fast as the engine goes.
const Unlimited = Speed(math.MaxFloat64)

// Frame is the least time between batches: more would not be seen, and long
// batches are cheaper.
const Frame = time.Second / 60

// Pacer sizes the batches of one run. The zero value is ready.
type Pacer struct {
	last    time.Time // when steps were last handed out
	owed    float64   // the part of a step left over
	gauge   pace.Gauge
	allowed time.Duration // for a batch
}

// Rest forgets the time gone by, as after a pause.
func (p *Pacer) Rest() { p.last, p.owed = time.Time{}, 0 }

// Next returns the steps to take now, or if there are none, how long to wait.
// The speed must be above 0.
func (p *Pacer) Next(now time.Time, speed Speed) (steps uint64, wait time.Duration) {
	if speed == Unlimited {
		p.last, p.owed = now, 0
		return p.gauge.Fitting(p.allowed), 0
	}
	if p.last.IsZero() {
		p.last, p.owed = now, 0
		return 1, 0
	}
	elapsed := now.Sub(p.last)
	if wait = max(Frame, time.Duration((1-p.owed)/float64(speed)*float64(time.Second))) - elapsed; wait > 0 {
		return 0, wait
	}
	due := p.owed + elapsed.Seconds()*float64(speed)
	// A late batch may catch up a little; the rest is forgiven.
	steps = uint64(max(1, min(due, float64(p.gauge.Fitting(2*p.allowed)))))
	p.last, p.owed = now, min(due-float64(steps), 1)
	return steps, 0
}

// Took tells the pacer how long a batch took, and how long the drawing and
// counting around it. A batch is given at least as long as those, so that they
// never take most of the time.
func (p *Pacer) Took(steps uint64, took, overhead time.Duration) {
	p.gauge.Took(steps, took)
	p.allowed = max(Frame, min(overhead, 6*Frame))
}

// Meter measures the rate reached. The zero value is ready.
type Meter struct {
	since time.Time
	steps uint64
	rate  float64
}

// Add counts steps that have just ended.
func (m *Meter) Add(now time.Time, steps uint64) {
	if m.since.IsZero() {
		m.since = now
		return
	}
	m.steps += steps
	if elapsed := now.Sub(m.since); elapsed >= time.Second/2 {
		*m = Meter{since: now, rate: float64(m.steps) / elapsed.Seconds()}
	}
}

// Rate returns the steps a second of late, or 0 if it is too soon to tell.
func (m *Meter) Rate() float64 { return m.rate }
