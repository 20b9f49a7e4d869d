package cpu

import "github.com/lifeplus/lifeplus/internal/engine/cpu/vector"

// stepRows steps every cell.
func (e *Engine) stepRows(steps uint64, ages bool) error {
	p, queued := &e.pass, e.queues()
	kinds, rows := append(make([]kind, 0, 12), wholeChunk), e.chunkRows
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
	var inStreaks uint64
	if ages {
		kinds, inStreaks = append(kinds, olderByOne), e.stepsInStreaks(steps)
	}
	if inStreaks > 0 {
		kinds = append(kinds, beginStreak, extendStreak, olderByStreak)
	}
	if err := e.need(kinds...); err != nil {
		return err
	}
	s := sweep{Engine: e, chunk: rows * e.stride, draws: p.draws, thresholds: p.thresholds}
	s.work = func(w *worker, at piece) {
		f := &w.cells
		if shared {
			f.Arrays[sums] = vector.Span{Bytes: f.Scratch(e.sumLine(4))}
			e.placeOld(f, at.buffers, at.x, at.y-1)
			p.programs[sumsOfRows].Run(f, at.length+roundUp(2*e.stride, vector.Granule))
			e.placeOld(f, at.buffers, at.x, at.y)
		}
		if queued {
			e.stepQueued(w, at)
		} else {
			p.programs[wholeChunk].Run(f, at.length)
		}
		if e.Fading > 0 {
			e.fade(w, fadeChunk, at)
		}
		if ages {
			e.age(w, at, at.step < inStreaks)
		}
	}
	s.take(steps)
	e.swap(steps)
	return nil
}
