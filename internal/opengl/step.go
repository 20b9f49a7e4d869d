//go:build cgo

package opengl

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/planes"
	"github.com/lifeplus/lifeplus/internal/shaders"
	"github.com/lifeplus/lifeplus/life"
)

var Tune = struct {
	Depth, Threads, Unroll, Eager, MaxStrip, Want, TileSteps, Words int
	Pragma                                                          string
}{4, 128, 2, 1, 64, 1 << 17, 12, 1, ""}

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	if err := e.state.CanStep(steps); err != nil || steps == 0 {
		return err
	}
	// Ages need no reset after the steps that skip them: a cell that then
	// survives all the rest reaches the top from any age, and any other starts
	// again from 0.
	aging := uint64(0)
	if e.shape.Ages {
		aging = min(steps, planes.MaxAge)
	}
	return e.do(func() error {
		if err := e.run(steps-aging, false); err != nil {
			return err
		}
		return e.run(aging, true)
	})
}

func (e *Engine) run(steps uint64, ages bool) error {
	if steps == 0 {
		return nil
	}
	spec := e.stepSpec(ages)
	if deep, ok := e.deepSpec(spec); ok && !ages && e.worthWaitingFor(deep) {
		p, err := e.device.programs.get(deep)
		if err != nil {
			return err
		}
		for ; steps >= uint64(deep.Depth); steps -= uint64(deep.Depth) {
			e.pass(p, deep.Depth)
		}
	}
	p, err := e.stepProgram(spec)
	if err != nil {
		return err
	}
	var age *program
	if ages && !spec.Ages {
		if age, err = e.device.programs.get(e.spec(shaders.Age)); err != nil {
			return err
		}
	}
	most := uint64(1)
	if spec.Kernel == shaders.Tile {
		most = uint64(e.tileSteps())
	}
	for ; steps > 0; steps -= min(steps, most) {
		if e.pass(p, int(min(steps, most))); age != nil {
			e.agePass(age)
		}
	}
	return nil
}

// Path returns the path that long batches of the present rule take.
func (e *Engine) Path() Path {
	spec := e.stepSpec(false)
	if _, deep := e.deepSpec(spec); deep {
		return Deep
	}
	return map[shaders.Kernel]Path{shaders.Step: Fragment, shaders.Stream: Single, shaders.Tile: Tiled}[spec.Kernel]
}

// stepSpec returns the kernel that can take any number of steps.
func (e *Engine) stepSpec(ages bool) shaders.Spec {
	s := e.neighborSpec(shaders.Step)
	s.Rule = e.state.Rule
	s.Eager, s.Pragma = Tune.Eager, Tune.Pragma
	switch {
	case e.tiled():
		s.Kernel, s.Ages, s.Threads, s.Words = shaders.Tile, ages, shaders.TileWords, 1
	case e.compute():
		s.Kernel, s.Depth = shaders.Stream, 1
		s.Threads, s.Ahead = Tune.Threads, Tune.Unroll
	}
	return s
}

// tiled reports whether the world is so small that dispatches would cost more
// than the rows that tiles step twice. A software renderer's never do.
func (e *Engine) tiled() bool {
	const maxWidth, maxCells = 1024, 1 << 21
	fits := e.shape.Width <= maxWidth && len(e.bands) == 1
	return fits && (e.options.Path == Tiled || e.options.Path == Compute && !e.device.Software && e.shape.Cells() <= maxCells)
}

func (e *Engine) tileRows() int { return shaders.TileWords / ceilDiv(e.shape.Width, 32) }

func (e *Engine) tileSteps() int { return min(32, e.tileRows()*Tune.TileSteps/32) }

// deepSpec returns the deep form of a streaming kernel, if the world allows one.
func (e *Engine) deepSpec(s shaders.Spec) (shaders.Spec, bool) {
	if s.Depth = Tune.Depth; e.shape.TwoColors {
		s.Depth = (s.Depth + 1) / 2 // a generation takes twice the registers
	}
	wanted := e.options.Path == Deep || e.options.Path == Compute && !e.device.Software
	// A pass looks no further than the next band, or around the torus than the last texel.
	inReach := e.bands[0].rows >= s.Depth && (e.shape.Edge != life.Torus || (e.shape.Width-1)%texelCells+1 >= s.Depth)
	return s, wanted && inReach && s.Kernel == shaders.Stream && s.CanGoDeep()
}

// pass takes the steps of one draw or dispatch.
func (e *Engine) pass(p *program, steps int) {
	e.overBands(p, func(b *band) {
		switch p.spec.Kernel {
		case shaders.Tile:
			own := e.tileRows() - 2*e.tileSteps()
			p.setInt("u_steps", steps)
			p.setInt("u_strip", own)
			if p.spec.Ages {
				b.ages.bind(unitAges)
			}
			b.old.bind(unitTarget)
			dispatch(p, ceilDiv(b.rows, own))
		case shaders.Stream:
			strip := e.stripRows(b, steps)
			p.setInt("u_strip", strip)
			b.old.bind(unitTarget)
			dispatch(p, ceilDiv(e.texels*ceilDiv(b.rows, strip), p.spec.Threads))
		default:
			b.old.each(p, image.Pt(e.texels, b.rows))
		}
	})
	e.swap()
	e.state.Generation += uint64(steps)
}

// stripRows weighs the rows that a strip reads twice against having threads
// enough to fill the device.
func (e *Engine) stripRows(b *band, depth int) int {
	threads := Tune.Want
	if e.device.Software {
		threads = 1 << 9
	}
	return max(4*depth-2, min(Tune.MaxStrip, e.texels*b.rows/threads))
}

func (e *Engine) agePass(p *program) {
	e.overBands(p, func(b *band) {
		b.old.bind(unitPrevious)
		if !e.compute() {
			b.ages.bind(unitAges)
			b.ages, b.nextAges = b.nextAges, b.ages
		}
		b.ages.each(p, image.Pt(e.texels, b.rows))
	})
}

// CopyGrid copies the cells so many times, as a measure of what memory allows.
func (e *Engine) CopyGrid(times uint64) error {
	return e.do(func() error {
		p, err := e.device.programs.get(e.spec(shaders.Copy))
		for i := uint64(0); i < times && err == nil; i++ {
			e.pass(p, 0)
		}
		return err
	})
}
