// Package reference is the engine "ref". It steps with cpuref, the definition, and counts and draws by
// reading every cell. It is slow and plain, and so defines the answers of the fast engines.
package reference

import (
	"cmp"
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// Engine is an engine.Engine.
type Engine struct {
	*cpuref.Engine
	state  engine.State
	before *life.Grid // the cells before the last Step(1)
}

// New returns an empty world.
func New(shape life.Shape, state engine.State) (engine.Engine, error) {
	const bytesPerCell = 8
	if err := cmp.Or(shape.Validate(), memory.Check(bytesPerCell*shape.Cells())); err != nil {
		return nil, err
	}
	cells, err := cpuref.New(shape, life.State{Rule: state.Rule()})
	if err != nil {
		return nil, err
	}
	e := &Engine{Engine: cells}
	return e, e.SetState(state)
}

// State returns the plan, the seed and the generation.
func (e *Engine) State() engine.State { return e.state }

// SetState changes them.
func (e *Engine) SetState(state engine.State) error {
	state, err := state.In(e.Shape())
	if err != nil {
		return err
	}
	e.state = state
	return e.Engine.SetState(life.State{Rule: state.Rule(), Seed: state.Seed, Generation: state.Generation})
}

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	if steps == 1 {
		all, err := e.readAll()
		if err != nil {
			return err
		}
		e.before = all.Cells
	}
	err := e.StepPlots(steps, e.state.Plan.RuleAt)
	e.state.Generation = e.Engine.State().Generation
	return err
}

// Info describes the engine.
func Info() engine.Info {
	return engine.Info{Name: engine.Ref, Device: engine.Processor(), Kernel: "reference"}
}

// Info describes the engine.
func (e *Engine) Info() engine.Info { return Info() }

// Lived is the whole world.
func (e *Engine) Lived() []image.Rectangle { return []image.Rectangle{e.Shape().Bounds()} }

// Settled is false: every cell is stepped.
func (e *Engine) Settled() bool { return false }

// Tally counts the live cells, and those that a single step has just changed.
func (e *Engine) Tally() (engine.Tally, error) {
	now, err := e.readAll()
	if err != nil {
		return engine.Tally{}, err
	}
	t := engine.Tally{Population: now.Cells.Count(), O: now.Colors.Count()}
	for _, state := range now.States {
		if state > 1 {
			t.Fading++
		}
	}
	if e.before != nil {
		for i, before := range e.before.Bits {
			t.Changed += uint64(bits.OnesCount8(before ^ now.Cells.Bits[i]))
		}
	}
	return t, nil
}

// Census counts the cells by entry.
func (e *Engine) Census() (census engine.Census, err error) {
	all, err := e.readAll()
	if err != nil {
		return census, err
	}
	shape, neighborhood := e.Shape(), e.state.Plan.Rule().Neighborhood()
	for y := range shape.Height {
		for x := range shape.Width {
			if all.States != nil && all.States[y*shape.Width+x] > 1 {
				continue
			}
			around := life.Around(shape, image.Pt(x, y), all.Cells.At)
			census[life.EntryOf(neighborhood, all.Cells.At(x, y), around)]++
		}
	}
	return census, nil
}

// ReadPlanes fills dst from the rectangle whose corner is at.
func (e *Engine) ReadPlanes(dst planes.Planes, at image.Point) error {
	patch := e.Shape().NewPatch(dst.Cells.Width, dst.Cells.Height)
	if err := e.Read(patch, at); err != nil {
		return err
	}
	dst.Write(patch, image.Point{})
	return nil
}

// Render draws a view.
func (e *Engine) Render(dst *image.RGBA, v picture.View) error {
	src := picture.Source{Origin: v.Area.Min}
	src.Planes = planes.New(e.Shape(), func() *life.Grid { return life.NewGrid(v.Area.Dx(), v.Area.Dy()) })
	if err := e.ReadPlanes(src.Planes, v.Area.Min); err != nil {
		return err
	}
	picture.Render(dst, v, src)
	return nil
}

// Paint fails: the window uploads what Render draws.
func (e *Engine) Paint(uint32, picture.View) error { return engine.ErrNoPaint }

func (e *Engine) readAll() (life.Patch, error) {
	all := life.Shape{TwoColors: true, Fading: e.Shape().Fading}.NewPatch(e.Shape().Width, e.Shape().Height)
	return all, e.Read(all, image.Point{})
}
