// Package engine is the one interface through which the program uses a world, whatever steps it.
//
// An engine holds a world's cells and its State. The engines are in the packages below: cpu, opengl, and the slow
// reference that defines their answers. An engine may have several kernels, which are ways to compute the same
// step, and the package machine opens the fastest that works here.
package engine

import (
	"errors"
	"image"
	"runtime"
	"strings"
	"sync"

	hardware "github.com/shirou/gopsutil/v4/cpu"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/life"
)

// Engine holds one world, at first empty, and steps it. It is not safe for concurrent use, but any one
// goroutine at a time may call it. Each call has finished its work when it returns.
type Engine interface {
	world.Canvas
	world.Source
	// State returns the plan, the seed and the generation.
	State() State
	// SetState changes them, and leaves the cells as they are. A plan for another size is resized,
	// and one with another number of states is refused, since those are a part of the Shape.
	SetState(State) error
	// Step advances the world. Long batches are faster than single steps.
	Step(steps uint64) error
	// Settled reports whether the world is known to have period 1 or 2 from now on. It
	// then takes any number of steps at once. An engine need not know.
	Settled() bool
	// Info says what runs the world just now.
	Info() Info
	// Tally counts the live cells. Its Changed holds only right after Step(1).
	Tally() (Tally, error)
	// Census counts the cells by the entry of the rule that governs them.
	Census() (Census, error)
	// Render draws a valid view into the corner of dst, which is large enough.
	Render(dst *image.RGBA, v picture.View) error
	// Paint draws a valid view into an RGBA8 texture of the window that is large
	// enough, the top row first. It is only for an engine whose Info says Paints.
	// The texture's storage must be complete (glFinish); the picture then is too.
	Paint(texture uint32, v picture.View) error
	// Close frees the world's memory. Later calls that need its cells fail, and a second Close does nothing.
	Close()
}

// Census counts a world's empty and live cells by entry. The rest are fading.
type Census [life.Entries]uint64

// The names of the engines.
const (
	GPUFragment = "gpu-fragment"
	GPUCompute  = "gpu-compute"
	CPU         = "cpu"
	Ref         = "ref"
)

// Info describes an engine on this machine.
type Info struct {
	Name     string
	Device   string  // the processor's or the GPU's name
	Kernel   string  // the code that takes long batches of the present rule
	Software bool    // an OpenGL driver that runs on the CPU
	Paints   bool    // it shares textures with the window
	Skipped  float64 // the cell updates so far that needed no work, as in empty space
	Note     string  // why auto passed over the GPU, if it did
	Err      error   // why the engine does not work here
}

// Title names the engine and its kernel, as "gpu-compute (deep)".
func (i Info) Title() string {
	if strings.HasSuffix(i.Name, i.Kernel) {
		return i.Name
	}
	return i.Name + " (" + i.Kernel + ")"
}

// OnGPU reports whether the engine runs through OpenGL.
func (i Info) OnGPU() bool { return strings.HasPrefix(i.Name, "gpu") }

// ErrLost marks a world whose cells are gone, with all others on its GPU.
var ErrLost = errors.New("the GPU has lost its memory in a reset or a suspend")

// ErrClosed marks a world whose GPU has been closed, as it is when the program is told to stop.
var ErrClosed = errors.New("the GPU device is closed")

// ErrNoPaint is what Paint returns where Info does not say Paints.
var ErrNoPaint = errors.New("this engine cannot draw into a texture")

// Tally describes a world just after a step.
type Tally struct {
	Population uint64
	O          uint64 // live cells of the second color
	Fading     uint64 // cells in the states from 2 up
	Changed    uint64 // cells that were born or died in the step
}

// StepTally takes at least one step, and tallies the last.
func StepTally(e Engine, steps uint64) (Tally, error) {
	if steps > 1 {
		if err := e.Step(steps - 1); err != nil {
			return Tally{}, err
		}
	}
	if err := e.Step(1); err != nil {
		return Tally{}, err
	}
	return e.Tally()
}

// Processor returns the processor's name.
var Processor = sync.OnceValue(func() string {
	if all, err := hardware.Info(); err == nil && len(all) > 0 && all[0].ModelName != "" {
		return strings.TrimSpace(all[0].ModelName)
	}
	return runtime.GOARCH + " processor"
})

// FillCenter empties the world and fills a rectangle of that size in its
// middle at random, with the cells that a whole fill would put there.
func FillCenter(e Engine, size image.Point, density life.Prob) error {
	shape := e.Shape()
	area := world.Middle(shape, size)
	if err := e.Fill(life.Prob{}); err != nil {
		return err
	}
	return e.Write(world.Soup(e.State().Seed, e.State().Generation, area, density, shape.TwoColors), area.Min)
}
