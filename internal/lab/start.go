package lab

import (
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/life"
)

// Start is a beginning other than a soup that fills the world.
type Start struct {
	Name  string                    // as the flag that asks for it
	Patch image.Point               // of the soup, in the middle of an empty world
	Cells map[life.Shape]life.Patch // or else the whole world, at each size
}

// stack returns the first cells of the worlds, stacked as in a batch.
func (s *Start) stack(shape life.Shape, worlds []batch.World) life.Patch {
	stack := life.Patch{Cells: life.NewGrid(shape.Width, shape.Height*len(worlds))}
	stack.States = slices.Repeat(s.Cells[shape].States, len(worlds))
	if len(stack.States) == 0 {
		stack.States = nil
	}
	for i, w := range worlds {
		cells, corner := s.Cells[shape].Cells, image.Point{}
		if cells == nil {
			area := world.Middle(shape, s.Patch)
			cells, corner = world.Soup(w.State.Seed, w.State.Generation, area, w.Fill, false).Cells, area.Min
		}
		stack.Cells.Copy(corner.Add(image.Pt(0, i*shape.Height)), cells, cells.Bounds())
	}
	return stack
}
