package machine

import (
	"context"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
	"github.com/lifeplus/lifeplus/life"
)

const (
	// Larger worlds than this are timed on a part, which is still far beyond any cache.
	maxTrialCells = 1 << 30
	sampleTime    = 20 * time.Millisecond
	// A kernel near the best is timed again later, since a GPU that has been idle is
	// slow at first, and other programs come and go.
	trialsOfContenders = 3
	contenderShare     = 0.5
	// A world moves to another engine only for this much more speed.
	worthMoving = 1.1
)

// Job returns what an engine's kernels are chosen for just now.
func Job(e engine.Engine) opengl.Job { return opengl.JobOf(e.Shape(), e.State()) }

// Tuning times the kernels that a name of an engine allows for a job, one trial at
// a time, on worlds of its own.
type Tuning struct {
	// Quietly, if set, must call sample while the caller's own worlds rest.
	Quietly func(sample func())

	host   *Host
	name   string
	job    opengl.Job
	unable []kernel
}

// Tune returns a tuning that has not begun.
func (h *Host) Tune(name string, job opengl.Job) *Tuning {
	return &Tuning{Quietly: func(sample func()) { sample() }, host: h, name: name, job: job}
}

// Done reports whether there is nothing left to time.
func (t *Tuning) Done() bool {
	_, more := t.next()
	return !more
}

// next returns the kernel with the fewest trials of those that need another.
func (t *Tuning) next() (next kernel, more bool) {
	g, kernels := t.host.candidates(t.name, t.job)
	kernels = slices.DeleteFunc(kernels, func(k kernel) bool { return slices.Contains(t.unable, k) })
	if len(kernels) < 2 {
		return "", false
	}
	timings, best := g.ledger.timings(t.job), 0.0
	for _, k := range kernels {
		best = max(best, timings[k].Speed)
	}
	fewest := trialsOfContenders
	for _, k := range kernels {
		if own := timings[k]; own.Trials < fewest && (own.Trials == 0 || own.Speed >= contenderShare*best) {
			next, fewest = k, own.Trials
		}
	}
	return next, next != ""
}

// candidates returns none where the name leaves no choice of a GPU's kernel.
func (h *Host) candidates(name string, job opengl.Job) (*gpu, []kernel) {
	if info := h.Describe(name); info.Err != nil || !info.OnGPU() {
		return nil, nil
	}
	g, err := h.gpu()
	if err != nil {
		return nil, nil
	}
	return g, g.kernels(name, job)
}

// Trial times one kernel. One that cannot be timed is left out from then on.
func (t *Tuning) Trial(ctx context.Context) {
	k, more := t.next()
	if !more {
		return
	}
	if err := t.try(ctx, k); err != nil && ctx.Err() == nil {
		t.unable = append(t.unable, k)
	}
}

// Finish makes all trials that are left, unless ctx ends first.
func (t *Tuning) Finish(ctx context.Context) {
	for !t.Done() && ctx.Err() == nil {
		t.Trial(ctx)
	}
}

func (t *Tuning) try(ctx context.Context, k kernel) error {
	g, err := t.host.trialGPU()
	if err != nil {
		return err
	}
	e, err := g.openTrial(k, t.job)
	if err != nil {
		return err
	}
	defer e.Close()
	speed, err := t.measure(ctx, e)
	if err == nil {
		g.ledger.record(t.job, k, speed)
	}
	return err
}

func (g *gpu) openTrial(k kernel, job opengl.Job) (engine.Engine, error) {
	cells := maxTrialCells
	if k == cpuKernel || g.identity().Software {
		cells /= 16 // their caches are smaller, and their steps longer
	}
	if k != cpuKernel {
		if err := g.Check(job, opengl.Route{Path: opengl.Path(k)}); err != nil {
			return nil, err
		}
	}
	job.Shape.Height = min(job.Shape.Height, max(64, cells/job.Shape.Width))
	return g.openSpecimen(k, false, job, engine.State{Seed: 1})
}

// measure returns the best speed of some batches, each from a fresh soup. The first
// batches compile the shaders and find how many steps fill a sample.
func (t *Tuning) measure(ctx context.Context, e engine.Engine) (speed float64, err error) {
	const samples, wholePasses = 2, 4
	var gauge pace.Gauge
	batch := func() (took time.Duration, err error) {
		steps := (gauge.Fitting(sampleTime) + wholePasses - 1) / wholePasses * wholePasses
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		if err := e.Fill(life.MustProb("0.5")); err != nil {
			return 0, err
		}
		began := t.host.options.now()
		err = e.Step(steps)
		took = t.host.options.now().Sub(began)
		gauge.Took(steps, took)
		if took >= sampleTime/2 { // a shorter time may be mostly the clock's error
			speed = max(speed, float64(e.Shape().Cells())*float64(steps)/took.Seconds())
		}
		return took, err
	}
	_, err = batch()
	for took := time.Duration(0); err == nil && took < sampleTime/2; {
		took, err = batch()
	}
	for i := 0; i < samples && err == nil; i++ {
		t.Quietly(func() { _, err = batch() })
	}
	return speed, err
}

// Speed is how fast a kernel has been found to be.
type Speed struct {
	Engine, Kernel string
	CellsPerSecond float64
}

// Speeds returns those known for a job of the kernels that a name allows, the fastest first.
func (h *Host) Speeds(name string, job opengl.Job) (speeds []Speed) {
	g, kernels := h.candidates(name, job)
	if len(kernels) == 0 {
		return nil
	}
	timings := g.ledger.timings(job)
	for _, k := range g.ledger.ranked(job, kernels) {
		if timings[k].Trials > 0 {
			speeds = append(speeds, Speed{k.engine(), string(k), timings[k].Speed})
		}
	}
	return speeds
}

// Faster reports whether Open would give the world another engine that is known to
// be clearly faster. Among the kernels of its own engine it moves by itself.
func (h *Host) Faster(name string, e engine.Engine) bool {
	speeds := h.Speeds(name, Job(e))
	own := slices.IndexFunc(speeds, func(s Speed) bool { return s.Engine == e.Info().Name })
	return own > 0 && speeds[0].CellsPerSecond > worthMoving*speeds[own].CellsPerSecond
}
