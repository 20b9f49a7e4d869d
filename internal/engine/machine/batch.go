package machine

import (
	"runtime"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/life"
)

// BatchSize returns how many worlds of this shape keep the named engine busy.
func (h *Host) BatchSize(name string, shape life.Shape) int {
	cells, most := uint64(runtime.GOMAXPROCS(0))<<18, uint64(1024)
	if info := h.Describe(name); info.Name == engine.GPUCompute && !info.Software {
		cells, most = 1<<26, 4096
	}
	return int(max(1, min(most, cells/shape.Cells())))
}

// OpenBatch starts the worlds on the named engine. They have one color and no
// ages, and each the states of its rule, whatever the shape says.
func (h *Host) OpenBatch(name string, shape life.Shape, worlds []batch.World) (batch.Batch, error) {
	shape.TwoColors, shape.Ages, shape.Fading = false, false, 0
	info, err := h.Require(name)
	if err != nil {
		return nil, err
	}
	open := func(state engine.State) (engine.Engine, error) { return h.Open(name, shape, state) }
	switch info.Name {
	case engine.Ref:
		return batch.Separate(shape, worlds, runtime.GOMAXPROCS(0), open)
	case engine.CPU:
		return openCPUBatch(shape, worlds)
	case engine.GPUCompute:
		if g, err := h.gpu(); err == nil && g.CanBatch(shape, worlds) && g.checkBatch(shape, worlds) == nil {
			return g.NewBatch(shape, worlds)
		}
	}
	return batch.Separate(shape, worlds, 1, open)
}

// OpenCrowd is OpenBatch for worlds that will mostly stay busy, and seldom be counted.
func (h *Host) OpenCrowd(name string, shape life.Shape, worlds []batch.World) (batch.Batch, error) {
	if h.Describe(name).Name != engine.CPU || !cpu.CanCrowd(shape, worlds) {
		return h.OpenBatch(name, shape, worlds)
	}
	shape.TwoColors, shape.Ages = false, false
	crowd, err := cpu.NewCrowd(shape, worlds)
	if err != nil {
		return nil, err
	}
	return batch.Counted(crowd, shape, worlds), nil
}

func openCPUBatch(shape life.Shape, worlds []batch.World) (batch.Batch, error) {
	// Cores that each have a world of their own never wait for each other.
	cores := runtime.GOMAXPROCS(0)
	each := max(1, cores/max(1, len(worlds)))
	options := cpu.Options{Workers: each, Brief: brief(shape, worlds)}
	return batch.Separate(shape, worlds, cores/each, func(state engine.State) (engine.Engine, error) {
		return cpu.New(shape.Under(state.Plan.Rule()), state, options)
	})
}

// brief reports whether the worlds that share a rule and a fill, which come one
// after another, have too little work to pay for compiling their own kernels.
func brief(shape life.Shape, worlds []batch.World) bool {
	points, steps := 0.0, 0.0
	for i, w := range worlds {
		if w.Steps == 0 {
			return false
		}
		if i == 0 || w.State.Rule() != worlds[i-1].State.Rule() || w.Fill != worlds[i-1].Fill {
			points++
		}
		steps += float64(w.Steps)
	}
	return steps*float64(shape.Cells()) < points*cpu.BreakEven
}
