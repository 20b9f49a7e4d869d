package run

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
)

// Tuner is the watcher that times kernels during a long run, and moves the world
// to the fastest. It pays for each trial out of the time that the run has already
// taken, so that a run is slowed by a tenth at most, wherever it ends.
type Tuner struct {
	ctx    context.Context
	host   *machine.Host
	name   string
	world  *Held
	loop   *Loop
	tuning *machine.Tuning
	budget budget
	done   uint64
}

// NewTuner follows a world that is on the named engine. opening is the time that
// opening it took, which hints at how slow the driver is to compile.
func NewTuner(ctx context.Context, host *machine.Host, name string, w *Held, loop *Loop, opening time.Duration) *Tuner {
	t := &Tuner{ctx: ctx, host: host, name: name, world: w, loop: loop, tuning: host.Tune(name, machine.Job(w.Engine()))}
	t.budget.longest = max(time.Second, opening)
	return t
}

// Due is never.
func (t *Tuner) Due() uint64 { return Never }

// Stepped makes a trial if there is time for one, and after the last moves the world.
func (t *Tuner) Stepped(steps uint64) error {
	const stepsOfASlowTrial = 100 // counted in steps of the kernel that is running
	t.done += steps
	step := t.loop.Stepping / time.Duration(t.done)
	if !t.budget.allows(t.loop.Stepping, stepsOfASlowTrial*step) {
		return nil
	}
	if t.tuning.Done() {
		t.move()
		return ErrDone
	}
	began := time.Now()
	t.tuning.Trial(t.ctx)
	t.budget.spend(time.Since(began))
	return nil
}

// move leaves the world where it is if there is no room for a second.
func (t *Tuner) move() {
	e := t.world.Engine()
	if !t.host.Faster(t.name, e) {
		return
	}
	if next, err := t.host.Open(t.name, e.Shape(), e.State()); err == nil {
		_ = t.world.MoveTo(next)
	}
}

// budget keeps the time spent on trials below a tenth of that spent on steps.
type budget struct{ spent, longest time.Duration }

// allows reckons with a trial that compiles twice as long as any before, and then steps.
func (b *budget) allows(run, steps time.Duration) bool { return b.spent+2*b.longest+steps <= run/10 }

func (b *budget) spend(d time.Duration) {
	b.spent += d
	b.longest = max(b.longest, d)
}
