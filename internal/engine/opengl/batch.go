//go:build cgo

package opengl

import (
	"errors"
	"image"
	"math/big"
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// The buffers of batch.glsl, by binding.
const (
	bufferWorlds = iota
	bufferCells
	bufferSums
	bufferMemory
	bufferRuns // of survey.glsl alone
)

const maxBufferBytes = 1 << 24

// batchWorld and batchSums have the layouts of World and Sums in batch.glsl.
type batchWorld struct {
	noise      [4]uint32
	density    [2]uint32
	blocks, _  int32
	thresholds [glsl.MostGroups][2]uint32
}

type batchSums struct {
	totals [7][4]uint32
	last   [4]uint32
}

// smallWorlds is a batch in which a group of threads holds a whole world.
type smallWorlds struct {
	device      *Device
	spec        glsl.Spec
	shape       life.Shape
	count       int
	magnetic    []bool
	latest      engine.State // at the highest generation that any world began with
	done        uint64
	watchedFrom uint64 // what done was when the watch began
	buffers     [bufferRuns + 1]uint32
}

func batchWords(shape life.Shape) int { return ceilDiv(shape.Width, 32) * shape.Height }

// CanBatch reports whether NewBatch takes these worlds: they fit in the shared
// memory and the buffer that OpenGL 4.3 guarantees, and have plain rules by counts
// with one neighborhood and one number of states.
func (d *Device) CanBatch(shape life.Shape, worlds []batch.World) bool {
	const maxWords, maxGroups = 2 * glsl.TileWords, 65535
	if len(worlds) == 0 {
		return false
	}
	first := worlds[0].State.Plan.Rule()
	misfit := func(w batch.World) bool {
		r := w.State.Rule()
		alike := r.Neighborhood() == first.Neighborhood() && r.States() == first.States()
		return !w.State.Plan.Uniform() || r.Arranged() || !alike
	}
	words := batchWords(shape)
	bytes := 4 * words * len(worlds) * cellLayers(shape.Under(first))
	fit := len(worlds) <= maxGroups && words <= maxWords && bytes <= maxBufferBytes
	return d.Compute && fit && !slices.ContainsFunc(worlds, misfit)
}

// NewBatch starts worlds that CanBatch takes.
func (d *Device) NewBatch(shape life.Shape, worlds []batch.World) (batch.Batch, error) {
	shape = shape.Under(worlds[0].State.Plan.Rule())
	b := &smallWorlds{device: d, shape: shape, count: len(worlds)}
	rules := make([]life.Rule, len(worlds))
	for i, w := range worlds {
		rules[i] = w.State.Rule()
		b.magnetic = append(b.magnetic, w.Magnetic)
		b.latest.Generation = max(b.latest.Generation, w.State.Generation)
	}
	if err := errors.Join(shape.Validate(), b.latest.CanStep(0)); err != nil {
		return nil, err
	}
	words := batchWords(shape)
	each := min(2, ceilDiv(words, 32))
	b.spec = glsl.Spec{Kernel: glsl.Batch, Buffers: true, Edge: shape.Edge, Aligned: shape.Width%32 == 0, General: true, Structure: rule.StructureOf(rules...)}
	b.spec.Threads = 32 * ceilDiv(words, 32*each)
	b.spec.Words, b.spec.Fading = each, shape.Fading
	records := make([]batchWorld, len(worlds))
	for i, w := range worlds {
		r := &records[i]
		r.noise, r.density = noiseWords(w.State), splitThreshold(w.Fill.Threshold())
		r.thresholds, r.blocks = splitThresholds(b.spec.Structure.Thresholds(rules[i]))
		b.spec.Eager = max(b.spec.Eager, min(2, int(r.blocks)))
	}
	err := d.do(func() error {
		gl.GenBuffers(int32(len(b.buffers)), &b.buffers[0])
		setBuffer(b.buffers[bufferWorlds], len(records)*int(unsafe.Sizeof(records[0])), unsafe.Pointer(&records[0]))
		setBuffer(b.buffers[bufferCells], 4*words*b.count*cellLayers(shape), nil)
		if err := glError(); err != nil {
			return err
		}
		_, err := b.run(0)
		return err
	})
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// run takes the steps, or fills the worlds if there are none.
func (b *smallWorlds) run(steps int) ([]batchSums, error) {
	const stepsEach = 32
	p, err := b.device.programs.get(b.spec)
	if err != nil {
		return nil, err
	}
	sums := make([]batchSums, b.count)
	size := len(sums) * int(unsafe.Sizeof(sums[0]))
	setBuffer(b.buffers[bufferSums], size, unsafe.Pointer(&sums[0]))
	for binding, id := range b.buffers[:bufferMemory] {
		gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, uint32(binding), id)
	}
	if b.spec.Watching {
		gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, bufferMemory, b.buffers[bufferMemory])
	}
	p.setPair("u_size", b.shape.Width, b.shape.Height)
	p.setInt("u_layer", batchWords(b.shape)*b.count)
	for done := 0; done < max(steps, 1) && b.device.stopped() == nil; done += stepsEach {
		p.setNoise(engine.State{Generation: b.done + uint64(done)})
		p.setInt("u_steps", min(stepsEach, steps-done))
		p.setInt("u_done", done)
		if b.spec.Watching {
			p.setInt("u_watched", int(min(1, b.done+uint64(done)-b.watchedFrom)))
		}
		b.device.dispatch(p, b.count, int(b.shape.Cells())*max(1, min(stepsEach, steps-done)))
		gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT)
	}
	b.done += uint64(steps)
	b.device.canary.demand()
	b.device.publish()
	getBuffer(b.buffers[bufferSums], size, unsafe.Pointer(&sums[0]))
	return sums, nil
}

