//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

// band is a run of whole rows, small enough for one store.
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
	if e.texels > e.device.maxSide {
		return fmt.Errorf("%w: this GPU takes rows of at most %d cells; use --engine cpu", memory.ErrTooLarge, e.device.maxSide*texelCells)
	}
	if err := e.device.checkMemory(e.bytes()); err != nil {
		return err
	}
	height, layers, ageStores := e.shape.Height, cellLayers(e.shape), e.ageStores()
	for i, count := 0, e.bandCount(); i < count; i++ {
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

func (e *Engine) ageStores() int {
	switch {
	case !e.shape.Ages:
		return 0
	case e.compute():
		return 1
	}
	return 2
}

// bytes returns the memory that the world takes on the device.
func (e *Engine) bytes() uint64 {
	layers := 2*cellLayers(e.shape) + e.ageStores()*planes.AgeBits
	return uint64(e.bandCount()) * e.device.storeBytes(e.options.Path, image.Pt(e.texels, e.tallestBand()), layers)
}

func (e *Engine) tallestBand() int { return ceilDiv(e.shape.Height, e.bandCount()) }

func (e *Engine) bandCount() int {
	if e.options.bandRows > 0 {
		return ceilDiv(e.shape.Height, e.options.bandRows)
	}
	return ceilDiv(e.shape.Height, e.device.bandRows(e.shape, e.options.Path))
}

// bandRows returns the most rows of a band.
func (d *Device) bandRows(shape life.Shape, path Path) int {
	const (
		maxStoreBytes = 1 << 30 // some drivers refuse larger objects
		maxCells      = 1 << 32
	)
	texels, layers := ceilDiv(shape.Width, texelCells), cellLayers(shape)
	if shape.Ages {
		layers = planes.AgeBits
	}
	rowBytes := texels * texelBytes * layers
	rows := min(maxCells/(texels*texelCells), maxStoreBytes/rowBytes)
	if path == Fragment {
		return max(1, min(rows, d.maxSide))
	}
	return max(1, min(rows, d.maxBuffer/rowBytes))
}
