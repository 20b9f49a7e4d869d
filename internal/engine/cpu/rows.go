package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// stepRows steps every cell, a chunk of rows at a time.
func (e *Engine) stepRows(steps uint64, ages bool) error {
	p, queued := &e.pass, e.queues()
	kinds, rows := append(make([]kind, 0, 8), wholeChunk), e.chunkRows
	if queued {
		kinds, rows = append(kinds[:0], e.queueKinds()...), e.queueRows()
	}
	shared := e.sharesSums(p.summed)
	if shared {
		kinds = append(kinds, sumsOfRows)
	}
	if e.Fading > 0 {
		kinds = append(kinds, fadeChunk)
	}
	if ages {
		kinds = append(kinds, olderByOne)
	}
	if err := e.need(kinds...); err != nil {
		return err
	}
	e.overChunks(steps, rows, 1, p.thresholds, func(w *worker, y, length int) {
		f := &w.cells
		if shared {
			f.Arrays[sums] = vector.Span{Bytes: f.Scratch(e.sumLine(4))}
			e.placeOld(f, 0, y-1)
			p.programs[sumsOfRows].Run(f, length+roundUp(2*e.stride, vector.Granule))
			e.placeOld(f, 0, y)
		}
		if queued {
			e.stepQueued(w, y, length)
		} else {
			p.programs[wholeChunk].Run(f, length)
		}
		if e.Fading > 0 {
			e.fade(w, fadeChunk, 0, y, length)
		}
		if ages {
			e.placeAges(&w.ages, 0, y)
			p.programs[olderByOne].Run(&w.ages, length)
		}
	})
	return nil
}

// overChunks has a chunk's new cells written by work, for all chunks of so many
// rows, and then swaps the buffers. Each round takes so many generations.
func (e *Engine) overChunks(rounds uint64, chunkRows int, generations uint64, thresholds *thresholds, work func(w *worker, y, length int)) {
	e.workers.overRows(rounds, func(w *worker, top, bottom int) {
		f := &w.cells
		f.Noise = e.State().Noise(life.StreamStep)
		for y, rows := top, 0; y < bottom; y += rows {
			rows = min(chunkRows, bottom-y)
			if thresholds != nil {
				rows = min(rows, thresholds.place(f, 0, y))
			}
			e.place(f, 0, y)
			work(w, y, roundUp(rows*e.stride, vector.Granule))
			e.old.each(func(p plane) { e.setSides(p, y, y+rows, top) })
		}
	}, func() {
		e.old.each(func(p plane) {
			// A task's first west ghost lies in the words of the task before it.
			for i := 1; i < len(e.workers.tasks); i++ {
				top := e.workers.tasks[i].top
				e.setSides(p, top, top+1, -1)
			}
			e.setGhostRows(p)
		})
		if generations == 0 {
			e.now, e.old = e.old, e.now
		}
		e.swap(generations)
	})
}

// place points a frame at byte x of row y, in both buffers.
func (e *Engine) place(f *vector.Frame, x, y int) {
	e.placeOld(f, x, y)
	f.Arrays[newCells] = e.span(e.old.cells, x, y)
	if e.TwoColors {
		f.Arrays[newColors] = e.span(e.old.colors, x, y)
	}
	if e.Fading > 0 {
		f.Arrays[fadingCells] = e.span(e.fading, x, y)
	}
	f.Arrays[vector.Columns].Start, f.FirstRow = x, y
}

func (e *Engine) placeOld(f *vector.Frame, x, y int) {
	f.Arrays[oldCells] = e.span(e.now.cells, x, y)
	if e.TwoColors {
		f.Arrays[oldColors] = e.span(e.now.colors, x, y)
	}
}

func (e *Engine) placeAges(f *vector.Frame, x, y int) {
	f.Arrays[oldCells], f.Arrays[newCells] = e.span(e.now.cells, x, y), e.span(e.old.cells, x, y)
	for i, p := range e.ages {
		f.Arrays[firstAge+vector.Array(i)] = e.span(p, x, y)
	}
}
