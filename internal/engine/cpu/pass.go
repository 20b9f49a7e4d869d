package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
)

// pass is the rule of the moment, and its programs. Each is compiled when first needed.
type pass struct {
	law
	key        programKey
	stage      *knobs.Stage
	summed     bool        // the structure is
	draws      bool        // for a chance, or a tie of colors
	thresholds *thresholds // nil if they are built in
	programs   [kernelKinds]*vector.Program
}

// kind names a kernel of a pass.
type kind int

const (
	sumsOfRows kind = iota
	wholeChunk      // a step with all its draws
	wholeRow        // the same without sumsOfRows
	olderByOne      // ages after a step
	beginStreak
	extendStreak
	olderByStreak
	queueAll      // a step that queues the words left to chance
	queueAfterOne // the same after a draw for all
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
	fadeChunk // the second half of a step with fading states
	fadeTile
	fadeLastTile
	kernelKinds
)

// follow makes the pass that of a stage, and reports whether any chance may have changed.
func (e *Engine) follow(stage *knobs.Stage) (changed bool) {
	p := &e.pass
	if stage == p.stage {
		return false
	}
	key := programKey{kernel: "step", grouping: *stage.Grouping}
	constants, builtInto := stage.Grouping.Constants()
	if builtInto && e.tenure.brief && len(constants) > 0 {
		key.grouping, builtInto = loose(stage.Grouping.Structure), false
	}
	changed = key != p.key || !builtInto
	if key != p.key {
		*p = pass{key: key, law: law{key.grouping.Structure, builtIn(constants), key.grouping.Blocks}}
		if !builtInto {
			p.thresholds = newThresholds(&e.layout, key.grouping, stage.Plan)
			p.chances = p.thresholds
		}
		p.draws, p.summed = e.mayDraw(p.law), p.Summed()
	}
	if p.stage = stage; !builtInto {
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
	if e.Height%tileRows == 0 && (k == probeLastTile || k == olderLastTile || k == fadeLastTile) {
		k-- // the last row of tiles is like the others
	}
	key := e.pass.key
	switch k {
	case sumsOfRows, olderByOne, beginStreak, extendStreak, olderByStreak, olderTile, olderLastTile, olderChunk,
		fadeChunk, fadeTile, fadeLastTile:
		key = programKey{}
	case probeTile, probeLastTile, probeChunk:
		if e.pass.thresholds == nil { // built-in thresholds are only asked whether they are there
			key.kernel, key.grouping = "probe", knobs.Grouping{Structure: e.pass.Structure}
		}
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
		olderByOne:    func() *vector.Kernel { return l.ageKernel(false) },
		beginStreak:   func() *vector.Kernel { return l.streakKernel(true) },
		extendStreak:  func() *vector.Kernel { return l.streakKernel(false) },
		olderByStreak: func() *vector.Kernel { return l.ageKernel(true) },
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
		fadeChunk:     func() *vector.Kernel { return l.fadeKernel(1, false) },
		fadeTile:      func() *vector.Kernel { return l.fadeKernel(tileRows, true) },
		fadeLastTile:  func() *vector.Kernel { return l.fadeKernel(lastRows, true) },
	}[k]()
}
