package history

import (
	"time"

	"github.com/lifeplus/lifeplus/internal/run"
)

const (
	// Checkpoints take about one part in this many of the running time.
	workPerCheckpoint = 16
	// They are no closer than this in running time, however cheap they are.
	shortestInterval = 25 * time.Millisecond
	// They may take twice that part if it keeps a step back this quick.
	quickInterval = 50 * time.Millisecond
)

// schedule spaces checkpoints by time, not by generations: time is what a step
// back costs, and engines differ in speed by a factor of thousands.
type schedule struct {
	owed       time.Duration // the work to replay since the last checkpoint
	checkpoint time.Duration // one checkpoint
}

func (s *schedule) interval() time.Duration {
	thrifty := workPerCheckpoint * s.checkpoint
	return max(shortestInterval, min(thrifty, quickInterval), thrifty/2)
}

func (s *schedule) left() time.Duration { return s.interval() - s.owed }

// checkpointed believes a quick checkpoint at once and a slow one only by
// degrees, since that is usually another program's doing.
func (s *schedule) checkpointed(took time.Duration) {
	if s.checkpoint != 0 {
		took = min(took, s.checkpoint+s.checkpoint/8)
	}
	s.owed, s.checkpoint = 0, took
}

// checkpointer is the watcher that leaves checkpoints behind a run.
type checkpointer struct{ history *History }

// Due lets a checkpoint come a little late to save cutting a batch, since engines
// keep ages only near a batch's end.
func (c checkpointer) Due() uint64 {
	h := c.history
	late := max(0, h.schedule.left()) + h.schedule.interval()/4
	if h.TooBig() || h.until-h.now.steps <= h.loop.Gauge.Fitting(late) {
		return run.Never
	}
	return h.loop.Gauge.Fitting(h.schedule.left())
}

func (c checkpointer) Stepped(uint64) error { return c.history.checkpointIfDue() }
