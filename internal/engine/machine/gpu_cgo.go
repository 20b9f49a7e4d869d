//go:build cgo

package machine

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/life"
)

type gpu struct{ *opengl.Device }

func openGPU(options Options) (*gpu, error) {
	open := opengl.Open
	if options.MakeCurrent != nil {
		open = func() (*opengl.Device, error) { return opengl.Adopt(options.MakeCurrent, options.Release) }
	}
	device, err := open()
	if err != nil {
		return nil, err
	}
	return &gpu{device}, nil
}

// OpenGL returns the host's device, for benchmarks of its single paths.
func (h *Host) OpenGL() (*opengl.Device, error) {
	g, err := h.device()
	if err != nil {
		return nil, err
	}
	return g.Device, nil
}

func (g *gpu) close() { g.Close() }

var paths = map[string]opengl.Path{engine.GPUFragment: opengl.Fragment, engine.GPUCompute: opengl.Compute}

func (g *gpu) describe(name string) engine.Info {
	if name == GPU {
		name = "gpu-" + string(g.BestPath())
	}
	return g.Device.Info(paths[name])
}

func (g *gpu) open(name string, shape life.Shape, state life.State, interactive bool) (engine.Engine, error) {
	return g.New(shape, state, opengl.Options{Path: paths[name], Interactive: interactive})
}
