//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// maxPieceCells bounds one draw or dispatch, and the work between two flushes.
// Desktop drivers reset a GPU that is busy for two seconds; the slowest rule on
// a weak one takes a fraction of that for this many cells.
const maxPieceCells = 1 << 31

func ceilDiv(n, d int) int { return (n + d - 1) / d }

// each runs a kernel of each.glsl for the first texels of target.
func each(p *program, target texture, extent image.Point) {
	if p.spec.Compute {
		p.setPair("u_extent", extent.X, extent.Y)
		dispatch(p, target, ceilDiv(extent.X*extent.Y, 128))
		return
	}
	target.attach(0, p.spec.Outputs())
	draw(p, extent)
}

func draw(p *program, extent image.Point) {
	gl.UseProgram(p.id)
	gl.Viewport(0, 0, int32(extent.X), int32(extent.Y))
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// dispatch runs at least so many groups, in rows, since a side may be limited
// to 65,535.
func dispatch(p *program, target texture, groups int) {
	gl.UseProgram(p.id)
	target.bindImage(0)
	rows := ceilDiv(groups, 65535)
	gl.DispatchCompute(uint32(ceilDiv(groups, rows)), uint32(rows), 1)
}

// barrier makes a compute pass's results visible to the next pass. Draws need none.
func barrier(p *program) {
	if p.spec.Compute {
		gl.MemoryBarrier(gl.TEXTURE_FETCH_BARRIER_BIT | gl.SHADER_IMAGE_ACCESS_BARRIER_BIT)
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
