//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// maxLayers is the number of draw buffers that OpenGL guarantees.
const maxLayers = 8

// texture is the fragment path's store: an array of RGBA32UI layers.
type texture struct {
	id     uint32
	layers int
}

// newTexture binds a new texture for its storage to be set.
func newTexture(target uint32) (id uint32) {
	gl.GenTextures(1, &id)
	bind(unitTarget, target, id)
	// An integer texture with any other filter is incomplete and reads as zeros.
	gl.TexParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	gl.TexParameteri(target, gl.TEXTURE_MAX_LEVEL, 0)
	return id
}

func newArray(size image.Point, layers int) store {
	t := texture{newTexture(gl.TEXTURE_2D_ARRAY), layers}
	gl.TexImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.RGBA32UI, int32(size.X), int32(size.Y), int32(layers), 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, nil)
	return t
}

func bind(unit int, target, id uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(unit))
	gl.BindTexture(target, id)
}

func (t texture) bind(unit int) { bind(unit, gl.TEXTURE_2D_ARRAY, t.id) }

func (t texture) each(d *Device, p *program, extent image.Point, rows int) {
	t.attach(0, p.spec.Outputs())
	d.draw(p, image.Rectangle{Max: extent}, rows*texelCells)
}

func (t texture) free() { gl.DeleteTextures(1, &t.id) }

// attach makes so many layers, from the first, the framebuffer's only targets.
func (t texture) attach(first, count int) {
	var buffers [maxLayers]uint32
	for i := range buffers {
		id, layer := uint32(0), 0
		if i < count {
			id, layer, buffers[i] = t.id, first+i, gl.COLOR_ATTACHMENT0+uint32(i)
		}
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0+uint32(i), id, 0, int32(layer))
	}
	gl.DrawBuffers(int32(max(count, 1)), &buffers[0])
}

// attachPlain makes a 2-D texture the framebuffer's only target.
func attachPlain(id uint32) {
	texture{}.attach(0, 0)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, id, 0)
	gl.DrawBuffer(gl.COLOR_ATTACHMENT0)
}

func (t texture) clear() {
	var zero [4]uint32
	for layer := range t.layers {
		t.attach(layer, 1)
		gl.ClearBufferuiv(gl.COLOR, 0, &zero[0])
	}
}

func (t texture) download(layer int, area image.Rectangle, dst []byte) error {
	t.attach(layer, 1)
	gl.ReadPixels(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()), gl.RGBA_INTEGER, gl.UNSIGNED_INT,
		gl.Ptr(dst[:bytesOf(area)]))
	return nil
}

func (t texture) upload(layer int, area image.Rectangle, src []byte) error {
	t.bind(unitTarget)
	gl.TexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, int32(area.Min.X), int32(area.Min.Y), int32(layer), int32(area.Dx()), int32(area.Dy()), 1,
		gl.RGBA_INTEGER, gl.UNSIGNED_INT, gl.Ptr(src[:bytesOf(area)]))
	return nil
}
