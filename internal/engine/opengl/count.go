//go:build cgo

package opengl

import (
	"cmp"
	"encoding/binary"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
)

// Population returns the number of live cells.
func (e *Engine) Population() (uint64, error) {
	t, err := e.Tally()
	return t.Population, err
}

// Tally counts the live cells, and those that a single step has just changed.
func (e *Engine) Tally() (engine.Tally, error) {
	sums, err := e.sum(e.spec(glsl.Tally))
	return engine.Tally{Population: sums[0], O: sums[1], Changed: sums[2], Fading: sums[3]}, err
}

// Census counts the cells by entry.
func (e *Engine) Census() (census engine.Census, err error) {
	spec := e.neighborSpec(glsl.Census)
	spec.Structure.Neighborhood = e.State().Plan.Rule().Neighborhood()
	spec.Structure.Fading = e.shape.Fading
	sums, err := e.sum(spec.Generalized())
	copy(census[:], sums[:])
	return census, err
}

// sum runs a kernel that counts strips of rows, and adds the strips up. They
// are long enough that little is read back, and short enough for 32 bits and
// for llvmpipe, which ends a shader's loops after 65,535 turns.
func (e *Engine) sum(spec glsl.Spec) (sums [4 * glsl.CensusOutputs]uint64, err error) {
	err = e.do(func() error {
		tallest := e.tallestBand()
		strip := max(32, min(512, e.texels*tallest>>14))
		p, err := e.device.programs.get(spec)
		if err != nil {
			return err
		}
		if e.sums[spec.Kernel] == nil {
			s := e.newStore(ceilDiv(tallest, strip), spec.Outputs())
			if err := glError(); err != nil {
				s.free()
				return err
			}
			e.sums[spec.Kernel] = s
		}
		p.setInt("u_strip", strip)
		e.overBands(p, func(b *band) {
			strips := image.Rect(0, 0, e.texels, ceilDiv(b.rows, strip))
			b.old.bind(unitPrevious)
			e.sums[spec.Kernel].each(e.device, p, strips.Max, strip)
			e.device.publish()
			data := newTexelGrid(strips.Max).Bits
			for layer := range spec.Outputs() {
				err = cmp.Or(err, e.sums[spec.Kernel].download(layer, strips, data))
				for i := range len(data) / 4 {
					sums[4*layer+i%4] += uint64(binary.NativeEndian.Uint32(data[4*i:]))
				}
			}
		})
		return err
	})
	return sums, err
}
