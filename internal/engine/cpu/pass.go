package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// pass is the rule of the moment, and its programs. Each is compiled when first needed.
type pass struct {
	law
	key        programKey
	era        uint64
	rule       life.Rule
	plan       *knobs.Plan
	summed     bool        // the structure is
	draws      bool        // for a chance, or a tie of colors
	thresholds *thresholds // nil if they are built in
	programs   [kernelKinds]*vector.Program
}

// kind names a kernel of a pass.
type kind int

const (
	sumsOfRows    kind = iota
	wholeChunk         // a step with all its draws
	wholeRow           // the same without sumsOfRows
	olderByOne         // ages after a step
	queueAll           // a step that queues the words left to chance
	queueAfterOne      // the same after a draw for all
	queueAfterTwo
	drawFirst // for a queue
	drawSecond
	drawRest
	probeTile // a step of tiles, but for its draws
	probeLastTile
	olderTile // ages after any number of steps
	olderLastTile
	probeChunk // the same for a world without tiles
	olderChunk
	kernelKinds
)

// follow makes the pass that of a leg, and reports whether any chance may have changed.
func (e *Engine) follow(leg engine.Leg) (changed bool) {
	p, stage := &e.pass, leg.Stage
	if p.chances != nil && leg.Era == p.era {
		return false
	}
	if stage == nil && e.options.Brief {
		stage = briefStage(e.State().Rule)
	}
	key := programKey{kernel: "step"}
	if stage == nil {
		key.table = rule.TableOf(e.State().Rule)
	} else {
		key.kernel, key.grouping = "staged step", stage.Grouping
	}
	changed = key != p.key || stage != nil
	switch {
	case key == p.key:
	case stage == nil:
		structure, thresholds := circuit.Split(key.table)
		*p = pass{key: key, law: law{structure, builtIn(thresholds), circuit.Blocks(thresholds)}}
	default:
		*p = pass{key: key, thresholds: newThresholds(&e.layout, stage)}
		p.law = law{circuit.OfGrouping(stage.Grouping), p.thresholds, stage.Grouping.Blocks}
	}
	p.era, p.rule, p.draws = leg.Era, e.State().Rule, e.mayDraw(p.law)
	p.plan, p.summed = e.Plan(), p.Summed()
	if stage != nil {
		p.thresholds.load(stage)
	}
	return changed
}

// need compiles those of the pass's programs that it lacks.
func (e *Engine) need(kinds ...kind) (err error) {
	for _, k := range kinds {
		if e.pass.programs[k] == nil && err == nil {
			e.pass.programs[k], err = e.program(e.keyOf(k), func() *vector.Kernel { return e.build(k) })
		}
	}
	return err
}

// keyOf leaves out what a kernel does not depend on, so that rules share it.
func (e *Engine) keyOf(k kind) programKey {
	if e.Height%tileRows == 0 && (k == probeLastTile || k == olderLastTile) {
		k-- // the last row of tiles is like the others
	}
	key := e.pass.key
	switch k {
	case sumsOfRows, olderByOne, olderTile, olderLastTile, olderChunk:
		key = programKey{}
	case probeTile, probeLastTile, probeChunk:
		key.table, key.structure = rule.Table{}, e.pass.Structure
	}
	key.variant = int(k)
	return key
}

func (e *Engine) build(k kind) *vector.Kernel {
	l, r := &e.layout, e.pass.law
	lastRows := (l.Height-1)%tileRows + 1
	return [kernelKinds]func() *vector.Kernel{
		sumsOfRows:    l.sumKernel,
		wholeChunk:    func() *vector.Kernel { return l.stepKernel(r, l.chunkRowsOf) },
		wholeRow:      func() *vector.Kernel { return l.stepKernel(r, l.rows) },
		olderByOne:    ageKernel,
		queueAll:      func() *vector.Kernel { return l.queueKernel(r, 0) },
		queueAfterOne: func() *vector.Kernel { return l.queueKernel(r, 1) },
		queueAfterTwo: func() *vector.Kernel { return l.queueKernel(r, 2) },
		drawFirst:     func() *vector.Kernel { return l.drawKernel(r, 0, 1) },
		drawSecond:    func() *vector.Kernel { return l.drawKernel(r, 1, 2) },
		drawRest:      func() *vector.Kernel { return l.drawKernel(r, 2, r.blocks) },
		probeTile:     func() *vector.Kernel { return l.probeKernel(r, tileRows) },
		probeLastTile: func() *vector.Kernel { return l.probeKernel(r, lastRows) },
		olderTile:     func() *vector.Kernel { return l.olderKernel(tileRows) },
		olderLastTile: func() *vector.Kernel { return l.olderKernel(lastRows) },
		probeChunk:    func() *vector.Kernel { return l.restKernel(r) },
		olderChunk:    func() *vector.Kernel { return l.olderKernel(1) },
	}[k]()
}
