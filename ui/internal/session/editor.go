package session

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Edit returns the world for changes that should cost only what they touch.
func (w *World) Edit() Editor {
	w.version++
	w.course = Course{Changes: w.course.Changes + 1}
	return Editor{w, w.shiftFrom(w.seen)}
}

// Editor is a world.Canvas that keeps the population up to date without a count.
type Editor struct {
	world *World
	shift image.Point // of a world that has grown since the window saw it
}

// Shape returns the size, edge and layers of the world.
func (e Editor) Shape() life.Shape {
	shape := e.world.history.Shape()
	shape.Width, shape.Height = shape.Width-2*e.shift.X, shape.Height-2*e.shift.Y
	return shape
}

// SetState changes the plan, seed, generation or growth.
func (e Editor) SetState(state engine.State) error { return e.world.history.SetState(state) }

// ChangePlan gives the world the plan that change makes of the present one.
func (e Editor) ChangePlan(change func(*knobs.Plan) (*knobs.Plan, error)) (err error) {
	state := e.world.history.State()
	if state.Plan, err = change(state.Plan); err != nil {
		return err
	}
	return e.SetState(state)
}

// Fill replaces all cells by random ones.
func (e Editor) Fill(density life.Prob) error { return e.world.Change().Fill(density) }

// Read fills dst from the rectangle whose corner is at.
func (e Editor) Read(dst life.Patch, at image.Point) error {
	return e.world.history.Read(dst, at.Add(e.shift))
}

// Write replaces the rectangle whose corner is at.
func (e Editor) Write(src life.Patch, at image.Point) error {
	old := life.Patch{Cells: life.NewGrid(src.Cells.Width, src.Cells.Height)}
	if err := e.Read(old, at); err != nil {
		return err
	}
	if err := e.world.history.Write(src, at.Add(e.shift)); err != nil {
		e.world.counted = false
		return err
	}
	e.world.population += src.Cells.Count() - old.Cells.Count()
	return nil
}
