//go:build cgo

package machine

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

type openGL struct{ *opengl.Device }

// openDevice adopts the context, or if that is nil opens the chosen device.
func openDevice(context *opengl.Context, choice string) (device, error) {
	var d *opengl.Device
	var err error
	if context != nil {
		d, err = opengl.Adopt(*context)
	} else {
		d, err = opengl.Open(choice)
	}
	if err != nil {
		return nil, err
	}
	return openGL{d}, nil
}

func (g openGL) identity() opengl.Identity { return g.Identity }

func (g openGL) open(shape life.Shape, state engine.State, options opengl.Options) (engine.Engine, error) {
	e, err := g.New(shape, state, options)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Devices describes those that Options.Device can choose, in the order of their numbers.
func Devices() ([]opengl.Identity, error) { return opengl.List() }

// OpenGL returns the host's device, for benchmarks of its single paths.
func (h *Host) OpenGL() (*opengl.Device, error) {
	g, err := h.gpu()
	if err != nil {
		return nil, err
	}
	return g.device.(openGL).Device, nil
}
