package cpu

import (
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/life"
)

// A step can take less time than cores need to meet, and a large world does not fit any cache. So a sweep takes
// each strip of rows through several steps at once. It can, if it draws back from the strip's ends by a slope at each
// step, since it lacks the neighbors there. A second round fills in the wedges that are left at the seams:
//
//	step 3    ...###.......###...
//	step 2    ..#####.....#####..     # the first round
//	step 1    .#######...#######.     . the second
//
// No cell is stepped twice, and the two buffers are enough: what a wedge needs is what the strips have left behind.
type sweep struct {
	*Engine
	chunk      int // the most bytes of a piece
	draws      bool
	thresholds *thresholds
	work       func(*worker, piece) // writes a piece's new cells

	noise life.Noise // of the first step
	both  [2]buffers // in even steps and in odd ones
}

// piece is whole granules of one step. It starts at byte x of row y, and may end anywhere.
type piece struct {
	*buffers
	step         uint64 // counted from the sweep's start
	x, y, length int
}

const (
	mostDepth      = 32        // steps of a round
	cacheBytes     = 256 << 10 // that one core surely has to itself
	effortOfChance = 4         // in steps without chance
)

// take sweeps the world so many times. The caller must then swap the buffers as often.
func (s *sweep) take(steps uint64) {
	s.noise, s.both = s.State().Noise(life.StreamStep), [2]buffers{s.buffers, {s.old, s.now}}
	tasks, end := s.workers.tasks, s.endOf(s.Height)
	work := float64(steps) * float64(end)
	if s.draws {
		work *= effortOfChance
	}
	crew, depth := s.workers.crew(work), s.depth()
	if depth == 0 || crew == 1 && (steps == 1 || end*s.planeCount() <= cacheBytes) {
		for step := range steps {
			s.run(&s.workers.each[0], step, 0, end)
			s.both[step%2].old.each(s.setGhostRows)
		}
		return
	}
	var first uint64
	atSeams := false
	s.workers.run(crew, func(w *worker, i int) {
		last := min(steps, first+depth)
		if atSeams {
			s.wedge(w, first, last, s.endOf(tasks[i].top))
		} else {
			s.strip(w, first, last, s.endOf(tasks[i].top), s.endOf(tasks[i].bottom))
		}
	}, func() bool {
		if atSeams = !atSeams; !atSeams {
			first += depth
		}
		return first < steps
	})
}

// depth returns the steps of a round: wedges must not meet, and a strip's moving front should stay in the cache.
func (s *sweep) depth() uint64 {
	const leastCached = 8
	slope := s.slope()
	cached := max(leastCached, cacheBytes/(slope*s.planeCount()))
	return uint64(max(0, min(mostDepth, cached, s.workers.shortest*s.stride/(2*slope)-1)))
}

// strip takes a chunk through all the steps while it is in the cache, and then the next.
func (s *sweep) strip(w *worker, first, last uint64, from, to int) {
	slope, window := s.slope(), s.chunk
	if s.draws { // which take far longer than the cache does, and begin anew with each generation
		window *= 16
	}
	for back := from + slope; back < to-slope; back += window {
		front := min(back+window, to-slope)
		for step, behind := first, 0; step < last; step, behind = step+1, behind+slope {
			s.run(w, step, max(from+slope+behind, back-behind), front-behind)
		}
	}
}

// wedge steps what the strips have left at a seam. The seam at 0 is the world's top and bottom edge.
func (s *sweep) wedge(w *worker, first, last uint64, seam int) {
	slope, end := s.slope(), s.endOf(s.Height)
	for step, reach := first, slope; step < last; step, reach = step+1, reach+slope {
		s.run(w, step, max(0, seam-reach), seam+reach)
		if seam == 0 {
			s.run(w, step, end-reach, end)
			s.both[step%2].old.each(s.setGhostRows)
		}
	}
}

// run takes a step in some bytes. A row that they cut gets its ghosts again when the rest of it is stepped.
func (s *sweep) run(w *worker, step uint64, from, to int) {
	f, p := &w.cells, piece{buffers: &s.both[step%2], step: step}
	f.Noise = s.noise
	f.Noise.Generation += step
	for ; from < to; from += p.length {
		p.x, p.y, p.length = from%s.stride, from/s.stride, min(s.chunk, to-from)
		if s.thresholds != nil {
			if rows := s.thresholds.place(f, p.x, p.y); p.y+rows < s.Height {
				p.length = min(p.length, rows*s.stride-p.x)
			}
		}
		s.place(f, p.buffers, p.x, p.y)
		s.work(w, p)
		bottom := min(s.Height, (from+p.length)/s.stride+1)
		if s.setSides(p.old.cells, p.y, bottom); s.TwoColors {
			s.setSides(p.old.colors, p.y, bottom)
		}
	}
}

// place points a frame at byte x of row y, in both buffers.
func (e *Engine) place(f *vector.Frame, b *buffers, x, y int) {
	e.placeOld(f, b, x, y)
	f.Arrays[newCells] = e.span(b.old.cells, x, y)
	if e.TwoColors {
		f.Arrays[newColors] = e.span(b.old.colors, x, y)
	}
	if e.Fading > 0 {
		f.Arrays[fadingCells] = e.span(e.fading, x, y)
	}
	f.Arrays[vector.Columns].Start, f.Arrays[vector.Rows].Start, f.FirstRow = x, x, y
}

func (e *Engine) placeOld(f *vector.Frame, b *buffers, x, y int) {
	f.Arrays[oldCells] = e.span(b.now.cells, x, y)
	if e.TwoColors {
		f.Arrays[oldColors] = e.span(b.now.colors, x, y)
	}
}
