package cpu

import (
	"encoding/binary"
	"math/bits"
	"sync"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Population returns the number of live cells.
func (e *Engine) Population() (uint64, error) {
	t, err := e.Tally()
	return t.Population, err
}

// Tally counts the live cells, and those that a single step has just changed.
func (e *Engine) Tally() (total engine.Tally, err error) {
	if err := e.usable(); err != nil {
		return total, err
	}
	if e.tiled && (e.tiles.counts.stale.count() <= e.tiles.count()/4 || e.tiles.awake[0].count() <= e.tiles.count()/16) {
		return e.tallyTiles(), nil
	}
	var lock sync.Mutex
	e.workers.once(func(_ *worker, top, bottom int) {
		var t engine.Tally
		t.Population, t.Changed = e.countRows(e.now.cells, e.old.cells, top, bottom)
		if e.TwoColors {
			t.O, _ = e.countRows(e.now.colors, e.now.colors, top, bottom)
		}
		if e.Fading > 0 {
			t.Fading, _ = e.countRows(e.fading, e.fading, top, bottom)
		}
		lock.Lock()
		defer lock.Unlock()
		total.Population += t.Population
		total.O += t.O
		total.Fading += t.Fading
		total.Changed += t.Changed
	})
	return total, nil
}

// cellMask marks the bits of a chunk that are cells.
func (l *layout) cellMask() []byte {
	mask := make([]byte, roundUp(l.chunkRows*l.stride, vector.Granule))
	for at := 0; at < l.chunkRows*l.stride; at += l.stride {
		for i := range l.Width / 8 {
			mask[at+i] = 0xff
		}
		mask[at+l.Width/8] = 1<<(l.Width%8) - 1
	}
	return mask
}

// countRows counts the bits that are set in a, and those that differ from b's.
// It runs across the ends of rows, since those of a small world are short.
func (e *Engine) countRows(a, b plane, top, bottom int) (set, differ uint64) {
	for y := top; y < bottom; y += e.chunkRows {
		from, size := e.margin+y*e.stride, min(e.chunkRows, bottom-y)*e.stride
		moreSet, moreDiffer := countBits(a[from:][:size], b[from:][:size], e.mask[:size])
		set, differ = set+moreSet, differ+moreDiffer
	}
	return set, differ
}

// Census counts the cells by entry.
func (e *Engine) Census() (total engine.Census, err error) {
	if err := e.usable(); err != nil {
		return total, err
	}
	n := e.State().Plan.Rule().Neighborhood()
	key := programKey{kernel: "count", grouping: knobs.Grouping{Structure: rule.Structure{Neighborhood: n}}}
	count, err := e.program(key, func() *vector.Kernel { return e.countKernel(n) })
	if err != nil {
		return total, err
	}
	var lock sync.Mutex
	e.workers.once(func(w *worker, top, bottom int) {
		f := &w.cells
		var digits [4][]byte
		for i := range digits {
			digits[i] = make([]byte, e.chunkRows*e.stride+vector.Granule)
			f.Arrays[firstCount+vector.Array(i)] = vector.Span{Bytes: digits[i]}
		}
		var t engine.Census
		for y := top; y < bottom; y += e.chunkRows {
			rows := min(e.chunkRows, bottom-y)
			if e.emptyAround(y, y+rows) {
				t[life.Birth(0)] += uint64(rows) * uint64(e.Width)
				continue
			}
			f.Arrays[oldCells] = e.span(e.now.cells, 0, y)
			count.Run(f, roundUp(rows*e.stride, vector.Granule))
			e.classify(&t, e.margin+y*e.stride, digits, rows)
		}
		lock.Lock()
		defer lock.Unlock()
		for entry, cells := range t {
			total[entry] += cells
		}
	})
	return total, nil
}

// emptyAround reports whether some rows and those beside them are known to be empty.
func (e *Engine) emptyAround(top, bottom int) bool {
	used := e.extent()
	return used.Empty() || top > 0 && bottom < e.Height && (bottom < used.Min.Y || top > used.Max.Y)
}

func (e *Engine) classify(t *engine.Census, first int, digits [4][]byte, rows int) {
	le := binary.LittleEndian
	for at := 0; at < rows*e.stride; at += 8 {
		inside := le.Uint64(e.mask[at:])
		if at+8 > rows*e.stride { // rows end on 4 bytes, so the rest is the next chunk's
			inside &= 1<<32 - 1
		}
		if e.Fading > 0 {
			inside &^= le.Uint64(e.fading[first+at:])
		}
		alive := le.Uint64(e.now.cells[first+at:])
		d1, d2, d4, d8 := le.Uint64(digits[0][at:]), le.Uint64(digits[1][at:]), le.Uint64(digits[2][at:]), le.Uint64(digits[3][at:])
		low := [4]uint64{^d1 &^ d2, d1 &^ d2, d2 &^ d1, d1 & d2}
		high := [3]uint64{inside &^ d4 &^ d8, inside & d4, inside & d8}
		for count := range 9 {
			with := low[count%4] & high[count/4]
			t[life.Birth(count)] += uint64(bits.OnesCount64(with &^ alive))
			t[life.Survival(count)] += uint64(bits.OnesCount64(with & alive))
		}
	}
}
