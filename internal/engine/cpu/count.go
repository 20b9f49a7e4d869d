package cpu

import (
	"encoding/binary"
	"math/bits"
	"sync"

	"github.com/lifeplus/lifeplus/internal/engine/census"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// Population returns the number of live cells.
func (e *Engine) Population() (uint64, error) {
	if err := e.usable(); err != nil {
		return 0, err
	}
	return e.tally().Population, nil
}

// StepTally advances the world one generation and tallies it.
func (e *Engine) StepTally() (census.Tally, error) {
	if err := e.Step(1); err != nil {
		return census.Tally{}, err
	}
	return e.tally(), nil
}

func (e *Engine) tally() (total census.Tally) {
	var lock sync.Mutex
	e.crew.once(func(_ *vector.Frame, top, bottom int) {
		var t census.Tally
		t.Population, t.Changed = e.countRows(e.now.cells, e.old.cells, top, bottom)
		if e.TwoColors {
			t.O, _ = e.countRows(e.now.colors, e.now.colors, top, bottom)
		}
		lock.Lock()
		defer lock.Unlock()
		total = census.Tally{Population: total.Population + t.Population, O: total.O + t.O, Changed: total.Changed + t.Changed}
	})
	return total
}

// cellMask marks the bits of a chunk that are cells.
func (l *layout) cellMask() []byte {
	mask := make([]byte, roundUp(l.chunkRows*l.stride, 8))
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

// Table counts the cells by state and neighbor count.
func (e *Engine) Table() (total census.Table, err error) {
	n := e.state.Rule.Neighborhood
	count, err := e.program(programKey{kernel: "count", rule: life.Rule{Neighborhood: n}}, func() *vector.Kernel { return e.countKernel(n) })
	if err != nil {
		return total, err
	}
	var lock sync.Mutex
	e.crew.once(func(f *vector.Frame, top, bottom int) {
		var digits [4][]byte
		for i := range digits {
			digits[i] = make([]byte, e.chunkRows*e.stride+vector.Granule)
			f.Arrays[firstCount+vector.Array(i)] = vector.Span{Bytes: digits[i]}
		}
		var t census.Table
		for y := top; y < bottom; y += e.chunkRows {
			rows := min(e.chunkRows, bottom-y)
			f.Arrays[oldCells] = e.span(e.now.cells, y)
			count.Run(f, roundUp(rows*e.stride, vector.Granule))
			e.classify(&t, e.now.cells[e.margin+y*e.stride:], digits, rows)
		}
		lock.Lock()
		defer lock.Unlock()
		for i := range 18 {
			total[i/9][i%9] += t[i/9][i%9]
		}
	})
	return total, nil
}

func (e *Engine) classify(t *census.Table, cells []byte, digits [4][]byte, rows int) {
	le := binary.LittleEndian
	for at := 0; at < rows*e.stride; at += 8 {
		inside := le.Uint64(e.mask[at:])
		if at+8 > rows*e.stride { // rows end on 4 bytes, so the rest is the next chunk's
			inside &= 1<<32 - 1
		}
		alive := le.Uint64(cells[at:])
		d1, d2, d4, d8 := le.Uint64(digits[0][at:]), le.Uint64(digits[1][at:]), le.Uint64(digits[2][at:]), le.Uint64(digits[3][at:])
		low := [4]uint64{^d1 &^ d2, d1 &^ d2, d2 &^ d1, d1 & d2}
		high := [3]uint64{inside &^ d4 &^ d8, inside & d4, inside & d8}
		for count := range 9 {
			with := low[count%4] & high[count/4]
			t[0][count] += uint64(bits.OnesCount64(with &^ alive))
			t[1][count] += uint64(bits.OnesCount64(with & alive))
		}
	}
}
