package lab

import (
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/life"
)

// openTwins copies worlds but for the middle cell, for the measure of damage. A
// twin keeps its seed and generation, and so draws the same random numbers. The
// cells are stacked as in a batch, and are spoiled.
func openTwins(host *machine.Host, name string, shape life.Shape, worlds []batch.World, cells *life.Grid) (batch.Batch, error) {
	for i := range worlds {
		x, y := shape.Width/2, i*shape.Height+shape.Height/2
		cells.Set(x, y, !cells.At(x, y))
	}
	twins, err := host.OpenBatch(name, shape, worlds)
	if err != nil {
		return nil, err
	}
	if err := twins.Write(cells); err != nil {
		twins.Close()
		return nil, err
	}
	return twins, nil
}
