// Package engines knows which engines work on this machine and opens them by name.
package engines

import (
	"fmt"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/cpu"
	"github.com/lifeplus/lifeplus/internal/memory"
	"github.com/lifeplus/lifeplus/life"
)

// The names that --engine takes.
const (
	Auto        = "auto"
	GPU         = "gpu"
	GPUFragment = "gpu-fragment"
	GPUCompute  = "gpu-compute"
	CPU         = "cpu"
	Ref         = "ref"
)

// Names returns every name that Open takes.
func Names() []string { return []string{Auto, GPU, GPUFragment, GPUCompute, CPU, Ref} }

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
type Host struct{ options Options }

// NewHost returns a host. It touches the GPU only when first asked to.
func NewHost(options Options) *Host { return &Host{options} }

// Close frees the GPU. Close its engines first.
func (h *Host) Close() {}

// Info describes an engine on this machine.
type Info struct {
	Name   string // never "auto" or "gpu"
	Device string // the processor's or the GPU's name
	Note   string // why auto passed over the GPU, if it did
	Err    error  // in Survey: why the engine does not work here
}

// Survey describes each distinct engine, whether it works here or not.
func (h *Host) Survey() []Info { return []Info{{Name: CPU, Device: "CPU"}, {Name: Ref, Device: "CPU"}} }

// Open returns an empty world on the named engine. Only "auto" falls back.
func (h *Host) Open(name string, shape life.Shape, state life.State) (life.Engine, Info, error) {
	if name == Auto || name == CPU {
		e, err := cpu.New(shape, state, cpu.Options{})
		if err != nil {
			return nil, Info{}, err
		}
		return e, Info{Name: CPU, Device: "CPU"}, nil
	}
	if name != Ref {
		return nil, Info{}, fmt.Errorf("engine %q does not work here", name)
	}
	e, err := cpuref.New(shape, state)
	if err != nil {
		return nil, Info{}, err
	}
	return e, Info{Name: Ref, Device: "CPU"}, nil
}
