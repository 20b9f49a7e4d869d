//go:build cgo

package gpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

// Device is a GPU. It is safe for concurrent use.
type Device struct{ device *opengl.Device }

// Open finds a GPU with OpenGL 4.1 or later. On Linux it needs no display, and
// takes a software renderer only if there is nothing else. On other systems it
// makes a hidden window, so call it and Close from the main goroutine.
func Open() (*Device, error) {
	device, err := opengl.Open()
	if err != nil {
		return nil, err
	}
	return &Device{device}, nil
}

// Name returns the driver's name for the GPU.
func (d *Device) Name() string { return d.device.Name }

// New returns an empty world.
func (d *Device) New(shape life.Shape, state life.State) (life.Engine, error) {
	e, err := d.device.New(shape, state, opengl.Options{Path: d.device.BestPath()})
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Close frees the GPU. Its worlds return errors from then on.
func (d *Device) Close() { d.device.Close() }
