package cpu

import (
	"sync"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// programKey is all that a program's code depends on.
type programKey struct {
	kernel   string
	table    rule.Table
	grouping knobs.Grouping
	density  life.Prob
	layout   layout
	path     vector.Path
}

// programs are shared by all engines, since compiling one takes as long as a
// small world's whole run. The collector frees those that are dropped.
var programs struct {
	sync.Mutex
	compiled map[programKey]*vector.Program
}

// program returns the key's program for this engine, made by build if it is new.
func (e *Engine) program(key programKey, build func() *vector.Kernel) (*vector.Program, error) {
	const capacity = 256
	key.layout, key.path = e.layout, e.options.Path
	programs.Lock()
	p, known := programs.compiled[key]
	programs.Unlock()
	if known {
		return p, nil
	}
	p, err := build().Compile(e.options.Path)
	if err != nil {
		return nil, err
	}
	programs.Lock()
	defer programs.Unlock()
	if programs.compiled == nil || len(programs.compiled) >= capacity {
		programs.compiled = map[programKey]*vector.Program{}
	}
	programs.compiled[key] = p
	return p, nil
}

// pass is the programs that take a chunk from the present buffer into the other.
type pass struct {
	sum, main, age *vector.Program // sum and age may be nil
	thresholds     *thresholds     // nil if they are built in
	generations    uint64
}

// prepareStep brings e.step up to date.
func (e *Engine) prepareStep(leg engine.Leg) (err error) {
	if e.step.main != nil && leg.Era == e.stepEra {
		return nil
	}
	if leg.Stage == nil && e.options.Brief {
		leg.Stage = briefStage(e.State().Rule)
	}
	key := programKey{kernel: "step"}
	if leg.Stage == nil {
		key.table = rule.TableOf(e.State().Rule)
	} else {
		key.kernel, key.grouping = "staged step", leg.Stage.Grouping
	}
	if e.step.main == nil || key != e.stepKey {
		if e.step, err = e.compileStep(key, leg.Stage); err != nil {
			return err
		}
	}
	if leg.Stage != nil {
		e.step.thresholds.load(leg.Stage)
	}
	e.stepKey, e.stepEra = key, leg.Era
	return nil
}

func (e *Engine) compileStep(key programKey, stage *knobs.Stage) (p pass, err error) {
	build := func() *vector.Kernel {
		structure, thresholds := circuit.Split(key.table)
		return e.stepKernel(structure, builtIn(thresholds))
	}
	if stage != nil {
		p.thresholds = newThresholds(&e.layout, stage)
		build = func() *vector.Kernel { return e.stepKernel(circuit.OfGrouping(stage.Grouping), p.thresholds) }
	}
	p.generations = 1
	p.main, err = e.program(key, build)
	if err == nil && e.sharesSums(e.State().Rule.Neighborhood) {
		p.sum, err = e.program(programKey{kernel: "sum"}, e.sumKernel)
	}
	if err == nil && e.Ages {
		p.age, err = e.program(programKey{kernel: "age"}, ageKernel)
	}
	if err != nil {
		return pass{}, err
	}
	return p, nil
}
