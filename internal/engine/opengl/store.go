//go:build cgo

package opengl

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// A texel is four 32-bit words.
const (
	texelCells = 128
	texelBytes = texelCells / 8
)

// Where shaders find each store: a texture unit, or a buffer's binding.
const (
	unitCells = iota
	unitAbove
	unitBelow
	unitPrevious
	unitAges
	unitTarget // textures are bound here only to be set up, since no sampler reads it
	unitPlots  // a texture on both paths
)

// store is layers of texels on the device, as band.glsl describes them.
type store interface {
	bind(unit int)
	// each runs a kernel of each.glsl for the store's first texels, each of which
	// stands for so many rows of cells.
	each(d *Device, p *program, extent image.Point, rows int)
	clear()
	// download and upload move texels of one layer, row after row.
	download(layer int, area image.Rectangle, dst []byte) error
	upload(layer int, area image.Rectangle, src []byte) error
	free()
}

func bytesOf(texels image.Rectangle) int { return texels.Dx() * texels.Dy() * texelBytes }

// newTexelGrid returns a grid that holds so many texels.
func newTexelGrid(size image.Point) *life.Grid { return life.NewGrid(size.X*texelCells, size.Y) }
