//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// groupThreads is the size of a group of threads that share nothing.
const groupThreads = 128

func ceilDiv(n, d int) int { return (n + d - 1) / d }

// inPieces calls launch for runs of units, each of so many cell updates, until all
// are done or the device has stopped.
func (d *Device) inPieces(p *program, units int, cellsEach uint64, launch func(first, count int)) {
	const most = 65535 // groups, as OpenGL guarantees
	gl.UseProgram(p.id)
	for first := 0; first < units && d.stopped() == nil; {
		first += d.queue.submit(&p.gauge, min(most, units-first), max(1, cellsEach), func(count int) { launch(first, count) })
	}
}

// draw runs a fragment shader on an area, at so many cell updates a fragment.
func (d *Device) draw(p *program, area image.Rectangle, cellsEach int) {
	d.inPieces(p, area.Dy(), uint64(area.Dx())*uint64(cellsEach), func(first, rows int) {
		gl.Viewport(int32(area.Min.X), int32(area.Min.Y+first), int32(area.Dx()), int32(rows))
		gl.DrawArrays(gl.TRIANGLES, 0, 3)
	})
}

// dispatch runs groups of a compute shader, at so many cell updates a group.
func (d *Device) dispatch(p *program, groups, cellsEach int) {
	d.inPieces(p, groups, uint64(cellsEach), func(first, count int) {
		p.setInt("u_firstGroup", first)
		gl.DispatchCompute(uint32(count), 1, 1)
	})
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
