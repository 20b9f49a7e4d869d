package cpu

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// A world that is too narrow for tiles is looked at as a whole.

// atRest reports whether a step surely turns each buffer into the other.
func (e *Engine) atRest() (bool, error) {
	if err := e.need(probeChunk); err != nil {
		return false, err
	}
	rests := e.leadsToOld()
	e.now, e.old = e.old, e.now
	rests = rests && e.leadsToOld()
	e.now, e.old = e.old, e.now
	return rests, nil
}

func (e *Engine) leadsToOld() bool {
	f := &e.workers.each[0].cells
	found := f.Scratch(len(e.mask))
	f.Arrays[lines], f.Arrays[ownCells] = vector.Span{Bytes: found}, vector.Span{Bytes: e.mask}
	for y, rows := 0, 0; y < e.Height; y += rows {
		rows = min(e.chunkRows, e.Height-y)
		if thresholds := e.pass.thresholds; thresholds != nil {
			rows = min(rows, thresholds.place(f, 0, y))
		}
		e.place(f, &e.buffers, 0, y)
		e.pass.programs[probeChunk].Run(f, roundUp(rows*e.stride, vector.Granule))
		if slices.ContainsFunc(wordsOf(found[:rows*e.stride]), func(word uint32) bool { return word != 0 }) {
			return false
		}
	}
	return true
}

// jump takes the steps of a world that is at rest.
func (e *Engine) jump(steps uint64, ages bool) error {
	if ages {
		if err := e.need(olderChunk); err != nil {
			return err
		}
		e.workers.once(func(w *worker, top, bottom int) {
			for y := top; y < bottom; y += e.chunkRows {
				length := roundUp(min(e.chunkRows, bottom-y)*e.stride, vector.Granule)
				e.growOlder(w, olderChunk, 0, y, e.mask[:length], steps)
			}
		})
	}
	e.skip(steps)
	return nil
}

// skip takes steps in which no cell needs a look.
func (e *Engine) skip(steps uint64) {
	e.skipped += float64(e.Cells()) * float64(steps)
	e.swap(steps)
}
