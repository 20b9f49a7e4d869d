package cpu

import (
	"cmp"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// Fill replaces all cells by random ones.
func (e *Engine) Fill(density life.Prob) error {
	fill, err := e.fillPass(density)
	if err := cmp.Or(e.usable(), err); err != nil {
		return err
	}
	e.passes(1, fill)
	e.clearAges()
	clear(e.old.cells) // nothing has just died
	return nil
}

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	if err := cmp.Or(e.usable(), e.State().CanStep(steps)); err != nil {
		return err
	}
	for leg := range e.Legs(steps) {
		if err := e.prepareStep(leg); err != nil {
			return err
		}
		p := e.step
		if !leg.Ages {
			p.age = nil
		}
		e.passes(leg.Steps, p)
	}
	return nil
}

func (e *Engine) passes(count uint64, p pass) {
	if count == 0 {
		return
	}
	work := func(f *vector.Frame, top, bottom int) {
		f.Noise = e.Noise()
		for y, rows := top, 0; y < bottom; y += rows {
			if rows = min(e.chunkRows, bottom-y); p.thresholds != nil {
				rows = min(rows, p.thresholds.place(f, y))
			}
			length := roundUp(rows*e.stride, vector.Granule)
			if p.sum != nil {
				e.placeSums(f)
				f.Arrays[oldCells], f.Arrays[oldColors] = e.span(e.now.cells, y-1), e.span(e.now.colors, y-1)
				p.sum.Run(f, roundUp((rows+2)*e.stride, vector.Granule))
			}
			f.FirstRow = y
			f.Arrays[oldCells], f.Arrays[newCells] = e.span(e.now.cells, y), e.span(e.old.cells, y)
			f.Arrays[oldColors], f.Arrays[newColors] = e.span(e.now.colors, y), e.span(e.old.colors, y)
			p.main.Run(f, length)
			if p.age != nil {
				for i, p := range e.ages {
					f.Arrays[firstAge+vector.Array(i)] = e.span(p, y)
				}
				p.age.Run(f, length)
			}
			e.old.each(func(p plane) { e.setSides(p, y, y+rows, top) })
		}
	}
	e.workers.run(count, work, func() {
		e.old.each(func(p plane) {
			// A task's first west ghost lies in the words of the task before it.
			for i := 1; i < len(e.workers.tasks); i++ {
				top := e.workers.tasks[i].top
				e.setSides(p, top, top+1, -1)
			}
			e.setGhostRows(p)
		})
		e.now, e.old = e.old, e.now
		e.Advance(p.generations)
	})
}

// placeSums gives the frame its scratch arrays for a chunk's sums.
func (l *layout) placeSums(f *vector.Frame) {
	const arrays = 4
	size := (roundUp((l.chunkRows+2)*l.stride, vector.Granule) + vector.Granule) | vector.Granule // odd, as planeBytes
	scratch := f.Scratch(arrays * size)
	for i := range arrays {
		f.Arrays[cellSums+vector.Array(i)] = vector.Span{Bytes: scratch, Start: i * size}
	}
}

func (e *Engine) clearAges() {
	e.workers.once(func(_ *vector.Frame, top, bottom int) {
		for _, p := range e.ages {
			clear(p[e.margin+top*e.stride : e.margin+bottom*e.stride])
		}
	})
}

// CopyGrid copies the cells so many times, as a measure of what memory allows.
func (e *Engine) CopyGrid(times uint64) error {
	e.workers.run(times, func(_ *vector.Frame, top, bottom int) {
		from, to := e.margin+top*e.stride, e.margin+bottom*e.stride
		copy(e.old.cells[from:to], e.now.cells[from:to])
	}, func() {})
	return nil
}
