package cpu

import (
	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// The arrays of the kernels. Ages and counts reuse the places of the colors.
const (
	oldCells = vector.FirstFree + iota
	newCells
	oldColors
	newColors
	cellSums // two arrays
	_
	colorSums // two arrays
	_
	laneThresholds
	rowThresholds
	firstAge   = oldColors
	firstCount = oldColors
)

func (l *layout) rows(k *vector.Kernel, a vector.Array, n life.Neighborhood) (rows [3]circuit.Row) {
	for i := range rows {
		offset := (i - 1) * l.stride
		west, east := k.Sides(a, offset)
		rows[i] = k.Spread(n, west, k.Load(a, offset), east)
	}
	return rows
}

// sharesSums reports whether a first kernel sums each row of a chunk, so that
// the step need not do so three times.
func (l *layout) sharesSums(n life.Neighborhood) bool {
	return n == life.Neighborhood{} && l.chunkRows >= 8
}

// sumKernel writes the sums of each cell and those beside it.
func (l *layout) sumKernel() *vector.Kernel {
	k := vector.NewKernel()
	sum := func(from, to vector.Array) {
		row := l.rows(k, from, life.Neighborhood{})[1]
		k.Store(to, row[0])
		k.Store(to+1, row[1])
	}
	if sum(oldCells, cellSums); l.TwoColors {
		sum(oldColors, colorSums)
	}
	return k
}

// stepRows is rows, from sumKernel's arrays if they are in use. Those start a
// row early.
func (l *layout) stepRows(k *vector.Kernel, a, sums vector.Array, n life.Neighborhood) (rows [3]circuit.Row) {
	if !l.sharesSums(n) {
		return l.rows(k, a, n)
	}
	for i := range rows {
		rows[i] = circuit.Row{k.Load(sums, i*l.stride), k.Load(sums+1, i*l.stride), k.Load(a, (i-1)*l.stride)}
	}
	return rows
}

// chances is how a kernel knows its groups' thresholds.
type chances interface {
	// sort returns the cells of the groups that surely live, and those left to chance.
	sort(k *vector.Kernel, groups []circuit.Wire) (sure, open circuit.Wire)
	// compare is circuit.Compare.
	compare(k *vector.Kernel, groups []circuit.Wire, j int, random [4]circuit.Wire, open circuit.Wire) (_, _ circuit.Wire)
}

// builtIn are thresholds that become part of the code.
type builtIn []uint32

func (builtIn) sort(k *vector.Kernel, groups []circuit.Wire) (sure, open circuit.Wire) {
	return circuit.Zero, k.Or(groups...)
}

func (b builtIn) compare(
	k *vector.Kernel, groups []circuit.Wire, j int, random [4]circuit.Wire, open circuit.Wire,
) (_, _ circuit.Wire) {
	return k.Compare(groups, b, j, random, open)
}

func (l *layout) stepKernel(structure circuit.Structure, c chances) *vector.Kernel {
	k := vector.NewKernel()
	cells := l.stepRows(k, oldCells, cellSums, structure.Neighborhood)
	sure, groups := k.Decide(structure, cells)
	alsoSure, open := c.sort(k, groups)
	sure = k.Or(sure, alsoSure)
	out := output{Kernel: k, twoColors: l.TwoColors}
	if l.TwoColors {
		colors := l.stepRows(k, oldColors, colorSums, structure.Neighborhood)
		alive := cells[1][2]
		o, tie := k.Vote(structure, cells, colors)
		out.color = k.Mux(alive, colors[1][2], o)
		if tie = k.Gate(circuit.A&circuit.B&^circuit.C, tie, k.Or(sure, open), alive); tie != circuit.Zero {
			out.store(sure)
			k.ExitUnless(k.Or(tie, open))
			out.color = k.Mux(tie, k.Random(life.StreamTieColor, 0, tie)[0], out.color)
		}
	}
	out.draw(life.StreamStep, sure, open, groups, c)
	return k
}

func (l *layout) fillKernel(density life.Prob, c chances) *vector.Kernel {
	k := vector.NewKernel()
	out := output{Kernel: k, twoColors: l.TwoColors}
	if l.TwoColors {
		out.color = k.Random(life.StreamFillColor, 0, circuit.One)[0]
	}
	if t := density.Threshold(); uint32(t) == 0 {
		out.store(circuit.Wire(t >> 32))
	} else {
		all := []circuit.Wire{circuit.One}
		sure, open := c.sort(k, all)
		out.draw(life.StreamFill, sure, open, all, c)
	}
	return k
}

// output writes new cells, and the color that they have if they are alive.
type output struct {
	*vector.Kernel
	twoColors bool
	color     circuit.Wire
}

func (o output) store(alive circuit.Wire) {
	o.Store(newCells, alive)
	if o.twoColors {
		o.Store(newColors, o.And(alive, o.color))
	}
}

// draw settles the groups' cells four random bits at a time, and stops as soon
// as a whole vector is settled.
func (o output) draw(stream life.Stream, alive, open circuit.Wire, groups []circuit.Wire, c chances) {
	o.store(alive)
	for j := 0; open != circuit.Zero; j++ {
		o.ExitUnless(open)
		var below circuit.Wire
		below, open = c.compare(o.Kernel, groups, j, o.Random(stream, j, open), open)
		alive = o.Or(alive, below)
		o.store(alive)
	}
}

// ageKernel adds one to the survivors' ages, up to 255, and zeroes the others.
func ageKernel() *vector.Kernel {
	k := vector.NewKernel()
	var digits [planes.AgeBits]circuit.Wire
	oldest := circuit.One
	for i := range digits {
		digits[i] = k.Load(firstAge+vector.Array(i), 0)
		oldest = k.And(oldest, digits[i])
	}
	survived, carry := k.And(k.Load(oldCells, 0), k.Load(newCells, 0)), k.Not(oldest)
	for i, digit := range digits {
		k.Store(firstAge+vector.Array(i), k.Gate((circuit.A^circuit.B)&circuit.C, digit, carry, survived))
		carry = k.And(carry, digit)
	}
	return k
}

// countKernel writes the four bits of the neighbor count.
func (l *layout) countKernel(n life.Neighborhood) *vector.Kernel {
	k := vector.NewKernel()
	for i, digit := range k.CountBits(n, l.rows(k, oldCells, n)) {
		k.Store(firstCount+vector.Array(i), digit)
	}
	return k
}
