// Package machine knows which engines work on this machine, checks and times
// their kernels, and opens the fastest that a name allows.
//
// Kernels are checked for each kind of world, where kinds differ in edge, amount of chance, weights, colors and ages.
// They are timed on a soup of the same size and kind of rule, and sizes within a factor of √2 of a power of two
// share their timings. Both are remembered by device, driver, processor and program version.
package machine

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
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

// ParseName reads one of Names.
func ParseName(text string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if !slices.Contains(Names(), name) {
		return "", fmt.Errorf("unknown engine %q: use %s", text, strings.Join(Names(), ", "))
	}
	return name, nil
}

// ErrTooLarge marks a world that does not fit in memory.
var ErrTooLarge = memory.ErrTooLarge

// Options say how a Host reaches the GPU. The zero value needs no display.
type Options struct {
	// Device is the number or a part of the name of one of Devices.
	Device string
	// Window, if set, takes the place of a device of the host's own. A changed
	// rule then takes effect without waiting for a shader to compile.
	Window *Window
	// Note, if set, is told of each kernel that is passed over, from any goroutine.
	Note func(string)

	// For tests.
	openDevice func(*opengl.Context, string) (device, error)
	now        func() time.Time
}

// Window is two contexts that share the window's objects.
type Window struct {
	Worlds opengl.Context
	Trials opengl.Context // so that compiling a kernel to time it holds no world up
}

// Host opens engines, which share one GPU context. It is safe for concurrent use.
type Host struct {
	options Options

	lock           sync.Mutex
	worlds, trials slot
	closed         bool
}

// slot is a device that is opened when first needed.
type slot struct {
	gpu *gpu
	err error
}

// NewHost returns a host. It touches the GPU only when first asked to.
func NewHost(options Options) *Host {
	if options.openDevice == nil {
		options.openDevice, options.now = openDevice, clock.Now
	}
	if options.Note == nil {
		options.Note = func(string) {}
	}
	return &Host{options: options}
}

func (h *Host) gpu() (*gpu, error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	return h.fill(&h.worlds)
}

// trialGPU returns the device on which to time kernels.
func (h *Host) trialGPU() (*gpu, error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if g, err := h.fill(&h.worlds); err != nil || h.options.Window == nil {
		return g, err
	}
	return h.fill(&h.trials)
}

// fill opens a slot's device, and again if that is lost. A context of the window
// still serves if only its memory was lost; otherwise see Reattach.
func (h *Host) fill(s *slot) (*gpu, error) {
	if h.closed {
		return nil, errors.New("the host is closed")
	}
	if s.gpu != nil && s.gpu.Lost() {
		s.gpu.Close()
		*s = slot{}
	}
	if *s != (slot{}) {
		return s.gpu, s.err
	}
	d, err := h.options.openDevice(h.contextFor(s), h.options.Device)
	if err != nil {
		s.err = err
		return nil, err
	}
	s.gpu = &gpu{device: d, note: h.options.Note, censuses: h.options.Window != nil}
	if s == &h.trials {
		s.gpu.ledger = h.worlds.gpu.ledger
	} else {
		s.gpu.ledger = openLedger(d.identity())
	}
	return s.gpu, nil
}

// contextFor returns nil where the host opens the device itself. Only EGL can
// reach another device than the window's.
func (h *Host) contextFor(s *slot) *opengl.Context {
	switch window := h.options.Window; {
	case window == nil || h.options.Device != "" && runtime.GOOS == "linux":
		return nil
	case s == &h.trials:
		return &window.Trials
	default:
		return &window.Worlds
	}
}

// Close frees the GPU. Its engines fail from then on, even in the midst of a step.
func (h *Host) Close() {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.closed = true
	for _, s := range []slot{h.trials, h.worlds} {
		if s.gpu != nil {
			s.gpu.Close()
		}
	}
}

// Reattach gives the host the contexts of a window that has been made anew after
// a reset. Close must have been called before the old one was destroyed.
func (h *Host) Reattach(w Window) {
	h.lock.Lock()
	defer h.lock.Unlock()
	*h.options.Window = w
	h.worlds, h.trials, h.closed = slot{}, slot{}, false
}

// CheckDevice returns an error if Options.Device names none.
func (h *Host) CheckDevice() error {
	if h.options.Device == "" {
		return nil
	}
	g, err := h.gpu()
	if err == nil && runtime.GOOS != "linux" && !g.identity().Is(h.options.Device, 0) {
		return &opengl.NoSuchDevice{Choice: h.options.Device, Devices: []opengl.Identity{g.identity()}}
	}
	return err
}
