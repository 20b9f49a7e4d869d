package run

import (
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
)

// tuner times kernels during a long run, and moves the world to the fastest. It pays for each trial out of
// the time that the run has already taken, so that a run is slowed by a tenth at most, wherever it ends.
type tuner struct {
	trials *machine.Tuning // nil until the first, since most runs are too short for any
	budget budget
	began  time.Duration // the loop's Stepping
	steps  uint64
	over   bool
}

// tuning is the watcher of a world's tuner, which outlasts a run so that many short ones count as one.
type tuning struct{ world *World }

func (tuning) Due() uint64 { return Never }

// Stepped makes a trial if there is time for one, and after the last moves the world.
func (watcher tuning) Stepped(steps uint64) error {
	const stepsOfASlowTrial = 100 // counted in steps of the kernel that is running
	w := watcher.world
	if w.tuner == nil {
		// The time that opening took hints at how slow the driver is to compile.
		w.tuner = &tuner{budget: budget{longest: max(time.Second, w.opening)}, began: w.Stepping}
	}
	t := w.tuner
	t.steps += steps
	spent := w.Stepping - t.began
	if t.over || !t.budget.allows(spent, stepsOfASlowTrial*(spent/time.Duration(t.steps))) {
		return nil
	}
	if t.trials == nil {
		t.trials = w.Setup.Host.Tune(w.Setup.Engine, machine.Job(w))
	}
	if t.over = t.trials.Done(); t.over {
		w.MoveIfFaster()
		return nil
	}
	began := time.Now()
	t.trials.Trial(w.ctx)
	t.budget.spend(time.Since(began))
	return nil
}

// budget keeps the time spent on trials below a tenth of that spent on steps.
type budget struct{ spent, longest time.Duration }

// allows reckons with a trial that compiles twice as long as any before, and then steps.
func (b *budget) allows(run, steps time.Duration) bool { return b.spent+2*b.longest+steps <= run/10 }

func (b *budget) spend(d time.Duration) {
	b.spent += d
	b.longest = max(b.longest, d)
}