func (b *smallWorlds) Step(steps uint64) ([]batch.Sums, error) {
	const most = 1 << 30 // the shader numbers steps in 32 bits
	if err := errors.Join(b.latest.CanStep(steps), b.latest.CanStep(b.done+steps)); err != nil {
		return nil, err
	}
	all := make([]batch.Sums, b.count)
	return all, b.device.do(func() error {
		var part batch.Sums
		for done := uint64(0); done < steps; done += most {
			sums, err := b.run(int(min(most, steps-done)))
			if err != nil {
				return err
			}
			for i := range sums {
				sums[i].decode(&part, b.magnetic[i])
				all[i].Extend(done, &part)
			}
		}
		return nil
	})
}

func (b *smallWorlds) Skip(steps uint64) error {
	_, err := b.Step(steps) // counting in shared memory costs next to nothing
	return err
}

func (s *batchSums) decode(into *batch.Sums, magnetic bool) {
	totals := []*big.Int{
		&into.Population, &into.Squares, &into.Fourths, &into.Changed, &into.Fading, &into.Excess, &into.ExcessFourths,
	}
	if !magnetic {
		totals = totals[:5]
		into.Excess.SetUint64(0)
		into.ExcessFourths.SetUint64(0)
	}
	for i, total := range totals {
		var bytes [12]byte
		for k := range bytes {
			bytes[11-k] = byte(s.totals[i][k/4] >> (8 * (k % 4)))
		}
		total.SetBytes(bytes[:])
	}
	into.LastAlive, into.LastChanged = uint64(s.last[0]), uint64(s.last[1])
}

// stack returns room for all worlds, in rows of whole words.
func (b *smallWorlds) stack() layered {
	return newLayered(life.Shape{Fading: b.shape.Fading}, func() *life.Grid {
		return life.NewGrid(32*ceilDiv(b.shape.Width, 32), b.shape.Height*b.count)
	})
}

func (b *smallWorlds) Read() (*life.Grid, error) {
	all, err := b.read(life.Shape{})
	return all.Cells, err
}

func (b *smallWorlds) ReadStates() (life.Patch, error) {
	return b.read(life.Shape{Fading: b.shape.Fading})
}

func (b *smallWorlds) read(wanted life.Shape) (life.Patch, error) {
	stack := b.stack()
	err := b.device.do(func() error {
		b.device.canary.demand()
		gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, b.buffers[bufferCells])
		for i, layer := range stack.layers {
			gl.GetBufferSubData(gl.SHADER_STORAGE_BUFFER, i*len(layer.Bits), len(layer.Bits), gl.Ptr(layer.Bits))
		}
		return nil
	})
	stack.unpack()
	all := wanted.NewPatch(b.shape.Width, b.shape.Height*b.count)
	stack.Read(all, image.Point{})
	return all, err
}

func (b *smallWorlds) Write(all *life.Grid) error { return b.WriteStates(life.Patch{Cells: all}) }

func (b *smallWorlds) WriteStates(all life.Patch) error {
	stack := b.stack()
	stack.Write(all, image.Point{})
	stack.pack()
	return b.device.do(func() error {
		gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, b.buffers[bufferCells])
		for i, layer := range stack.layers {
			gl.BufferSubData(gl.SHADER_STORAGE_BUFFER, i*len(layer.Bits), len(layer.Bits), gl.Ptr(layer.Bits))
		}
		return nil
	})
}

func (b *smallWorlds) Close() {
	// A closed or lost device has freed them already.
	_ = b.device.do(func() error {
		gl.DeleteBuffers(int32(len(b.buffers)), &b.buffers[0])
		clear(b.buffers[:])
		return nil
	})
}
