// Package game holds the rules of Chess Evolution, Shcheglov's game of Life on
// a chessboard: between generations a player adds or removes a counter, to steer
// the pattern to a stable standard of the greatest weight in the fewest moves.
package game

import (
	"iter"
	"math/bits"
	"strings"
)

// Square is a square of the board: a1 is 0, b1 is 1 and h8 is 63.
type Square uint8

// SquareAt returns the square on a file and a rank, each from 0 to 7.
func SquareAt(file, rank int) Square { return Square(8*rank + file) }

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s % 8) }

// Rank returns 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return int(s / 8) }

// Set returns the set that holds only this square.
func (s Square) Set() Set { return 1 << s }

func (s Square) String() string { return string([]byte{'a' + byte(s%8), '1' + byte(s/8)}) }

// Set is a set of squares, one bit for each.
type Set uint64

const (
	fileA Set = 0x0101010101010101
	fileH     = fileA << 7
	rank1 Set = 0xff
	rank8     = rank1 << 56
)

// Has reports whether the square is in the set.
func (s Set) Has(square Square) bool { return s>>square&1 != 0 }

// Count returns the number of squares.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square. The set must not be empty.
func (s Set) First() Square { return Square(bits.TrailingZeros64(uint64(s))) }

// Squares yields the squares from a1 to h8, rank by rank.
func (s Set) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Grow returns the squares and all their neighbors.
func (s Set) Grow() Set {
	s |= s.east() | s.west()
	return s | s<<8 | s>>8
}

func (s Set) east() Set { return s << 1 &^ fileA }
func (s Set) west() Set { return s >> 1 &^ fileH }

// Color is a counter's color. In a game of one color all counters are X.
type Color uint8

// The colors.
const (
	Unnamed Color = iota // left open in a move, or nobody's
	X
	O
)

// Other returns O for X and X for O.
func (c Color) Other() Color { return X + O - c }

func (c Color) String() string { return [...]string{"", "x", "o"}[c] }

// Position is the counters on the board.
type Position struct {
	Counters Set
	O        Set // those of them that are o
}

// At returns the color of the counter on a square, or Unnamed if it is empty.
func (p Position) At(s Square) Color { return Color(p.Counters>>s&1 + p.O>>s&1) }

// With returns the position with a counter of that color on the square, or with
// none for Unnamed.
func (p Position) With(s Square, c Color) Position {
	p.Counters, p.O = p.Counters&^s.Set(), p.O&^s.Set()
	if c != Unnamed {
		p.Counters |= s.Set()
	}
	if c == O {
		p.O |= s.Set()
	}
	return p
}

// Count returns the number of counters of one color.
func (p Position) Count(c Color) int {
	if c == O {
		return p.O.Count()
	}
	return (p.Counters &^ p.O).Count()
}

// Lead returns how many more counters x has than o.
func (p Position) Lead() int { return p.Count(X) - p.Count(O) }

// HasBothColors reports whether there is an x and an o.
func (p Position) HasBothColors() bool { return p.O != 0 && p.O != p.Counters }

// Text lists the counters file by file, as "oc5 xd3" or, without colors, "c5 d3".
func (p Position) Text(twoColors bool) string {
	var words []string
	for i := range 64 {
		switch s := SquareAt(i/8, i%8); {
		case !p.Counters.Has(s):
		case twoColors:
			words = append(words, p.At(s).String()+s.String())
		default:
			words = append(words, s.String())
		}
	}
	return strings.Join(words, " ")
}

// Diagram draws the board in text, with coordinates.
func (p Position) Diagram() string {
	var b strings.Builder
	for rank := 7; rank >= 0; rank-- {
		b.WriteByte('1' + byte(rank))
		for file := range 8 {
			b.WriteString([...]string{" .", " x", " o"}[p.At(SquareAt(file, rank))])
		}
		b.WriteByte('\n')
	}
	return b.String() + "  a b c d e f g h\n"
}
