// Package bench times the engines beside their yardsticks, and checks what
// they computed.
package bench

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/life"
)

// The yardsticks, and the paths that the engines otherwise pick for themselves.
const (
	CPUCopy = "cpu-copy"
	GPUCopy = "gpu-copy"
	OneCell = "one-cell"
	Bgolly  = "bgolly"
)

var gpuPaths = []string{"gpu-single", "gpu-inplace", "gpu-deep", "gpu-tiled"}

var cpuPaths = map[string]vector.Path{
	"cpu-avx512": vector.AVX512, "cpu-avx2": vector.AVX2, "cpu-neon": vector.NEON, "cpu-portable": vector.Portable,
}

// Defaults returns the contestants of a plain run, if they work here.
func Defaults() []string {
	return []string{engine.GPUCompute, engine.GPUFragment, engine.CPU, OneCell, Bgolly, GPUCopy, CPUCopy}
}

// Names returns all contestants.
func Names() []string {
	return slices.Concat(Defaults(), []string{machine.Auto, machine.GPU, engine.Ref}, gpuPaths, slices.Sorted(maps.Keys(cpuPaths)))
}

// Contestant is something to time.
type Contestant struct {
	Name, Device string
	Software     bool // OpenGL on the CPU
	suits        func(Case) bool
	tune         func(context.Context, Case) // nil if it has no kernels to choose from
	open         func(Case) (runner, error)
	warmUp       time.Duration // a GPU that has been idle runs at a fraction of its clock
	steps        uint64        // if it always takes the same number with two states
}

// runner is a contestant with its world.
type runner interface {
	// run takes the steps from the start and returns their time alone.
	run(ctx context.Context, steps uint64) (time.Duration, error)
	// digests describes the last run's result; false if there is none to compare.
	digests() (life.Digests, bool, error)
	// effort names the kernel that took the last run, if it is one of ours, and
	// gives the share of the cell updates that it skipped.
	effort() (kernel string, skipped float64)
	Close()
}

// Find returns the named contestant, or why it does not work here.
func Find(host *machine.Host, name string) (Contestant, error) {
	c := Contestant{Name: name, suits: func(Case) bool { return true }}
	engineName := name
	switch path, isPath := cpuPaths[name]; {
	case !slices.Contains(Names(), name):
		return c, fmt.Errorf("there is no such engine: use %s", strings.Join(Names(), ", "))
	case name == Bgolly:
		return findBgolly()
	case isPath && !slices.Contains(vector.Paths(), path):
		return c, fmt.Errorf("this processor has no %s", path)
	case isPath || name == CPUCopy:
		engineName = engine.CPU
		c.open = func(k Case) (runner, error) {
			e, err := cpu.New(k.Shape, k.state(), cpu.Options{Path: path})
			return k.runner(e, name == CPUCopy, err)
		}
	case name == OneCell:
		engineName, c.suits, c.open = engine.GPUFragment, suitsOneCell, func(k Case) (runner, error) { return openOneCell(host, k) }
	case slices.Contains(gpuPaths, name):
		engineName, c.open = engine.GPUCompute, func(k Case) (runner, error) { return openGPUPath(host, name, k) }
	default:
		if name == GPUCopy {
			engineName = machine.GPU
		} else {
			c.tune = func(ctx context.Context, k Case) { host.Tune(engineName, k.job()).Finish(ctx) }
		}
		c.open = func(k Case) (runner, error) {
			e, err := host.Open(engineName, k.Shape, k.state())
			return k.runner(e, name == GPUCopy, err)
		}
	}
	if name == CPUCopy || name == GPUCopy {
		c.suits = func(k Case) bool { return k.plainLife() && k.Workload == Soup }
	}
	info := host.Describe(engineName)
	c.Device, c.Software = info.Device, info.Software
	if info.OnGPU() && !info.Software {
		c.warmUp = 1500 * time.Millisecond
	}
	if path, isPath := cpuPaths[name]; isPath {
		c.Device = strings.Replace(c.Device, string(vector.Paths()[0]), string(path), 1)
	}
	return c, info.Err
}

// suitsOneCell leaves out sizes at which a byte a cell takes minutes to set up.
func suitsOneCell(k Case) bool {
	return k.plain() && k.Workload == Soup && k.Plan.Grouping().Summed() && k.Shape.Fading == 0 &&
		k.Shape.Cells() <= 1<<28
}

// copier is an engine that can copy its cells without stepping them.
type copier interface {
	CopyGrid(times uint64) error
}

type engineRunner struct {
	engine.Engine
	start    Case
	skipped  float64 // the share of the last run's cell updates
	step     func(uint64) error
	copyOnly bool
}

// runner wraps the results of opening an engine.
func (k Case) runner(e engine.Engine, copyOnly bool, err error) (runner, error) {
	if err != nil {
		return nil, err
	}
	r := &engineRunner{Engine: e, start: k, step: e.Step, copyOnly: copyOnly}
	if c, ok := e.(copier); ok && copyOnly {
		r.step = c.CopyGrid
	}
	return r, nil
}

func (r *engineRunner) run(_ context.Context, steps uint64) (time.Duration, error) {
	if err := r.start.load(r); err != nil {
		return 0, err
	}
	before, began := r.Info().Skipped, clock.Now()
	err := r.step(steps)
	took := clock.Since(began)
	r.skipped = (r.Info().Skipped - before) / float64(r.Shape().Cells()) / float64(steps)
	return took, err
}

func (r *engineRunner) effort() (kernel string, skipped float64) {
	if r.copyOnly {
		return "", 0
	}
	return r.Info().Kernel, r.skipped
}

func (r *engineRunner) digests() (life.Digests, bool, error) {
	if r.copyOnly {
		return life.Digests{}, false, nil
	}
	d, err := life.Digest(r.Engine)
	return d, true, err
}
