package cpu

import (
	"image"
	"sync"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// Ages stand still while a tile sleeps, and catch up when it wakes or is read. A
// cell that is alive in both buffers has survived all those steps, and any other
// that is alive has just been born.

const oldest = 1<<planes.AgeBits - 1

// stepMasks has, for each number of steps, a granule for each of its bits.
var stepMasks = sync.OnceValue(func() []byte {
	masks := vector.Aligned((oldest + 1) * planes.AgeBits * vector.Granule)
	for i := range len(masks) / vector.Granule {
		setMask(masks[i*vector.Granule:][:vector.Granule], i/planes.AgeBits>>(i%planes.AgeBits)&1 != 0)
	}
	return masks
})

// olderKernel adds a number of steps to the survivors' ages in so many rows, up to
// the oldest, and zeroes the others.
func (l *layout) olderKernel(rows int) *vector.Kernel {
	k := vector.NewKernel()
	k.Repeat(agedSteps, 4)
	own := k.Load(agedCells, 0)
	for y := range rows {
		at := y * l.stride
		var before, after [planes.AgeBits]circuit.Wire
		carry := circuit.Zero
		for i := range before {
			step := k.Load(agedSteps, i*vector.Granule)
			before[i] = k.Load(firstAge+vector.Array(i), at)
			after[i] = k.Gate(circuit.Parity, before[i], step, carry)
			carry = k.Gate(circuit.Majority, before[i], step, carry)
		}
		survived := k.And(k.Load(oldCells, at), k.Load(newCells, at))
		for i := range after {
			age := k.Gate((circuit.A|circuit.B)&circuit.C, after[i], carry, survived)
			k.StoreAt(firstAge+vector.Array(i), at, k.Mux(own, age, before[i]))
		}
		k.Flush()
	}
	return k
}

// growOlder runs an olderKernel from byte x of row y on. own marks the cells.
func (e *Engine) growOlder(w *worker, k kind, x, y int, own []byte, steps uint64) {
	f := &w.ages
	e.placeAges(f, &e.buffers, x, y)
	f.Arrays[agedCells] = vector.Span{Bytes: own}
	f.Arrays[agedSteps] = vector.Span{Bytes: stepMasks(), Start: int(min(steps, oldest)) * planes.AgeBits * vector.Granule}
	e.pass.programs[k].Run(f, len(own))
}

func (e *Engine) ageTiles(w *worker, column, row, count int, steps uint64) {
	t, k := e.tiles, olderTile
	if row == t.down-1 {
		k = olderLastTile
	}
	e.growOlder(w, k, t.start(column), row*tileRows, t.ownCells[column*e.tileBytes:][:count*e.tileBytes], steps)
}

// ageRun follows a run's step. Where nothing has ever lived it leaves the memory alone.
func (e *Engine) ageRun(w *worker, r *run) {
	t, first := e.tiles, r.row*e.tiles.across+r.column
	lived := false
	for i := range r.count {
		lived = lived || t.used.has(first+i)
		t.each[first+i].awakeAt, t.each[first+i].agedAt = e.steps+1, e.steps+1
	}
	if lived {
		e.ageTiles(w, r.column, r.row, r.count, 1)
	}
}

func (e *Engine) catchUpRun(w *worker, r *run) {
	for i := range r.count {
		e.catchUpTile(w, r.row*e.tiles.across+r.column+i)
	}
}

func (e *Engine) catchUpTile(w *worker, number int) {
	t := e.tiles
	tile := &t.each[number]
	final := tile.agedAt >= tile.awakeAt+oldest
	if tile.agedAt != e.steps && !final && t.used.has(number) {
		e.ageTiles(w, number%t.across, number/t.across, 1, e.steps-tile.agedAt)
	}
	tile.agedAt = e.steps
}

// catchUp makes the ages in an area right.
func (e *Engine) catchUp(area image.Rectangle) error {
	if !e.tiled || !e.Ages {
		return nil
	}
	if err := e.need(olderTile, olderLastTile); err != nil {
		return err
	}
	for tile := range e.tiles.within(area.Intersect(e.tiles.extent)) {
		if e.tiles.used.has(tile) {
			e.catchUpTile(&e.workers.each[0], tile)
		}
	}
	return nil
}
