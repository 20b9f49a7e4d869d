package history

import "time"

const (
	// Checkpoints take about one part in this many of the running time.
	workPerCheckpoint = 16
	// They are no closer than this in running time, however cheap they are.
	shortestInterval = 25 * time.Millisecond
	// They may take twice that part if it keeps a step back this quick.
	quickInterval = 50 * time.Millisecond
)

// pace spaces checkpoints by time, not by generations: time is what a step back
// costs, and engines differ in speed by a factor of thousands.
type pace struct {
	owed       time.Duration // the work to replay since the last checkpoint
	step       time.Duration // one step in the last batch; 0 until measured
	checkpoint time.Duration // one checkpoint
}

func (p *pace) interval() time.Duration {
	thrifty := workPerCheckpoint * p.checkpoint
	return max(shortestInterval, min(thrifty, quickInterval), thrifty/2)
}

func (p *pace) due() bool { return p.owed >= p.interval() }

// batch returns how many of the wanted steps to take before the next checkpoint.
// Cutting a batch costs time, since engines keep ages only near its end, so a
// checkpoint may come a little late instead.
func (p *pace) batch(wanted uint64) uint64 {
	if p.step == 0 {
		return 1
	}
	due := uint64(max(0, p.interval()-p.owed)/p.step) + 1
	if wanted <= due+uint64(p.interval()/4/p.step) {
		return wanted
	}
	return due
}

func (p *pace) stepped(steps uint64, took time.Duration) {
	p.owed += took
	// The floor keeps a coarse clock from asking for an endless batch.
	p.step = max(took, time.Microsecond)/time.Duration(steps) + 1
}

// checkpointed believes a quick checkpoint at once and a slow one only by
// degrees, since that is usually another program's doing.
func (p *pace) checkpointed(took time.Duration) {
	if p.checkpoint != 0 {
		took = min(took, p.checkpoint+p.checkpoint/8)
	}
	p.owed, p.checkpoint = 0, took
}
