//go:build cgo

package opengl

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
)

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	if err := e.state.CanStep(steps); err != nil || steps == 0 {
		return err
	}
	aging := planes.AgingSteps(e.shape, steps)
	return e.do(func() error {
		// Every program is made first, so that a failure leaves the world as it was.
		early, earlyErr := e.plan(steps-aging, false)
		late, lateErr := e.plan(aging, true)
		if err := cmp.Or(earlyErr, lateErr); err != nil {
			return err
		}
		e.run(early)
		e.run(late)
		return nil
	})
}

// plan is some steps and the programs that take them. Those not needed are nil.
type plan struct {
	steps                           uint64
	deep, inPlace, seams, step, age *program
}

func (e *Engine) plan(steps uint64, ages bool) (p plan, err error) {
	if p.steps = steps; steps == 0 {
		return p, nil
	}
	get := func(spec glsl.Spec) (made *program) {
		if err == nil {
			made, err = e.device.programs.get(spec)
		}
		return made
	}
	spec := e.stepSpec(ages)
	if deep, ok := e.deepSpec(spec); ok && !ages && e.worthWaitingFor(deep) {
		p.deep = get(deep)
	}
	if inPlace, ok := e.inPlaceSpec(spec); ok && !ages && steps > 1 && e.worthWaitingFor(inPlace) {
		seams := e.spec(glsl.Seams)
		seams.Threads = inPlace.Threads
		p.inPlace, p.seams = get(inPlace), get(seams)
	}
	if ages && !spec.Ages {
		p.age = get(e.spec(glsl.Age))
	}
	p.step = get(e.readySpec(spec))
	return p, err
}

func (e *Engine) run(p plan) {
	for ; p.deep != nil && p.steps >= uint64(p.deep.spec.Depth); p.steps -= uint64(p.deep.spec.Depth) {
		e.pass(p.deep, p.deep.spec.Depth)
	}
	// The last step is an ordinary one, so that it leaves the generation before.
	for ; p.inPlace != nil && p.steps > 1; p.steps-- {
		e.passInPlace(p.seams, unitTarget)
		e.passInPlace(p.inPlace, unitPrevious)
		e.state.Generation++
	}
	for p.steps > 0 {
		steps := uint64(1)
		if p.step.spec.Kernel == glsl.Tile {
			steps = min(p.steps, uint64(e.tileSteps()))
		}
		if e.pass(p.step, int(steps)); p.age != nil {
			e.agePass(p.age)
		}
		p.steps -= steps
	}
}

// passInPlace gives each strip a group, with the spare store on that unit.
func (e *Engine) passInPlace(p *program, spare int) {
	e.overBands(p, func(b *band) {
		strip := e.stripRows(b, 1)
		p.setInt("u_strip", strip)
		b.old.bind(spare)
		dispatch(p, ceilDiv(b.rows, strip))
	})
}

// pass takes the steps of one draw or dispatch.
func (e *Engine) pass(p *program, steps int) {
	e.overBands(p, func(b *band) {
		switch p.spec.Kernel {
		case glsl.Tile:
			own := e.tileRows() - 2*e.tileSteps()
			p.setInt("u_steps", steps)
			p.setInt("u_strip", own)
			if p.spec.Ages {
				b.ages.bind(unitAges)
			}
			b.old.bind(unitTarget)
			dispatch(p, ceilDiv(b.rows, own))
		case glsl.Stream:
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
		p, err := e.device.programs.get(e.spec(glsl.Copy))
		for i := uint64(0); i < times && err == nil; i++ {
			e.pass(p, 0)
		}
		return err
	})
}
