package cpu

import (
	"math/bits"
	"slices"
)

// tileSet is a set of tiles, by number, whose cost follows its members and not the world.
type tileSet struct {
	words   []uint64
	summary []uint64 // a bit for each word that is not 0
}

func newTileSet(tiles int) tileSet {
	return tileSet{make([]uint64, tiles/64+1), make([]uint64, tiles/4096+1)}
}

func (s *tileSet) add(tile int) {
	s.words[tile>>6] |= 1 << (tile & 63)
	s.summary[tile>>12] |= 1 << (tile >> 6 & 63)
}

func (s *tileSet) has(tile int) bool { return s.words[tile>>6]>>(tile&63)&1 != 0 }

// addFirst adds the tiles below a number.
func (s *tileSet) addFirst(tiles int) {
	for tile := 0; tile < tiles; tile += 64 {
		s.add(tile)
		s.words[tile>>6] = ^uint64(0) >> max(0, tile+64-tiles)
	}
}

func (s *tileSet) empty() bool { return slices.Max(s.summary) == 0 }

// all yields the members in order.
func (s *tileSet) all(yield func(tile int) bool) {
	for i, summary := range s.summary {
		for ; summary != 0; summary &= summary - 1 {
			at := i<<6 + bits.TrailingZeros64(summary)
			for word := s.words[at]; word != 0; word &= word - 1 {
				if !yield(at<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s *tileSet) count() (n int) {
	s.eachWord(func(word *uint64) { n += bits.OnesCount64(*word) })
	return n
}

func (s *tileSet) clear() {
	s.eachWord(func(word *uint64) { *word = 0 })
	clear(s.summary)
}

func (s *tileSet) eachWord(visit func(word *uint64)) {
	for i, summary := range s.summary {
		for ; summary != 0; summary &= summary - 1 {
			visit(&s.words[i<<6+bits.TrailingZeros64(summary)])
		}
	}
}
