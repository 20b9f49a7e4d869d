//go:build cgo

package opengl

import (
	"errors"
	"image"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
)

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	if err := e.State().CanStep(steps); err != nil || steps == 0 {
		return err
	}
	if err := e.updateRoute(); err != nil {
		return err
	}
	aging := planes.AgingSteps(e.shape, steps)
	before := e.Clock
	err := e.do(func() error {
		// Every program is made first, so that a failure leaves the world as it was.
		early, err := e.prepare(steps-aging, false)
		if err != nil {
			return err
		}
		late, err := e.prepare(aging, true)
		if err != nil {
			return err
		}
		for leg := range e.Legs(steps) {
			if leg.Ages {
				e.run(late, leg)
			} else {
				e.run(early, leg)
			}
			if e.device.stopped() != nil {
				break
			}
		}
		return nil
	})
	if errors.Is(err, engine.ErrLost) { // so that callers know where to rebuild to
		e.Clock = before
	}
	return err
}

// passes are the programs that take some steps. Those not needed are nil.
type passes struct {
	deep, inPlace, seams, step, age *program
}

func (e *Engine) prepare(steps uint64, ages bool) (p passes, err error) {
	if steps == 0 {
		return p, nil
	}
	get := func(spec glsl.Spec) (made *program) {
		if err == nil {
			made, err = e.device.programs.get(spec)
		}
		return made
	}
	switch {
	case ages || steps == 1:
	case e.route.Path == Deep:
		p.deep = get(e.longSpec(e.route))
	case e.route.Path == InPlace:
		seams := e.spec(glsl.Seams)
		seams.Threads = e.texels
		p.inPlace, p.seams = get(e.longSpec(e.route)), get(seams)
	}
	spec := e.stepSpec(e.route, ages)
	if ages && !spec.Ages {
		p.age = get(e.spec(glsl.Age))
	}
	p.step = get(spec)
	if err == nil && spec.PlotSide > 0 {
		err = e.plots.reserve(e.State().Plan, spec.Structure)
	}
	return p, err
}

func (e *Engine) run(p passes, leg engine.Leg) {
	e.setThresholds(p.step, leg.Stage)
	for left := leg.Steps; left > 0 && e.device.stopped() == nil; {
		steps := 1
		switch {
		case p.deep != nil && left >= uint64(p.deep.spec.Depth):
			steps = p.deep.spec.Depth
			e.pass(p.deep, steps)
		case p.inPlace != nil && left > 1: // the last step must leave the generation before
			e.passInPlace(p.seams, unitTarget)
			e.passInPlace(p.inPlace, unitPrevious)
			e.Advance(1)
		case p.step.spec.Kernel == glsl.Tile:
			steps = int(min(left, uint64(e.tileSteps())))
			e.pass(p.step, steps)
		default:
			e.pass(p.step, 1)
			if p.age != nil {
				e.agePass(p.age)
			}
		}
		left -= uint64(steps)
	}
}

// passInPlace gives each strip a group, with the spare store on that unit.
func (e *Engine) passInPlace(p *program, spare int) {
	e.overBands(p, func(b *band) {
		strip := e.stripRows(b, 1)
		p.setInt("u_strip", strip)
		b.old.bind(spare)
		e.device.dispatch(p, ceilDiv(b.rows, strip), e.texels*texelCells*strip)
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
			e.device.dispatch(p, ceilDiv(b.rows, own), glsl.TileWords*32*steps)
		case glsl.Stream:
			strip := e.stripRows(b, p.spec.Depth)
			p.setInt("u_strip", strip)
			b.old.bind(unitTarget)
			groups := ceilDiv(e.texels*ceilDiv(b.rows, strip), p.spec.Threads)
			e.device.dispatch(p, groups, p.spec.Threads*texelCells*strip*steps)
		default:
			b.old.each(e.device, p, image.Pt(e.texels, b.rows), 1)
		}
	})
	e.swap()
	e.Advance(uint64(steps))
}

func (e *Engine) agePass(p *program) {
	e.overBands(p, func(b *band) {
		b.old.bind(unitPrevious)
		if !e.compute() {
			b.ages.bind(unitAges)
			b.ages, b.nextAges = b.nextAges, b.ages
		}
		b.ages.each(e.device, p, image.Pt(e.texels, b.rows), 1)
	})
}

// CopyGrid copies the cells so many times, as a measure of what memory allows.
func (e *Engine) CopyGrid(times uint64) error {
	return e.do(func() error {
		p, err := e.device.programs.get(e.spec(glsl.Copy))
		for i := uint64(0); i < times && err == nil && e.device.stopped() == nil; i++ {
			e.pass(p, 0)
		}
		return err
	})
}
