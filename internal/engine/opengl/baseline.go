//go:build cgo

package opengl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// Baseline is the obvious shader, one cell a texel, which benchmarks compare
// the engine with. It runs one-color worlds with plain weights on a torus.
type Baseline struct {
	device   *Device
	size     image.Point
	state    engine.State
	now, old uint32
}

// NewBaseline returns a world to Load.
func (d *Device) NewBaseline(size image.Point) (*Baseline, error) {
	if max(size.X, size.Y) > d.maxSide {
		return nil, fmt.Errorf("the one-cell shader takes sides of at most %d", d.maxSide)
	}
	b := &Baseline{device: d, size: size}
	return b, d.do(func() error {
		b.now, b.old = newTexture(gl.TEXTURE_2D), newTexture(gl.TEXTURE_2D)
		return nil
	})
}

// Load starts the world from the cells.
func (b *Baseline) Load(cells *life.Grid, state engine.State) error {
	texels := make([]byte, b.size.X*b.size.Y)
	for y := range b.size.Y {
		row := cells.Row(y)
		for x := range b.size.X {
			texels[y*b.size.X+x] = row[x/8] >> (x % 8) & 1
		}
	}
	b.state = state
	return b.device.do(func() error {
		for _, id := range []uint32{b.now, b.old} {
			bind(unitTarget, gl.TEXTURE_2D, id)
			gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8UI, int32(b.size.X), int32(b.size.Y), 0, gl.RED_INTEGER, gl.UNSIGNED_BYTE, gl.Ptr(texels))
		}
		return nil
	})
}

// Step advances the world.
func (b *Baseline) Step(steps uint64) error {
	return b.device.do(func() error {
		p, err := b.device.programs.get(glsl.Spec{Kernel: glsl.Baseline})
		if err != nil {
			return err
		}
		table, _ := splitThresholds(new(rule.General(life.Neighborhood{})).Thresholds(b.state.Rule()))
		gl.ProgramUniform2uiv(p.id, p.at("u_table"), life.Entries, &table[0][0])
		p.setPair("u_size", b.size.X, b.size.Y)
		for ; steps > 0 && b.device.stopped() == nil; steps-- {
			p.setNoise(b.state)
			bind(0, gl.TEXTURE_2D, b.now)
			attachPlain(b.old)
			b.device.draw(p, image.Rectangle{Max: b.size}, 1)
			b.now, b.old = b.old, b.now
			b.state.Generation++
		}
		return nil
	})
}

// Cells returns the world's cells.
func (b *Baseline) Cells() (*life.Grid, error) {
	texels := make([]byte, b.size.X*b.size.Y)
	err := b.device.do(func() error {
		attachPlain(b.now)
		gl.ReadPixels(0, 0, int32(b.size.X), int32(b.size.Y), gl.RED_INTEGER, gl.UNSIGNED_BYTE, gl.Ptr(texels))
		return nil
	})
	cells := life.NewGrid(b.size.X, b.size.Y)
	for i, alive := range texels {
		cells.Set(i%b.size.X, i/b.size.X, alive != 0)
	}
	return cells, err
}

// Close frees the textures.
func (b *Baseline) Close() {
	// A closed or lost device has freed them already.
	_ = b.device.do(func() error {
		gl.DeleteTextures(2, &[]uint32{b.now, b.old}[0])
		return nil
	})
}
