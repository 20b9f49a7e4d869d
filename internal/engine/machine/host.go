// Package machine knows which engines work on this machine and opens them by name.
package machine

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// The names that --engine takes besides those of the engines.
const (
	Auto = "auto"
	GPU  = "gpu"
)

// Names returns every name that Open takes.
func Names() []string {
	return []string{Auto, GPU, engine.GPUFragment, engine.GPUCompute, engine.CPU, engine.Ref}
}

// ErrTooLarge marks a world that does not fit in memory.
var ErrTooLarge = memory.ErrTooLarge

// Options say how a Host reaches the GPU. The zero value needs no display.
type Options struct {
	// MakeCurrent, if set, binds an OpenGL context to the calling thread. The
	// context must share objects with the window's and be current nowhere
	// else. The host calls it once, on a thread of its own.
	MakeCurrent func()
	// Release unbinds that context, on the same thread, when the host closes.
	Release func()
	// Interactive makes a change of rule take effect without waiting for a
	// shader to compile.
	Interactive bool
}

// Host opens engines, which share one GPU context. It is safe for concurrent use.
type Host struct {
	options Options

	opening sync.Once
	gpu     *gpu
	gpuErr  error
	trusted func() error
}

// NewHost returns a host. It touches the GPU only when first asked to.
func NewHost(options Options) *Host {
	h := &Host{options: options}
	h.trusted = sync.OnceValue(h.SelfCheck)
	return h
}

func (h *Host) device() (*gpu, error) {
	h.opening.Do(func() { h.gpu, h.gpuErr = openGPU(h.options) })
	return h.gpu, h.gpuErr
}

// Close frees the GPU. Close its engines first.
func (h *Host) Close() {
	h.opening.Do(func() { h.gpuErr = errors.New("the host is closed") })
	if h.gpu != nil {
		h.gpu.close()
	}
}

// Survey describes each distinct engine, whether it works here or not.
func (h *Host) Survey() []engine.Info {
	return []engine.Info{h.Describe(engine.GPUCompute), h.Describe(engine.GPUFragment), h.Describe(engine.CPU), h.Describe(engine.Ref)}
}

// Describe returns the engine that a name stands for on this machine.
func (h *Host) Describe(name string) engine.Info {
	switch name {
	case engine.Ref:
		return engine.Info{Name: engine.Ref, Device: cpu.Processor(), Kernel: "reference"}
	case engine.CPU:
		return cpu.Options{}.Info()
	case GPU, engine.GPUFragment, engine.GPUCompute:
		g, err := h.device()
		if err != nil {
			return engine.Info{Name: name, Err: err}
		}
		return g.describe(name)
	case Auto:
		return h.choose()
	}
	return engine.Info{Name: name, Err: fmt.Errorf("there is no such engine: use %s", strings.Join(Names(), ", "))}
}

// Require is Describe for an engine that has to work here.
func (h *Host) Require(name string) (engine.Info, error) {
	info := h.Describe(name)
	if info.Err != nil {
		return engine.Info{}, fmt.Errorf("engine %s: %w", name, info.Err)
	}
	return info, nil
}

// choose picks a real GPU that computes rightly, or else the CPU.
func (h *Host) choose() engine.Info {
	info := h.Describe(GPU)
	switch {
	case info.Err != nil:
		return h.cpuBecause(info.Err.Error())
	case info.Software:
		return h.cpuBecause("OpenGL here is only software, " + info.Device)
	case h.trusted() != nil:
		return h.cpuBecause(h.trusted().Error())
	}
	return info
}

func (h *Host) cpuBecause(note string) engine.Info {
	info := h.Describe(engine.CPU)
	info.Note = note
	return info
}

// Open returns an empty world on the named engine. Only "auto" falls back.
func (h *Host) Open(name string, shape life.Shape, state life.State) (engine.Engine, error) {
	if err := errors.Join(shape.Validate(), state.CanStep(0)); err != nil {
		return nil, err
	}
	info, err := h.Require(name)
	if err != nil {
		return nil, err
	}
	e, err := h.open(info, shape, state)
	if err != nil && name == Auto && info.Name != engine.CPU {
		info = h.cpuBecause(err.Error())
		if e, err = h.open(info, shape, state); err != nil {
			err = fmt.Errorf("%w (on the GPU: %s)", err, info.Note)
		}
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (h *Host) open(info engine.Info, shape life.Shape, state life.State) (engine.Engine, error) {
	switch info.Name {
	case engine.CPU:
		return cpu.New(shape, state, cpu.Options{Note: info.Note})
	case engine.Ref:
		const bytesPerCell = 6
		if err := memory.Check(bytesPerCell * shape.Cells()); err != nil {
			return nil, err
		}
		e, err := cpuref.New(shape, state)
		return engine.Adapt(e, info), err
	}
	return h.gpu.open(info.Name, shape, state, h.options.Interactive)
}
