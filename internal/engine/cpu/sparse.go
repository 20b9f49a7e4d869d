package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// goTiled starts to skip sleeping tiles. Nothing is known of any yet.
func (e *Engine) goTiled() {
	t := e.tiles
	e.tiled, e.tilesFollow, t.debt = true, true, 0
	t.disturbAll()
	t.counts.stale.addFirst(t.count())
	if e.Ages {
		for i := range t.each {
			t.each[i].awakeAt, t.each[i].agedAt = e.steps, e.steps
		}
	}
}

// goDense is for when all rows are about to be written.
func (e *Engine) goDense() {
	e.block.PreferHugePages()
	if t := e.tiles; t != nil {
		e.tiled, t.extent = false, e.Bounds()
		t.used.addFirst(t.count())
	}
}

// followRule wakes what may act otherwise under a new rule.
func (e *Engine) followRule() {
	t := e.tiles
	e.tilesFollow = true
	if e.pass.Fates[life.Birth(0)] != rule.Never || t.used.count() > t.count()/4 {
		t.disturbAll()
		return
	}
	for tile := range t.used.all {
		t.disturb(tile)
	}
}

// stepTiles takes steps on one core, or on all if there is work for them, until
// that changes or it would be faster to step all rows.
func (e *Engine) stepTiles(most uint64, ages bool) (taken uint64, err error) {
	t := e.tiles
	tilesForAllCores := 12 << 10 / t.bytes
	if !e.tilesFollow {
		e.followRule()
	}
	if t.asleep() {
		e.skip(most)
		return most, nil
	}
	kinds := []kind{probeTile, probeLastTile}
	if e.pass.draws {
		kinds = append(kinds, wholeRow)
	}
	if e.Fading > 0 {
		kinds = append(kinds, fadeTile, fadeLastTile)
	}
	if ages {
		kinds = append(kinds, olderTile, olderLastTile)
	}
	if err := e.need(kinds...); err != nil {
		return 0, err
	}
	awake, busy := t.gather(), false
	shared := awake >= tilesForAllCores && len(e.workers.each) > 1
	between := func() bool {
		changed, drawn := e.settle()
		busy = t.overworked(awake, changed, drawn, len(e.workers.each))
		e.skipped += float64(e.Cells()) * (1 - float64(awake)/float64(t.count()))
		e.swap(1)
		taken++
		wantsOtherCores := shared && awake < tilesForAllCores/2 || !shared && awake >= 2*tilesForAllCores && len(e.workers.each) > 1
		if taken == most || busy || wantsOtherCores || t.asleep() {
			return false
		}
		awake = t.gather()
		return true
	}
	if shared {
		e.workers.run(len(e.workers.each), func(w *worker, task int) { e.stepRuns(w, t.share(task, len(e.workers.tasks)), ages) }, between)
	} else {
		for more := true; more; more = between() {
			e.stepRuns(&e.workers.each[0], t.runs, ages)
		}
	}
	if busy && !e.options.keepTiled {
		err = e.catchUp(e.Bounds())
		e.goDense()
	}
	return taken, err
}

// overworked weighs a step against one of all rows, which keeps more cores busy. A
// few costly steps are borne, since any disturbance brings two.
func (t *tiles) overworked(awake, changed, drawn, cores int) bool {
	const tileCost, drawCost, settleCost, patience = 1.8, 0.7, 0.15, 3 // in tiles of a step of all rows
	perTile := tileCost + settleCost*float64(cores-1)
	cost := func(tiles int) float64 {
		return (perTile*float64(tiles) + drawCost*float64(drawn)) / float64(t.count())
	}
	t.debt = max(0, t.debt+cost(awake)-1)
	return cost(changed) > 1.1 || t.debt > patience*(perTile-1)
}

func (e *Engine) stepRuns(w *worker, runs []run, ages bool) {
	t, p, f := e.tiles, &e.pass, &w.cells
	if w.findings == nil {
		w.findings = vector.Aligned(findingLine(findingLines))
	}
	f.Noise = e.State().Noise(life.StreamStep)
	f.Arrays[lines], f.Arrays[ownCells].Bytes = vector.Span{Bytes: w.findings}, t.ownCells
	finished := 0
	for i := range runs {
		r, probe := &runs[i], probeTile
		if r.row == t.down-1 {
			probe = probeLastTile
		}
		if ages {
			e.catchUpRun(w, r)
		}
		x, y := t.start(r.column), r.row*tileRows
		if p.thresholds != nil {
			p.thresholds.place(f, x, y)
		}
		e.place(f, &e.buffers, x, y)
		f.Arrays[ownCells].Start = r.column * e.tileBytes
		p.programs[probe].Run(f, r.count*e.tileBytes)
		if e.readFindings(r, w.findings, p.draws) {
			e.drawRun(w, r)
		}
		if i+1 < len(runs) && runs[i+1].row == r.row && runs[i+1].column*e.tileBytes > t.lastStart {
			continue // the last column's draws step a part of this run again, from the same fading cells
		}
		for ; finished <= i; finished++ {
			if e.Fading > 0 {
				e.fadeRun(w, &runs[finished])
			}
			if ages {
				e.ageRun(w, &runs[finished])
			}
		}
	}
}

