package measure

import (
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/engine/batch"
)

// IslandSizes describes the islands: patches of frozen cells, joined by their
// sides, that hold both live and empty cells.
type IslandSizes struct {
	Count         float64
	Cover         float64 // the share of all cells that lie in one
	Mean, Largest float64 // in cells; 0 if there is no island
}

// countIslands empties frozen.
func countIslands(s *batch.Survey, frozen, alive Bitmap, wraps bool) {
	f := flood{frozen: frozen, alive: alive, wraps: wraps}
	for i := range frozen.words {
		for frozen.words[i] != 0 {
			size, live := f.take(image.Pt(i%frozen.stride*64+bits.TrailingZeros64(frozen.words[i]), i/frozen.stride))
			if size >= batch.SmallestIsland && live > 0 && live < size {
				s.Islands++
				s.IslandCells += uint64(size)
				s.Largest = max(s.Largest, uint64(size))
			}
		}
	}
}

type flood struct {
	frozen, alive Bitmap
	wraps         bool
	front, next   []image.Point
}

// take removes the patch around a frozen cell, and counts its cells.
func (f *flood) take(from image.Point) (size, live int) {
	for f.reach(from.X, from.Y); len(f.next) > 0; {
		f.front, f.next = f.next, f.front[:0]
		for _, p := range f.front {
			size++
			if f.alive.At(p.X, p.Y) {
				live++
			}
			f.reach(p.X-1, p.Y)
			f.reach(p.X+1, p.Y)
			f.reach(p.X, p.Y-1)
			f.reach(p.X, p.Y+1)
		}
	}
	return size, live
}

func (f *flood) reach(x, y int) {
	if w, h := f.frozen.width, f.frozen.height; x < 0 || x >= w || y < 0 || y >= h {
		if !f.wraps {
			return
		}
		x, y = (x+w)%w, (y+h)%h
	}
	if f.frozen.At(x, y) {
		f.frozen.unset(x, y)
		f.next = append(f.next, image.Pt(x, y))
	}
}
