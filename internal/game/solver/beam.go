package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/lifeplus/lifeplus/internal/game"
)

const (
	narrowestBeam = 128
	widestBeam    = 32_768
	// longestBeam bounds the memory of the lines that a beam holds on to.
	longestBeam = 100
)

// Promise guesses how near a position is to a heavy standard: counters speak for
// it, and squares that will differ in two generations against.
func Promise(shape game.Set) int { return shape.Count() - (shape ^ shape.Next().Next()).Count() }

// beam follows only the most promising positions of each turn.
func (s *search) beam(ctx context.Context, depth, width int) {
	type candidate struct {
		node
		promise int
	}
	var candidates []candidate
	var moves []game.Move
	layer := []*node{&s.root}
	turns := min(depth, longestBeam)
	for turn := range turns {
		seen := map[game.Set]bool{}
		candidates = candidates[:0]
		for _, n := range layer {
			if ctx.Err() != nil {
				return
			}
			moves = s.rules.AppendMoves(moves[:0], n.position, 0)
			for _, m := range moves {
				// One coloring of each shape keeps the beam varied.
				if next := s.after(n, m); m.Cost() == 1 && s.judge(&next, &s.best) && !seen[next.position.Counters] {
					seen[next.position.Counters] = true
					candidates = append(candidates, candidate{next, Promise(next.position.Counters)})
				}
			}
		}
		slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
		layer = layer[:0]
		for _, c := range candidates[:min(width, len(candidates))] {
			layer = append(layer, &c.node)
		}
		s.report(depth, float64(turn+1)/float64(turns))
	}
}
