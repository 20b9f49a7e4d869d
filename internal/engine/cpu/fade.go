package cpu

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
)

// No cell looks at a neighbor's fading, so those planes need no second buffer and no ghosts. A step
// leaves its hits in the new cells, and while they are in the cache a second kernel moves the
// fading cells on in place, and leaves only the live ones.

// fadingAt returns the fading cells of the row so many below the present one.
func (l *layout) fadingAt(k *vector.Kernel, below int) circuit.Wire {
	if l.Fading == 0 {
		return circuit.Zero
	}
	return k.Load(fadingCells, below*l.stride)
}

// fadeKernel follows a step of so many rows. For tiles it keeps to the cells that fadedCells marks.
func (l *layout) fadeKernel(rows int, tiles bool) *vector.Kernel {
	k := vector.NewKernel()
	own := circuit.One
	if tiles {
		own = k.Load(fadedCells, 0)
	}
	for y := range rows {
		at := y * l.stride
		alive := k.And(own, k.Load(oldCells, at))
		now := circuit.Cell{Alive: alive, Fading: k.Load(fadedPlane, at)}
		for i := range planes.PhaseBits(l.Fading) {
			now.Phase = append(now.Phase, k.Load(firstPhase+vector.Array(i), at))
		}
		hit := k.Load(newCells, at)
		next := k.Fade(l.Fading, now, k.And(own, hit))
		k.StoreAt(newCells, at, k.Mux(own, next.Alive, hit))
		k.StoreAt(fadedPlane, at, next.Fading)
		for i, digit := range next.Phase {
			k.StoreAt(firstPhase+vector.Array(i), at, digit)
		}
		k.Flush()
	}
	return k
}

// fade runs a fadeKernel over a piece.
func (e *Engine) fade(w *worker, k kind, at piece) {
	f, x, y := &w.fades, at.x, at.y
	f.Arrays[oldCells], f.Arrays[newCells] = e.span(at.now.cells, x, y), e.span(at.old.cells, x, y)
	f.Arrays[fadedPlane] = e.span(e.fading, x, y)
	for i, p := range e.phase {
		f.Arrays[firstPhase+vector.Array(i)] = e.span(p, x, y)
	}
	e.pass.programs[k].Run(f, at.length)
}

// fadeRun follows a run's step.
func (e *Engine) fadeRun(w *worker, r *run) {
	if slices.Max(r.changes[:r.count]) == 0 {
		return
	}
	t, k := e.tiles, fadeTile
	if r.row == t.down-1 {
		k = fadeLastTile
	}
	w.fades.Arrays[fadedCells] = vector.Span{Bytes: t.ownCells, Start: r.column * e.tileBytes}
	e.fade(w, k, piece{buffers: &e.buffers, x: t.start(r.column), y: r.row * tileRows, length: r.count * e.tileBytes})
}
