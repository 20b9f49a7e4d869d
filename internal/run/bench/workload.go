package bench

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/life"
)

// Workload is the cells that a timed run starts from.
type Workload string

// The workloads. Only in the first must an engine work on every cell.
const (
	Soup    Workload = "soup"    // of density 0.5
	Sparse  Workload = "sparse"  // an acorn in an empty world
	Settled Workload = "settled" // what Life leaves of the soup after ashSteps
)

const ashSteps = 10_000

// ParseWorkload reads a workload's name.
func ParseWorkload(text string) (Workload, error) {
	w := Workload(strings.ToLower(strings.TrimSpace(text)))
	if w != Soup && w != Sparse && w != Settled {
		return "", fmt.Errorf("--workload %s: use %s, %s or %s", text, Soup, Sparse, Settled)
	}
	return w, nil
}

// lastAsh keeps the cells of a settled case, which all its contestants need.
var lastAsh struct {
	sync.Mutex
	shape life.Shape
	cells life.Patch
}

// cells returns the case's start, and where its corner lies.
func (k Case) cells() (life.Patch, image.Point, error) {
	switch k.Workload {
	case Sparse:
		acorn := &life.Grid{Width: 7, Height: 3, Stride: 1, Bits: []byte{0b10, 0b1000, 0b1110011}}
		acorn.Width, acorn.Height = min(acorn.Width, k.Shape.Width), min(acorn.Height, k.Shape.Height)
		return life.Patch{Cells: acorn}, k.Shape.Bounds().Max.Sub(acorn.Bounds().Max).Div(2), nil
	case Settled:
		ash, err := ashOf(k.Shape)
		return ash, image.Point{}, err
	}
	return world.Soup(seed, 0, k.Shape.Bounds(), density, false), image.Point{}, nil
}

func ashOf(shape life.Shape) (life.Patch, error) {
	shape.Ages, shape.Fading = false, 0
	lastAsh.Lock()
	defer lastAsh.Unlock()
	if shape == lastAsh.shape {
		return lastAsh.cells, nil
	}
	e, err := cpu.New(shape, engine.Plain(life.Conway(), seed), cpu.Options{})
	if err != nil {
		return life.Patch{}, err
	}
	defer e.Close()
	if err := e.Fill(density); err != nil {
		return life.Patch{}, err
	}
	if err := e.Step(ashSteps); err != nil {
		return life.Patch{}, err
	}
	ash := shape.NewPatch(shape.Width, shape.Height)
	if err := e.Read(ash, image.Point{}); err != nil {
		return life.Patch{}, err
	}
	lastAsh.shape, lastAsh.cells = shape, ash
	return ash, nil
}

// load puts a world at the case's start.
func (k Case) load(e engine.Engine) error {
	if err := e.SetState(k.state()); err != nil {
		return err
	}
	if k.Workload == Soup {
		return e.Fill(density)
	}
	cells, at, err := k.cells()
	if err != nil {
		return err
	}
	if err := e.Fill(life.Prob{}); err != nil {
		return err
	}
	return e.Write(cells, at)
}
