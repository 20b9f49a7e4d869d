//go:build cgo

package opengl

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/planes"
	"github.com/lifeplus/lifeplus/internal/shaders"
)

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	if err := e.state.CanStep(steps); err != nil || steps == 0 {
		return err
	}
	aging := planes.AgingSteps(e.shape, steps)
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
	// The last step is an ordinary one, so that it leaves the generation before.
	if inPlace, ok := e.inPlaceSpec(spec); ok && !ages && steps > 1 && e.worthWaitingFor(inPlace) {
		if err := e.runInPlace(inPlace, steps-1); err != nil {
			return err
		}
		steps = 1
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

func (e *Engine) runInPlace(spec shaders.Spec, steps uint64) error {
	p, err := e.device.programs.get(spec)
	if err != nil {
		return err
	}
	seamsSpec := e.spec(shaders.Seams)
	seamsSpec.Threads = spec.Threads
	seams, err := e.device.programs.get(seamsSpec)
	if err != nil {
		return err
	}
	overStrips := func(p *program, old int) {
		e.overBands(p, func(b *band) {
			strip := e.stripRows(b, 1)
			p.setInt("u_strip", strip)
			b.old.bind(old)
			dispatch(p, ceilDiv(b.rows, strip))
		})
	}
	for range steps {
		overStrips(seams, unitTarget)
		overStrips(p, unitPrevious)
		e.state.Generation++
	}
	return nil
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
			strip := e.stripRows(b, p.spec.Depth)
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
