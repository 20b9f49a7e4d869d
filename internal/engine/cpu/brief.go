package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// briefStage returns a stage with no plan for a plain rule, so that all rules of
// its structure share a kernel. It is nil for a rule without chance.
func briefStage(r life.Rule) *knobs.Stage {
	structure, thresholds := circuit.Split(rule.TableOf(r))
	if structure.Groups == 0 {
		return nil
	}
	stage := stageOf(thresholds)
	stage.Grouping.Neighborhood, stage.Grouping.Fates = structure.Neighborhood, structure.Fates
	return stage
}

func stageOf(thresholds []uint32) *knobs.Stage {
	stage := &knobs.Stage{Until: knobs.Forever, Blocks: circuit.Blocks(thresholds)}
	stage.Grouping = knobs.Grouping{Count: len(thresholds), Blocks: moreLines}
	for _, t := range thresholds {
		stage.Thresholds = append(stage.Thresholds, &knobs.Thresholds{Columns: 1, Rows: 1, Values: []uint64{uint64(t)}})
	}
	return stage
}

// fillProgram returns what fills at a density. Brief worlds share one kernel
// for all densities that need chance.
func (e *Engine) fillProgram(density life.Prob) (p *vector.Program, t *thresholds, err error) {
	threshold := uint32(density.Threshold())
	key, c := programKey{kernel: "fill", density: density}, chances(builtIn{threshold})
	if e.options.Brief && threshold != 0 {
		stage := stageOf([]uint32{threshold})
		t = newThresholds(&e.layout, stage)
		t.load(stage)
		key, c = programKey{kernel: "any fill"}, t
	}
	p, err = e.program(key, func() *vector.Kernel { return e.fillKernel(density, c) })
	return p, t, err
}
