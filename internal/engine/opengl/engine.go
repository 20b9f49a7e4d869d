//go:build cgo

package opengl

import (
	"errors"
	"image"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/life"
)

// Engine is an engine.Engine. It has two buffers, each with the fewest bits that hold a cell's state,
// and one more with two colors. Ages take 8 more, or 16 on the fragment path.
type Engine struct {
	engine.Clock
	device      *Device
	options     Options
	shape       life.Shape
	ruleChanged time.Time
	route       Route
	routed      routing
	closed      bool

	texels int // across
	bands  []band
	sums   map[glsl.Kernel]store // made when first needed
	plots  plots
}

// New returns an empty world.
func (d *Device) New(shape life.Shape, state engine.State, options Options) (*Engine, error) {
	clock, err := engine.NewClock(shape, state)
	if err := errors.Join(err, d.Supports(options.Path)); err != nil {
		return nil, err
	}
	e := &Engine{device: d, options: options, shape: shape, Clock: clock, sums: map[glsl.Kernel]store{}}
	e.texels = ceilDiv(shape.Width, texelCells)
	e.route = e.fixedRoute()
	if err := e.do(e.allocate); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// do runs f on the device and leaves its results ready for any use.
func (e *Engine) do(f func() error) error {
	if e.closed {
		return errors.New("the world is closed")
	}
	return e.device.do(func() error {
		defer e.device.publish()
		return f()
	})
}

func (e *Engine) compute() bool { return e.options.Path != Fragment }

// spec returns what every kernel of this world is compiled for.
func (e *Engine) spec(kernel glsl.Kernel) glsl.Spec {
	return glsl.Spec{
		Kernel: kernel, Buffers: e.compute(), Threads: groupThreads, TwoColors: e.shape.TwoColors, Fading: e.shape.Fading,
	}
}

// neighborSpec is spec for a kernel that reads across edges.
func (e *Engine) neighborSpec(kernel glsl.Kernel) glsl.Spec {
	s := e.spec(kernel)
	s.Edge, s.Aligned, s.Banded = e.shape.Edge, e.shape.Width%texelCells == 0, len(e.bands) > 1
	return s
}

// overBands calls run for each band, with the band's cells and place set up for p.
func (e *Engine) overBands(p *program, run func(b *band)) {
	p.setPair("u_size", e.shape.Width, e.shape.Height)
	p.setNoise(e.State())
	if p.spec.PlotSide > 0 {
		p.setPair("u_lastPlot", e.plots.size.X-1, e.plots.size.Y-1)
	}
	for i := range e.bands {
		b, above, below := &e.bands[i], &e.bands[(i+len(e.bands)-1)%len(e.bands)], &e.bands[(i+1)%len(e.bands)]
		b.now.bind(unitCells)
		if p.spec.Banded {
			above.now.bind(unitAbove)
			below.now.bind(unitBelow)
		}
		p.setQuad("u_band", e.texels, b.rows, b.top, above.rows)
		run(b)
	}
	barrier(p)
}

func (e *Engine) swap() {
	for i := range e.bands {
		b := &e.bands[i]
		b.now, b.old = b.old, b.now
	}
}

// Info describes the engine.
func (e *Engine) Info() engine.Info {
	info := e.device.Info(e.route.Path)
	info.Kernel, info.Paints = string(e.route.Path), e.device.paints
	return info
}

// Settled is false: the GPU steps every cell.
func (e *Engine) Settled() bool { return false }

// Lived is the whole world.
func (e *Engine) Lived() []image.Rectangle { return []image.Rectangle{e.shape.Bounds()} }

// Shape returns the size, edge and layers of the world.
func (e *Engine) Shape() life.Shape { return e.shape }

// SetState changes the plan, the seed and the generation.
func (e *Engine) SetState(state engine.State) error {
	defer e.noteChange(e.job())
	return e.Clock.SetState(state)
}

func (e *Engine) noteChange(before Job) {
	if e.job() != before {
		e.ruleChanged = time.Now()
	}
}

// Fill replaces all cells by random ones.
func (e *Engine) Fill(density life.Prob) error {
	return e.do(func() error {
		p, err := e.device.programs.get(e.spec(glsl.Fill))
		if err != nil {
			return err
		}
		threshold := splitThreshold(density.Threshold())
		gl.ProgramUniform2ui(p.id, p.at("u_density"), threshold[0], threshold[1])
		e.overBands(p, func(b *band) {
			b.now.clear() // it becomes the generation before, in which nothing has just died
			if b.ages != nil {
				b.ages.clear()
			}
			b.old.each(e.device, p, image.Pt(e.texels, b.rows), 1)
		})
		e.swap()
		return nil
	})
}

// Close frees the world's memory.
func (e *Engine) Close() {
	// A closed or lost device has freed it already.
	_ = e.do(func() error {
		for _, b := range e.bands {
			for _, t := range b.stores() {
				t.free()
			}
		}
		for _, s := range e.sums {
			s.free()
		}
		e.plots.free()
		e.bands = nil
		clear(e.sums)
		return nil
	})
	e.closed = true
}
