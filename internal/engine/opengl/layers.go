//go:build cgo

package opengl

import (
	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/life"
)

func cellLayers(shape life.Shape) int {
	return glsl.Spec{TwoColors: shape.TwoColors, Fading: shape.Fading}.Layers()
}

// layered is planes in main memory, and their cells as the layers of word.glsl.
type layered struct {
	planes.Planes
	layers []*life.Grid // with two states, the planes themselves
}

func newLayered(shape life.Shape, grid func() *life.Grid) layered {
	l := layered{Planes: planes.New(shape, grid)}
	switch {
	case shape.Fading > 0:
		for range cellLayers(shape) {
			l.layers = append(l.layers, grid())
		}
	case shape.TwoColors:
		l.layers = []*life.Grid{l.Cells, l.Colors}
	default:
		l.layers = []*life.Grid{l.Cells}
	}
	return l
}

// pack sets the layers from the planes: a fading cell's state is its phase plus 2.
func (l layered) pack() {
	if l.Fading == nil {
		return
	}
	for i, fading := range l.Fading.Bits {
		carry := fading
		for bit, layer := range l.layers {
			var digit byte
			if bit < len(l.Phase) {
				digit = l.Phase[bit].Bits[i]
			}
			if bit == 0 {
				layer.Bits[i] = digit | l.Cells.Bits[i]
				continue
			}
			layer.Bits[i], carry = digit^carry, digit&carry
		}
	}
}

// unpack sets the planes from the layers.
func (l layered) unpack() {
	if l.Fading == nil {
		return
	}
	for i, odd := range l.layers[0].Bits {
		var fading byte
		for _, layer := range l.layers[1:] {
			fading |= layer.Bits[i]
		}
		l.Cells.Bits[i], l.Fading.Bits[i] = odd&^fading, fading
		borrow := fading
		for bit, phase := range l.Phase {
			if bit == 0 {
				phase.Bits[i] = odd & fading
				continue
			}
			digit := l.layers[bit].Bits[i]
			phase.Bits[i], borrow = digit^borrow, borrow&^digit
		}
	}
}
