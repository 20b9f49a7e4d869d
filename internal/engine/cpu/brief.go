package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// loose returns a grouping with no threshold built in, so that all rules of a structure share a kernel.
func loose(s rule.Structure) knobs.Grouping { return knobs.Grouping{Structure: s, Blocks: moreLines} }

// fillProgram returns what fills at a density. Brief worlds share one kernel
// for all densities that need chance.
func (e *Engine) fillProgram(density life.Prob) (p *vector.Program, t *thresholds, err error) {
	threshold := uint32(density.Threshold())
	key, c := programKey{kernel: "fill", density: density}, chances(builtIn{threshold})
	if e.options.Brief && threshold != 0 {
		stage := knobs.Plain(life.Rule{}.With(life.Birth(0), density)).Stage(0) // which has that one group
		t = newThresholds(&e.layout, loose(stage.Grouping.Structure), stage.Plan)
		t.load(stage)
		key, c = programKey{kernel: "any fill"}, t
	}
	p, err = e.program(key, func() *vector.Kernel { return e.fillKernel(density, c) })
	return p, t, err
}
