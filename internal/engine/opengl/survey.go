//go:build cgo

package opengl

import (
	"errors"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
)

// CanSurvey reports whether the memory of each word fits in a buffer, and the first layer is the live cells.
func (b *smallWorlds) CanSurvey() bool {
	return b.shape.Fading == 0 && b.memoryBytes() <= maxBufferBytes
}

func (b *smallWorlds) memoryBytes() int { return 8 * batchWords(b.shape) * b.count }

func (b *smallWorlds) Watch() error {
	b.spec.Watching, b.watchedFrom = true, b.done
	return b.device.do(func() error {
		setBuffer(b.buffers[bufferMemory], b.memoryBytes(), nil)
		return glError()
	})
}

func (b *smallWorlds) Survey() ([]batch.Survey, error) {
	if !b.spec.Watching || b.done < b.watchedFrom+2 {
		return nil, errors.New("a survey needs two watched steps")
	}
	b.spec.Watching = false
	counts := make([][8]uint32, b.count)
	if err := b.device.do(func() error { return b.survey(counts) }); err != nil {
		return nil, err
	}
	surveys := make([]batch.Survey, b.count)
	for i, c := range counts {
		surveys[i] = batch.Survey{
			Population: uint64(c[0]), Frozen: uint64(c[1]), Striped: uint64(c[2]),
			Unlike: uint64(c[3]), FrozenUnlike: uint64(c[4]),
			Islands: uint64(c[5]), IslandCells: uint64(c[6]), Largest: uint64(c[7]),
		}
	}
	return surveys, nil
}

// survey runs survey.glsl, whose runs and counts take the places of the worlds and the sums.
func (b *smallWorlds) survey(counts [][8]uint32) error {
	const runBytes, mostThreads = 16 * 8, 256 // for each word; for each world
	threads := min(mostThreads, b.spec.Threads)
	p, err := b.device.programs.get(glsl.Spec{Kernel: glsl.Survey, Buffers: true, Edge: b.shape.Edge, Threads: threads})
	if err != nil {
		return err
	}
	each, size := runBytes*batchWords(b.shape), len(counts)*int(unsafe.Sizeof(counts[0]))
	together := min(b.count, maxBufferBytes/each)
	setBuffer(b.buffers[bufferRuns], together*each, nil)
	setBuffer(b.buffers[bufferSums], size, nil)
	if err := glError(); err != nil {
		return err
	}
	for binding, buffer := range []int{bufferRuns, bufferCells, bufferSums, bufferMemory} {
		gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, uint32(binding), b.buffers[buffer])
	}
	p.setPair("u_size", b.shape.Width, b.shape.Height)
	p.setInt("u_smallest", batch.SmallestIsland)
	for first := 0; first < b.count && b.device.stopped() == nil; first += together {
		const stepsWorth = 32 // a generous guess, by which a long pass is cut up
		p.setInt("u_firstWorld", first)
		b.device.dispatch(p, min(together, b.count-first), int(b.shape.Cells())*stepsWorth)
		gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT)
	}
	b.device.canary.demand()
	b.device.publish()
	getBuffer(b.buffers[bufferSums], size, unsafe.Pointer(&counts[0]))
	return nil
}
