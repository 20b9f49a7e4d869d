package cpu

import (
	"unsafe"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// The lines of a probe's findings, each with a vector for each tile of a run.
const (
	changedLine = iota // in any row
	northLine
	southLine
	chanceLine   // in any row; a line for each row follows
	findingLines = chanceLine + 1 + tileRows
)

func findingLine(line int) int { return line * (mostRun + 1) * vector.Granule }

// rowProbe is one row of a step without its draws.
type rowProbe struct {
	cells, colors   circuit.Wire // for the new buffer
	changed, chance circuit.Wire // from what that holds, or perhaps; and left to chance
}

// probeRow looks at the row so many below the present one.
func (l *layout) probeRow(k *vector.Kernel, r law, cells, colors [3]circuit.Row, own circuit.Wire, below int) (p rowProbe) {
	d := l.decide(k, r, cells, colors, l.fadingAt(k, below))
	p.chance = k.And(own, k.Or(d.open, d.tie))
	p.changed = p.chance
	if l.Fading > 0 { // a ring has no period 2, so any move is a change
		p.changed = k.Or(p.chance, k.Gate((circuit.A^circuit.B)&circuit.C, d.sure, cells[1][2], own))
	}
	replace := func(a vector.Array, with circuit.Wire) circuit.Wire {
		before := k.Load(a, below*l.stride)
		differ := k.Gate((circuit.A^circuit.B)&circuit.C, before, with, own)
		p.changed = k.Or(p.changed, differ)
		return k.Gate(circuit.A^circuit.B, before, differ, circuit.Zero)
	}
	p.cells = replace(newCells, d.sure)
	if l.TwoColors {
		p.colors = replace(newColors, k.And(d.sure, d.color))
	}
	return p
}

// probeKernel steps tiles of so many rows but for the draws, and writes its findings.
// It works out each row's sums once, and keeps them in registers.
func (l *layout) probeKernel(r law, rows int) *vector.Kernel {
	k := vector.NewKernel()
	var cells, colors [3]circuit.Row
	shift := func(below int) {
		cells = [3]circuit.Row{cells[1], cells[2], l.row(k, oldCells, r.Summed(), below)}
		if l.TwoColors {
			colors = [3]circuit.Row{colors[1], colors[2], l.row(k, oldColors, r.Summed(), below)}
		}
	}
	shift(-1)
	shift(0)
	own, changed, chance := k.Load(ownCells, 0), circuit.Zero, circuit.Zero
	for y := range rows {
		shift(y + 1)
		p := l.probeRow(k, r, cells, colors, own, y)
		k.StoreAt(newCells, y*l.stride, p.cells)
		if l.TwoColors {
			k.StoreAt(newColors, y*l.stride, p.colors)
		}
		if y == 0 {
			k.StoreAt(lines, findingLine(northLine), p.changed)
		}
		if y == rows-1 {
			k.StoreAt(lines, findingLine(southLine), p.changed)
		}
		if l.mayDraw(r) {
			k.StoreAt(lines, findingLine(chanceLine+1+y), p.chance)
		}
		changed, chance = k.Or(changed, p.changed), k.Or(chance, p.chance)
		k.Keep(changed)
		k.Keep(chance)
		k.Flush()
	}
	k.StoreAt(lines, findingLine(changedLine), changed)
	if l.mayDraw(r) {
		k.StoreAt(lines, findingLine(chanceLine), chance)
	}
	return k
}

func (l *layout) mayDraw(r law) bool {
	return r.Groups > 0 || l.TwoColors && circuit.MayTie(r.Structure)
}

// restKernel writes where a step would not, or not surely, give the other buffer.
func (l *layout) restKernel(r law) *vector.Kernel {
	k := vector.NewKernel()
	var colors [3]circuit.Row
	if l.TwoColors {
		colors = l.rows(k, oldColors, r.Summed())
	}
	k.Store(lines, l.probeRow(k, r, l.rows(k, oldCells, r.Summed()), colors, k.Load(ownCells, 0), 0).changed)
	return k
}

// anySet reports whether a tile's vector has a bit set.
func (l *layout) anySet(found []byte) bool {
	g := (*[vector.Granule / 8]uint64)(unsafe.Pointer((*[vector.Granule]byte)(found)))
	return g[0]|g[1]|g[2]|g[3] != 0 || l.tileBytes == vector.Granule && g[4]|g[5]|g[6]|g[7] != 0
}
