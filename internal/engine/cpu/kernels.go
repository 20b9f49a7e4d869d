package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// The arrays of the kernels. Ages, counts and fading reuse the places of the colors.
const (
	oldCells = vector.FirstFree + iota
	newCells
	oldColors
	newColors
	sums     // a line for each bit of the sums of cells, and then of colors
	lines    // a queue's, or a probe's findings
	ownCells // marks the bits that a probe may change
	laneThresholds
	rowThresholds
	columnTerms
	firstAge    = oldColors
	firstCount  = oldColors
	firstPhase  = oldColors
	fadingCells = oldColors // in a step
	// Ages take eight arrays, so a kernel that adds to them has these where others have coordinates.
	agedCells = vector.Columns
	agedSteps = vector.Rows
	streaks   = vector.Columns
	// So may phases.
	fadedCells = vector.Columns
	fadedPlane = vector.Rows
)

// row returns what the row so many below the present one tells its neighbors.
func (l *layout) row(k *vector.Kernel, a vector.Array, summed bool, below int) circuit.Row {
	west, east := k.Sides(a, below*l.stride)
	return k.Spread(summed, west, k.Load(a, below*l.stride), east)
}

func (l *layout) rows(k *vector.Kernel, a vector.Array, summed bool) [3]circuit.Row {
	return [3]circuit.Row{l.row(k, a, summed, -1), l.row(k, a, summed, 0), l.row(k, a, summed, 1)}
}

// sharesSums reports whether a first kernel sums each row of a chunk, so that
// the step need not do so three times.
func (l *layout) sharesSums(summed bool) bool { return summed && l.chunkRows >= 8 }

// sumLine returns where a line of the sums starts. Lines are an odd number of
// cache lines long, as planes are.
func (l *layout) sumLine(line int) int {
	return line * ((roundUp((l.chunkRows+2)*l.stride, vector.Granule) + 2*vector.Granule) | vector.Granule)
}

func firstSumLine(a vector.Array) int {
	if a == oldColors {
		return 2
	}
	return 0
}

// sumKernel writes the sums of each cell and those beside it.
func (l *layout) sumKernel() *vector.Kernel {
	k := vector.NewKernel()
	sum := func(a vector.Array) {
		row := l.row(k, a, true, 0)
		k.StoreAt(sums, l.sumLine(firstSumLine(a)), row[0])
		k.StoreAt(sums, l.sumLine(firstSumLine(a)+1), row[1])
	}
	sum(oldCells)
	if l.TwoColors {
		sum(oldColors)
	}
	return k
}

// chunkRowsOf is rows, from sumKernel's lines if they are in use. Those start a row early.
func (l *layout) chunkRowsOf(k *vector.Kernel, a vector.Array, summed bool) (rows [3]circuit.Row) {
	if !l.sharesSums(summed) {
		return l.rows(k, a, summed)
	}
	ones, twos := l.sumLine(firstSumLine(a)), l.sumLine(firstSumLine(a)+1)
	for i := range rows {
		rows[i] = circuit.Row{k.Load(sums, ones+i*l.stride), k.Load(sums, twos+i*l.stride), k.Load(a, (i-1)*l.stride)}
	}
	return rows
}

// chances is how a kernel knows its groups' thresholds.
type chances interface {
	// sort returns the cells of the groups that surely live, and those left to chance.
	sort(k *vector.Kernel, groups []circuit.Wire) (sure, open circuit.Wire)
	// compare is circuit.Compare.
	compare(k *vector.Kernel, groups []circuit.Wire, j int, random [4]circuit.Wire, open circuit.Wire) (_, _ circuit.Wire)
	// ofWords returns the thresholds that differ from word to word, which must go into
	// a queue with their words.
	ofWords(k *vector.Kernel) []circuit.Wire
	// queued returns the chances of a queue's words, which has those at these offsets.
	queued(offset func(i int) int) chances
}

// builtIn are thresholds that become part of the code.
type builtIn []uint32

func (builtIn) sort(k *vector.Kernel, groups []circuit.Wire) (sure, open circuit.Wire) {
	return circuit.Zero, k.Or(groups...)
}

func (b builtIn) compare(
	k *vector.Kernel, groups []circuit.Wire, j int, random [4]circuit.Wire, open circuit.Wire,
) (_, _ circuit.Wire) {
	if len(b) == 2 && (b[0]^b[1])>>(28-4*j)&15 == 15 {
		return k.CompareOpposites(groups[1], b[0], b[1], j, random, open)
	}
	return k.Compare(groups, b, j, random, open)
}

func (builtIn) ofWords(*vector.Kernel) []circuit.Wire { return nil }

func (b builtIn) queued(func(int) int) chances { return b }

// law is a rule as kernels are built from it.
type law struct {
	rule.Structure
	chances
	blocks int // of random bits, at most
}

// decision is what a step does to some cells before any number is drawn.
type decision struct {
	sure, open circuit.Wire // alive for certain (with fading, a hit), and left to chance
	groups     []circuit.Wire
	color, tie circuit.Wire // of those that will be alive, unless it is tied
}

// decide takes the rows around the cells. It ignores colors in a world without.
func (l *layout) decide(k *vector.Kernel, r law, cells, colors [3]circuit.Row, fading circuit.Wire) (d decision) {
	d.sure, d.groups = k.Decide(r.Structure, cells)
	d.sure, d.groups = k.WithFading(r.Fates[life.Fading], fading, d.sure, d.groups)
	alsoSure, open := r.sort(k, d.groups)
	d.sure, d.open = k.Or(d.sure, alsoSure), open
	if l.TwoColors {
		alive := cells[1][2]
		o, tie := k.Vote(r.Structure, cells, colors)
		d.color = k.Mux(alive, colors[1][2], o)
		d.tie = k.Gate(circuit.A&circuit.B&^circuit.C, tie, k.Or(d.sure, open), alive)
	}
	return d
}

// rowsFunc is rows or chunkRowsOf.
type rowsFunc func(*vector.Kernel, vector.Array, bool) [3]circuit.Row

// beginStep decides, and draws for ties. Before it may exit, it calls first.
func (l *layout) beginStep(r law, rows rowsFunc, first func(k *vector.Kernel, d decision)) (output, decision) {
	k := vector.NewKernel()
	cells := rows(k, oldCells, r.Summed())
	var colors [3]circuit.Row
	if l.TwoColors {
		colors = rows(k, oldColors, r.Summed())
	}
	d := l.decide(k, r, cells, colors, l.fadingAt(k, 0))
	out := output{Kernel: k, twoColors: l.TwoColors, color: d.color}
	if d.tie != circuit.Zero {
		out.store(d.sure)
		first(k, d)
		k.ExitUnless(k.Or(d.tie, d.open))
		out.color = k.Mux(d.tie, k.Random(life.StreamTieColor, 0, d.tie)[0], out.color)
	}
	return out, d
}

// stepKernel takes a whole step, with all its draws.
func (l *layout) stepKernel(r law, rows rowsFunc) *vector.Kernel {
	out, d := l.beginStep(r, rows, func(*vector.Kernel, decision) {})
	out.draw(life.StreamStep, d.sure, d.open, d.groups, r.chances)
	return out.Kernel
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

// countKernel writes the four bits of the neighbor count.
func (l *layout) countKernel(n life.Neighborhood) *vector.Kernel {
	k := vector.NewKernel()
	for i, digit := range k.CountBits(n, l.rows(k, oldCells, n == life.Neighborhood{})) {
		k.Store(firstCount+vector.Array(i), digit)
	}
	return k
}
