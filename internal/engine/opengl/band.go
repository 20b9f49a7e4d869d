//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// band is a run of whole rows, small enough for one store and one dispatch.
type band struct {
	top, rows      int
	now, old       store // old is the generation before, after a single step
	ages, nextAges store // nil without ages; only the fragment path needs the second
}

func (b *band) stores() []store {
	return slices.DeleteFunc([]store{b.now, b.old, b.ages, b.nextAges}, func(s store) bool { return s == nil })
}

func (e *Engine) newStore(rows, layers int) store {
	if e.compute() {
		return e.device.newBuffer(image.Pt(e.texels, rows), layers)
	}
	return newArray(image.Pt(e.texels, rows), layers)
}

// allocate cuts the world into bands that are nearly equal, so that none is
// thinner than a pass is deep.
func (e *Engine) allocate() error {
	height, layers, ageStores := e.shape.Height, 1, 0
	if e.shape.TwoColors {
		layers = 2
	}
	deepest := layers
	if e.shape.Ages {
		if ageStores, deepest = 2, planes.AgeBits; e.compute() {
			ageStores = 1
		}
	}
	if err := e.device.checkMemory(uint64(e.texels*texelBytes) * uint64(height) * uint64(2*layers+ageStores*planes.AgeBits)); err != nil {
		return err
	}
	if e.texels > e.device.maxSide {
		return fmt.Errorf("%w: this GPU takes rows of at most %d cells; use --engine cpu", memory.ErrTooLarge, e.device.maxSide*texelCells)
	}
	for i, count := 0, ceilDiv(height, e.maxRows(deepest)); i < count; i++ {
		b := band{top: i * height / count, rows: (i+1)*height/count - i*height/count}
		b.now, b.old = e.newStore(b.rows, layers), e.newStore(b.rows, layers)
		for _, s := range []*store{&b.ages, &b.nextAges}[:ageStores] {
			*s = e.newStore(b.rows, planes.AgeBits)
		}
		e.bands = append(e.bands, b)
		if err := glError(); err != nil {
			return err
		}
		// Clearing also makes a lazy driver find the memory now.
		for _, s := range b.stores() {
			s.clear()
		}
	}
	if e.options.Interactive {
		return e.warmUp()
	}
	return nil
}

func (e *Engine) tallestBand() int { return ceilDiv(e.shape.Height, len(e.bands)) }

// maxRows returns the most rows of a band whose deepest store has so many layers.
func (e *Engine) maxRows(layers int) int {
	const maxStoreBytes = 1 << 30 // some drivers refuse larger objects
	if e.options.bandRows > 0 {
		return e.options.bandRows
	}
	rowBytes := e.texels * texelBytes * layers
	rows := min(maxPieceCells/(e.texels*texelCells), maxStoreBytes/rowBytes)
	if e.compute() {
		return min(rows, e.device.maxBuffer/rowBytes)
	}
	return min(rows, e.device.maxSide)
}
