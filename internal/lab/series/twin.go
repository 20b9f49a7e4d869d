package series

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// openTwin copies the world but for its middle cell, for the measure of damage. The twin has the
// same seed and generation, and so draws the same random numbers.
func (r *observer) openTwin() (err error) {
	shape := r.world.Shape()
	shape.TwoColors, shape.Ages = false, false
	if r.twin, err = r.world.Setup.New(shape, r.world.State()); err != nil {
		return err
	}
	all := shape.NewPatch(shape.Width, shape.Height)
	if err := r.world.Read(all, image.Point{}); err != nil {
		return err
	}
	x, y := shape.Width/2, shape.Height/2
	all.Cells.Set(x, y, !all.Cells.At(x, y))
	return r.twin.Write(all, image.Point{})
}

// stepTwin keeps the two of one size, whichever of them has had to grow.
func (r *observer) stepTwin(steps uint64) error {
	if err := r.twin.Step(steps); err != nil {
		return err
	}
	return cmp.Or(r.world.GrowTo(r.twin.Shape().Bounds().Max), r.twin.GrowTo(r.world.Shape().Bounds().Max))
}

func (r *observer) readTwin() (life.Patch, error) {
	all := r.twin.Shape().NewPatch(r.cells.Width, r.cells.Height)
	return all, r.twin.Read(all, image.Point{})
}

// followGrowth gives the measures the size that the world has now.
func (r *observer) followGrowth() error {
	shape := r.world.Shape()
	if r.tracker == nil || shape.Bounds() == r.cells.Bounds() {
		return nil
	}
	if err := measure.CheckMemory(r.measures, shape, 1); err != nil {
		return err
	}
	r.tracker.Grow(shape.Bounds().Max)
	r.cells = life.NewGrid(shape.Width, shape.Height)
	return nil
}
