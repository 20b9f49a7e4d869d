package machine

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/life"
)

// Survey describes each distinct engine, whether it works here or not.
func (h *Host) Survey() []engine.Info {
	return []engine.Info{h.Describe(engine.GPUCompute), h.Describe(engine.GPUFragment), h.Describe(engine.CPU), h.Describe(engine.Ref)}
}

var errNoOpenGL = errors.New("this is the CPU-only program")

// Describe returns the engine that a name stands for on this machine, as far as
// that can be said without a world.
func (h *Host) Describe(name string) engine.Info {
	switch name {
	case engine.Ref:
		return reference.Info()
	case engine.CPU:
		return cpu.Options{}.Info()
	case GPU, engine.GPUFragment, engine.GPUCompute:
		return h.describeGPU(name)
	case Auto:
		switch info := h.describeGPU(GPU); {
		case errors.Is(info.Err, errNoOpenGL): // its user chose it, and need not be told at every run
			return cpu.Options{}.Info()
		case info.Err != nil:
			return cpu.Options{Note: info.Err.Error()}.Info()
		case info.Software:
			return cpu.Options{Note: "OpenGL here is only software, " + info.Device}.Info()
		default:
			return info
		}
	}
	return engine.Info{Name: name, Err: fmt.Errorf("there is no such engine: use %s", strings.Join(Names(), ", "))}
}

func (h *Host) describeGPU(name string) engine.Info {
	g, err := h.gpu()
	if err != nil {
		return engine.Info{Name: name, Err: err}
	}
	id := g.identity()
	if name == engine.GPUFragment || name == GPU && (!id.Compute || id.Software) {
		return id.Info(opengl.Fragment)
	}
	return id.Info(opengl.Single)
}

// Require is Describe for an engine that has to work here.
func (h *Host) Require(name string) (engine.Info, error) {
	info := h.Describe(name)
	if info.Err != nil {
		return engine.Info{}, fmt.Errorf("engine %s: %w", name, info.Err)
	}
	return info, nil
}

// Open returns an empty world on the fastest kernel that the name allows, of
// those that pass their check and have room for it.
func (h *Host) Open(name string, shape life.Shape, state engine.State) (engine.Engine, error) {
	shape = shape.Under(state.Plan.Rule())
	state, err := state.In(shape)
	if err != nil {
		return nil, err
	}
	info, err := h.Require(name)
	switch {
	case err != nil:
		return nil, err
	case info.Name == engine.Ref:
		return reference.New(shape, state)
	case info.Name == engine.CPU:
		return openCPU(info.Note, shape, state)
	}
	g, err := h.gpu()
	if err != nil {
		return nil, err
	}
	return h.openFastest(g, name, opengl.JobOf(shape, state), state)
}

func (h *Host) openFastest(g *gpu, name string, job opengl.Job, state engine.State) (engine.Engine, error) {
	var failure error
	for _, k := range g.ledger.ranked(job, g.kernels(name, job)) {
		e, err := h.openKernel(g, k, job, state, failure)
		switch {
		case err == nil:
			return e, nil
		case k == cpuKernel && failure != nil:
			failure = fmt.Errorf("%w (on the GPU: %s)", err, failure.Error())
		case failure == nil:
			failure = err
		}
	}
	return nil, failure
}

// openKernel takes why a faster kernel has failed, if one has.
func (h *Host) openKernel(g *gpu, k kernel, job opengl.Job, state engine.State, failure error) (engine.Engine, error) {
	if k == cpuKernel {
		why := "it is faster than " + g.identity().Name + " on such a world"
		if failure != nil {
			why = failure.Error()
		}
		return openCPU(why, job.Shape, state)
	}
	options := opengl.Options{Route: opengl.Route{Path: opengl.Path(k)}, Guide: g, Interactive: h.options.Window != nil}
	e, err := g.open(job.Shape, state, options)
	if err != nil {
		return nil, err
	}
	if err := g.Check(job, options.Route); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func openCPU(note string, shape life.Shape, state engine.State) (engine.Engine, error) {
	e, err := cpu.New(shape, state, cpu.Options{Note: note})
	if err != nil {
		return nil, err
	}
	return e, nil
}
