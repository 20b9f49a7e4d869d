package cpu

import (
	"slices"
	"unsafe"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// A vector draws for all its words while any one has a cell left to chance, and
// the branch on that is hard to predict. So the words that need a draw are packed
// into a queue, which is drawn for with every lane in use, and packed again.

// The lines of a queue. The masks of all groups but the last follow, and then the
// thresholds that differ from word to word.
const (
	bornLine = iota // what a draw has found alive; the only one that packing leaves out
	leftLine        // the cells still left to chance
	columnLine
	rowLine
	colorLine // only with two colors
)

// commonShares are those of the words from which the first draw, and the second,
// cost less for all than through the queue. The second shares products with the first.
var commonShares = [vector.TermBlocks]float64{0.5, 0.3}

// queue is a worker's lines.
type queue struct {
	bytes []byte
	// The draws that so many words need that they are made for all, and the chunks
	// until that is found out again.
	common, trusted int
	terms           [mostDepth]generationTerms // since a sweep goes back and forth among generations
}

type generationTerms struct {
	noise life.Noise
	bytes []byte
}

// queueRows keeps a chunk's lines within the first cache, as far as its rows allow.
func (l *layout) queueRows() int {
	const bytes, unit = 8 << 10, vector.Granule / 4
	return min(l.chunkRows, max(unit, bytes/l.stride/unit*unit))
}

func (l *layout) queueLine(line int) int {
	return line * ((roundUp(l.queueRows()*l.stride, vector.Granule) + vector.Granule) | vector.Granule)
}

func (l *layout) groupLine(group int) int {
	if l.TwoColors {
		return colorLine + 1 + group
	}
	return colorLine + group
}

// queues reports whether a queue pays: it has few lines, and enough words to fill some vectors.
func (e *Engine) queues() bool {
	const mostLines, leastBytes = 12, 1 << 10
	possible := e.pass.blocks > 0 && packers[e.options.Path] != nil && !e.options.EveryCell
	return possible && e.lineCount() <= mostLines && e.Height*e.stride >= leastBytes
}

func (e *Engine) lineCount() int {
	count := e.groupLine(e.pass.Groups - 1)
	if t := e.pass.thresholds; t != nil {
		count += t.lanes.lines / (bitLines + 1)
	}
	return count
}

func (e *Engine) queueKinds() []kind {
	return []kind{queueAll, drawFirst, queueAfterOne, drawSecond, queueAfterTwo, drawRest}[:min(6, 1+2*e.pass.blocks)]
}

// queueKernel is stepKernel with only so many draws, which writes what is left into the lines.
func (l *layout) queueKernel(r law, draws int) *vector.Kernel {
	out, d := l.beginStep(r, l.chunkRowsOf, func(k *vector.Kernel, d decision) { k.StoreAt(lines, l.queueLine(leftLine), d.open) })
	for j := range draws {
		var below circuit.Wire
		below, d.open = r.compare(out.Kernel, d.groups, j, l.randomForAll(out.Kernel, j, d.open), d.open)
		d.sure = out.Or(d.sure, below)
	}
	out.store(d.sure)
	if draws == r.blocks {
		return out.Kernel
	}
	carried := []circuit.Wire{d.open, out.Load(vector.Columns, 0), out.Load(vector.Rows, 0)}
	if l.TwoColors {
		carried = append(carried, out.color)
	}
	for i, w := range slices.Concat(carried, d.groups[:len(d.groups)-1], r.ofWords(out.Kernel)) {
		out.StoreAt(lines, l.queueLine(leftLine+i), w)
	}
	return out.Kernel
}

// terms returns nil in a world with too few rows to pay for them.
func (l *layout) terms() *vector.Terms {
	if l.Height < 64 {
		return nil
	}
	return &vector.Terms{Array: columnTerms, Period: l.stride, Overhang: l.overhang()}
}

func (l *layout) randomForAll(k *vector.Kernel, j int, open circuit.Wire) [4]circuit.Wire {
	if terms := l.terms(); terms != nil {
		return k.RandomWith(terms, j, open)
	}
	return k.Random(life.StreamStep, j, open)
}

// placeTerms gives the worker's frame those of its generation, from byte x of a row on.
func (l *layout) placeTerms(w *worker, x int) {
	terms, noise := l.terms(), w.cells.Noise
	if terms == nil {
		return
	}
	kept := &w.queue.terms[noise.Generation%mostDepth]
	if kept.bytes == nil || kept.noise != noise {
		if kept.bytes == nil {
			kept.bytes = vector.Aligned(terms.Bytes())
		}
		terms.Write(kept.bytes, noise)
		kept.noise = noise
	}
	w.cells.Arrays[columnTerms] = vector.Span{Bytes: kept.bytes, Start: x}
}

// drawKernel draws some blocks for a queue.
func (l *layout) drawKernel(r law, from, to int) *vector.Kernel {
	k := vector.NewKernel()
	var groups []circuit.Wire
	for group := range r.Groups - 1 {
		groups = append(groups, k.Load(lines, l.queueLine(l.groupLine(group))))
	}
	groups = append(groups, k.Not(k.Or(groups...)))
	queued := r.queued(func(i int) int { return l.queueLine(l.groupLine(r.Groups-1) + i) })
	born, open := circuit.Zero, k.Load(lines, l.queueLine(leftLine))
	for j := from; j < to; j++ {
		if j > from {
			k.ExitUnless(open)
		}
		var below circuit.Wire
		below, open = queued.compare(k, groups, j, k.Random(life.StreamStep, j, open), open)
		born = k.Or(born, below)
		k.StoreAt(lines, l.queueLine(bornLine), born)
	}
	if to < r.blocks {
		k.StoreAt(lines, l.queueLine(leftLine), open)
	}
	return k
}

// stepQueued steps a piece at which the worker's frame is placed.
func (e *Engine) stepQueued(w *worker, at piece) {
	const trustedChunks = 64
	p, q, count := &e.pass, &w.queue, e.lineCount()
	if size := e.queueLine(count); len(q.bytes) < size {
		q.bytes = vector.Aligned(size)
	}
	w.cells.Arrays[lines] = vector.Span{Bytes: q.bytes}
	q.trusted--
	if q.trusted < 0 || q.common > p.blocks {
		q.common, q.trusted = 0, trustedChunks
	}
	done, length := q.common, at.length
	if done > 0 {
		e.placeTerms(w, at.x)
	}
	p.programs[queueAll+kind(done)].Run(&w.cells, length)

	f := &w.draws
	f.Noise, f.FirstRow = w.cells.Noise, at.y
	f.Arrays[lines], f.Arrays[rowThresholds] = w.cells.Arrays[lines], w.cells.Arrays[rowThresholds]
	f.Arrays[vector.Columns] = vector.Span{Bytes: q.bytes, Start: e.queueLine(columnLine)}
	f.Arrays[vector.Rows] = vector.Span{Bytes: q.bytes, Start: e.queueLine(rowLine)}
	left := q.bytes[e.queueLine(leftLine):e.queueLine(count)]
	for j := done; j < min(3, p.blocks); j++ {
		packed := packers[e.options.Path](left, length, count-leftLine, e.queueLine(1))
		if packed == 0 {
			return
		}
		if j == q.common && j < len(commonShares) && float64(packed) > commonShares[j]*float64(at.length) {
			q.common++
		}
		length = roundUp(packed, vector.Granule)
		clear(left[packed:length])
		p.programs[drawFirst+kind(j)].Run(f, length)
		e.scatter(q, at, packed)
	}
}

// scatter brings to life the cells that a draw has found alive.
func (e *Engine) scatter(q *queue, at piece, length int) {
	line := func(i int) []uint32 { return wordsOf(q.bytes[e.queueLine(i):][:length]) }
	born, stride := line(bornLine), uint32(e.stride/4)
	columns, rows := line(columnLine)[:len(born)], line(rowLine)[:len(born)]
	cells := wordsOf(at.old.cells[e.margin+at.y*e.stride:])
	for i, alive := range born {
		cells[rows[i]*stride+columns[i]] |= alive
	}
	if e.TwoColors {
		colors := wordsOf(at.old.colors[e.margin+at.y*e.stride:])
		for i, o := range line(colorLine) {
			colors[rows[i]*stride+columns[i]] |= born[i] & o
		}
	}
}

func wordsOf(bytes []byte) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(bytes))), len(bytes)/4)
}

// packer moves to the front of each of so many lines, which lie stride bytes apart,
// the words at which the first line is not 0, and returns their bytes. It looks at
// length bytes of each, a multiple of vector.Granule.
type packer func(lines []byte, length, count, stride int) int
