// Package predecessor finds the positions whose next generation is a given one.
package predecessor

import (
	"context"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/game"
)

// shapes counts the one-color predecessors of a target, rank by rank. A rank of
// the next generation depends on three ranks only, even with reflection, so the
// ways to finish a board depend only on its last two ranks.
type shapes struct {
	ctx    context.Context
	target game.Set
	edge   game.Edge
	most   int
	ways   [8]map[uint16][]uint64
}

func newShapes(ctx context.Context, target game.Set, edge game.Edge, most int) *shapes {
	s := &shapes{ctx: ctx, target: target, edge: edge, most: most}
	for rank := range s.ways {
		s.ways[rank] = map[uint16][]uint64{}
	}
	return s
}

// fits reports whether these three ranks give the target's middle one.
func (s *shapes) fits(rank int, below, row, above uint8) bool {
	board := (game.Set(row)|game.Set(above)<<8)<<(8*rank) | game.Set(below)<<(8*rank)>>8
	return uint8((s.edge.Next(game.Position{Counters: board}).Counters^s.target)>>(8*rank)) == 0
}

// finish returns the number of ways to fill the ranks above this one, by their
// counters. Weights past the end of the result have no way.
func (s *shapes) finish(rank int, below, row uint8) (ways []uint64) {
	key := uint16(below)<<8 | uint16(row)
	if known, ok := s.ways[rank][key]; ok || s.ctx.Err() != nil {
		return known
	}
	switch room := s.most - bits.OnesCount16(key); {
	case rank < 7:
		ways = s.sum(room, func(above uint8) []uint64 {
			if !s.fits(rank, below, row, above) {
				return nil
			}
			return s.finish(rank+1, row, above)
		})
	case s.fits(rank, below, row, 0):
		ways = []uint64{1}
	}
	s.ways[rank][key] = ways
	return ways
}

// sum adds up the ways that follow each choice of a rank, up to room counters.
func (s *shapes) sum(room int, following func(row uint8) []uint64) (ways []uint64) {
	for row := range 256 {
		weight := bits.OnesCount(uint(row))
		if weight > room {
			continue
		}
		rest := following(uint8(row))
		rest = rest[:min(len(rest), room-weight+1)]
		for len(rest) > 0 && len(ways) < weight+len(rest) {
			ways = append(ways, 0)
		}
		for i, n := range rest {
			ways[weight+i] += n
		}
	}
	return ways
}

// count returns the number of predecessors of each weight up to the most.
func (s *shapes) count() []uint64 {
	counts := make([]uint64, s.most+1)
	copy(counts, s.sum(s.most, func(row uint8) []uint64 { return s.finish(0, 0, row) }))
	return counts
}

// each yields the predecessors of exactly that weight. It meets no dead end.
func (s *shapes) each(weight int, yield func(game.Set) bool) {
	var fill func(rank, left int, board game.Set, twoBelow, below uint8) bool
	fill = func(rank, left int, board game.Set, twoBelow, below uint8) bool {
		if rank == 8 {
			return yield(board)
		}
		for choice := range 256 {
			row := uint8(choice)
			rest := left - bits.OnesCount8(row)
			if rest < 0 || rank > 0 && !s.fits(rank-1, twoBelow, below, row) {
				continue
			}
			ways := s.finish(rank, below, row)
			if rest < len(ways) && ways[rest] > 0 && !fill(rank+1, rest, board|game.Set(row)<<(8*rank), below, row) {
				return false
			}
		}
		return true
	}
	fill(0, weight, 0, 0, 0)
}
