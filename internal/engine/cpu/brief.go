package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// BreakEven is the cell updates that pay for compiling a rule's chances into its kernels, which gains about a tenth.
const BreakEven = 1 << 24

// tenure is how long a world has had its plan.
type tenure struct {
	plan    *knobs.Plan
	updates float64
	brief   bool // the last plan was not kept for long, and this one has not been yet
}

// weigh decides, before so many steps, whether the plan's chances are worth building in.
func (e *Engine) weigh(steps uint64) {
	t := &e.tenure
	if plan := e.State().Plan; plan != t.plan {
		*t = tenure{plan: plan, brief: e.options.Brief || t.plan != nil && t.updates < BreakEven}
	}
	t.updates += float64(e.Cells()) * float64(steps)
	t.brief = t.brief && t.updates < BreakEven
	e.KeepFormulas(t.brief)
}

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
