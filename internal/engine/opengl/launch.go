//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// maxPieceCells bounds one draw or dispatch, and the work between two flushes.
// Desktop drivers reset a GPU that is busy for two seconds; the slowest rule on
// a weak one takes a fraction of that for this many cells.
const maxPieceCells = 1 << 32

// groupThreads is the size of a group of threads that share nothing.
const groupThreads = 128

func ceilDiv(n, d int) int { return (n + d - 1) / d }

func draw(p *program, extent image.Point) {
	gl.UseProgram(p.id)
	gl.Viewport(0, 0, int32(extent.X), int32(extent.Y))
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// dispatch runs at least so many groups, in rows, since a side may be limited
// to 65,535.
func dispatch(p *program, groups int) {
	gl.UseProgram(p.id)
	rows := ceilDiv(groups, 65535)
	gl.DispatchCompute(uint32(ceilDiv(groups, rows)), uint32(rows), 1)
}

// barrier makes a compute pass's results visible to the next pass. Draws need none.
func barrier(p *program) {
	if p.spec.Compute() {
		gl.MemoryBarrier(gl.SHADER_STORAGE_BARRIER_BIT)
	}
}

// publish makes them visible to everything else too: reads, uploads and clears.
func (d *Device) publish() {
	if d.Compute {
		gl.MemoryBarrier(gl.ALL_BARRIER_BITS)
	}
}

// submitted notes work, and hands it to the GPU before it grows too long.
func (d *Device) submitted(cells uint64) {
	if d.unflushed += cells; d.unflushed >= maxPieceCells {
		gl.Flush()
		d.unflushed = 0
	}
}
