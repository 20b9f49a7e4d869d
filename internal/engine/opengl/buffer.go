//go:build cgo

package opengl

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine/glsl"
)

// buffer is the compute path's store: each row's layers, then the next row's.
type buffer struct {
	device         *Device
	id             uint32
	across, layers int
}

func (d *Device) newBuffer(size image.Point, layers int) store {
	b := buffer{device: d, across: size.X, layers: layers}
	gl.GenBuffers(1, &b.id)
	setBuffer(b.id, size.X*size.Y*layers*texelBytes, nil)
	return b
}

// setBuffer gives a buffer new storage, filled from data unless that is nil.
func setBuffer(id uint32, size int, data unsafe.Pointer) {
	gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, id)
	gl.BufferData(gl.SHADER_STORAGE_BUFFER, size, data, gl.DYNAMIC_COPY)
}

func getBuffer(id uint32, size int, data unsafe.Pointer) {
	gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, id)
	gl.GetBufferSubData(gl.SHADER_STORAGE_BUFFER, 0, size, data)
}

func (b buffer) bind(unit int) { gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, uint32(unit), b.id) }

func (b buffer) each(d *Device, p *program, extent image.Point, rows int) {
	p.setPair("u_extent", extent.X, extent.Y)
	b.bind(unitTarget)
	d.dispatch(p, ceilDiv(extent.X*extent.Y, p.spec.Threads), p.spec.Threads*rows*texelCells)
}

func (b buffer) clear() {
	gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, b.id)
	gl.ClearBufferData(gl.SHADER_STORAGE_BUFFER, gl.R32UI, gl.RED_INTEGER, gl.UNSIGNED_INT, nil)
}

// reserveDense makes room for a transfer of so many bytes. It must be known to
// have worked, since a move from a buffer without storage would wipe cells.
func (d *Device) reserveDense(size int) error {
	if size <= d.denseBytes {
		return nil
	}
	d.denseBytes = 0
	setBuffer(d.dense, size, nil)
	err := glError()
	if err == nil {
		d.denseBytes = size
	}
	return err
}

func (b buffer) download(layer int, area image.Rectangle, dst []byte) error {
	size := bytesOf(area)
	if err := b.device.reserveDense(size); err != nil {
		return err
	}
	if err := b.move(layer, area, 0); err != nil {
		return err
	}
	getBuffer(b.device.dense, size, gl.Ptr(dst[:size]))
	return nil
}

func (b buffer) upload(layer int, area image.Rectangle, src []byte) error {
	size := bytesOf(area)
	if err := b.device.reserveDense(size); err != nil {
		return err
	}
	gl.BindBuffer(gl.SHADER_STORAGE_BUFFER, b.device.dense)
	gl.BufferSubData(gl.SHADER_STORAGE_BUFFER, 0, size, gl.Ptr(src[:size]))
	return b.move(layer, area, 1)
}

func (b buffer) move(layer int, area image.Rectangle, upload int) error {
	p, err := b.device.programs.get(glsl.Spec{Kernel: glsl.Move, Buffers: true, Threads: groupThreads})
	if err != nil {
		return err
	}
	texels := area.Dx() * area.Dy()
	p.setQuad("u_place", (area.Min.Y*b.layers+layer)*b.across+area.Min.X, b.layers*b.across, area.Dx(), texels)
	p.setInt("u_upload", upload)
	b.bind(unitAges)
	gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, unitTarget, b.device.dense)
	b.device.dispatch(p, ceilDiv(texels, groupThreads), groupThreads*texelCells)
	b.device.publish()
	return nil
}

func (b buffer) free() { gl.DeleteBuffers(1, &b.id) }