// readFindings reports whether any cell of the run is left to chance.
func (e *Engine) readFindings(r *run, findings []byte, draws bool) (chance bool) {
	t := e.tiles
	for i := range r.count {
		at := findings[i*e.tileBytes:]
		if !e.anySet(at) {
			continue
		}
		first, last := 0, t.width-1
		if r.column+i == t.across-1 {
			first, last = (t.across-1)*t.width-8*t.lastStart, e.Width-1-8*t.lastStart
		}
		c := anywhere | changes(at[first/8]&1)*west | changes(at[last/8]>>(last%8)&1)*east
		c |= when(e.anySet(at[findingLine(northLine):]), north) | when(e.anySet(at[findingLine(southLine):]), south)
		if draws && e.anySet(at[findingLine(chanceLine):]) {
			c, chance = c|byChance, true
		}
		r.changes[i] = c
	}
	return chance
}

func when(holds bool, c changes) changes {
	if holds {
		return c
	}
	return 0
}

// drawRun steps again, with their draws, the stretches of rows that need any.
func (e *Engine) drawRun(w *worker, r *run) {
	t, top := e.tiles, r.row*tileRows
	for y := top; y < min(top+tileRows, e.Height); y++ {
		chances := w.findings[findingLine(chanceLine+1+y-top):]
		for first := 0; first < r.count; first++ {
			end := first
			for end < r.count && e.anySet(chances[end*e.tileBytes:]) {
				end++
			}
			if end == first {
				continue
			}
			x := t.start(r.column + first)
			if thresholds := e.pass.thresholds; thresholds != nil {
				thresholds.place(&w.cells, x, y)
			}
			e.place(&w.cells, &e.buffers, x, y)
			e.pass.programs[wholeRow].Run(&w.cells, (end-first)*e.tileBytes)
			r.drawn += end - first
			first = end
		}
	}
}

// settle acts on what a step's runs have found, and counts the tiles that
// have changed and the vectors drawn for.
func (e *Engine) settle() (changed, drawn int) {
	t, ghostRows := e.tiles, false
	for i := range t.runs {
		r := &t.runs[i]
		drawn += r.drawn
		for i, c := range r.changes[:r.count] {
			if c == 0 {
				continue
			}
			changed++
			column := r.column + i
			tile := r.row*t.across + column
			t.use(column, r.row)
			t.counts.stale.add(tile)
			t.each[tile].awakeAt = e.steps + 1
			t.wake(&t.awake[0], column, r.row, c)
			if c&byChance != 0 {
				t.awake[1].add(tile)
			}
			// A draw overwrites the ghosts in its vector, the next row's west one among them.
			if column == 0 && c&west != 0 || column == t.across-1 && c&(east|byChance) != 0 {
				e.old.each(func(p plane) { e.setSides(p, r.row*tileRows, min(e.Height, (r.row+1)*tileRows+1)) })
			}
			ghostRows = ghostRows || r.row == 0 || r.row == t.down-1
		}
	}
	if ghostRows {
		e.old.each(e.setGhostRows)
	}
	return changed, drawn
}

// clearUsed empties the world without touching what has never been used.
func (e *Engine) clearUsed() {
	t := e.tiles
	if rows := t.extent.Intersect(e.Bounds()); !rows.Empty() {
		for _, p := range e.allPlanes() {
			for tile := range t.used.all {
				for y := tile / t.across * tileRows; y < min(e.Height, (tile/t.across+1)*tileRows); y++ {
					clear(p[e.margin+y*e.stride+t.start(tile%t.across):][:e.tileBytes])
				}
			}
		}
		for _, b := range []buffer{e.now, e.old} {
			b.each(func(p plane) {
				e.setSides(p, rows.Min.Y, rows.Max.Y)
				e.setGhostRows(p)
			})
		}
	}
	e.tiles, e.tiled, e.tilesFollow = newTiles(&e.layout), true, false
}
