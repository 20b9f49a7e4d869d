package game

import (
	"fmt"
	"strings"
)

// Edge says what becomes of a counter born just off the board.
type Edge uint8

// The edges.
const (
	Dead    Edge = iota // it is lost
	Reflect             // it lands two squares inward, if that square stays empty
)

// ParseEdge reads "dead" or "reflect".
func ParseEdge(text string) (Edge, error) {
	for _, e := range []Edge{Dead, Reflect} {
		if strings.EqualFold(strings.TrimSpace(text), e.String()) {
			return e, nil
		}
	}
	return Dead, fmt.Errorf("unknown edge %.40q: use dead or reflect", text)
}

func (e Edge) String() string { return [...]string{"dead", "reflect"}[e] }

// Next returns the next generation by Conway's rule.
func (e Edge) Next(p Position) Position {
	next := Position{Counters: p.Counters.Next()}
	if p.O != 0 {
		// A newborn has three parents, so two or three o's are a majority.
		_, twoOrThree := p.O.neighbors()
		next.O = next.Counters & (p.O | twoOrThree&^p.Counters)
	}
	if e == Reflect {
		return land(next, reflected(p))
	}
	return next
}

// Next returns the next generation of a shape with dead edges.
func (s Set) Next() Set {
	odd, twoOrThree := s.neighbors()
	return twoOrThree & (odd | s)
}

// NextReflected returns the next generation of a shape with reflection. It is
// sure for every coloring unless two counters land on one square.
func (s Set) NextReflected() (next Set, sure bool) {
	alongRank, alongFile := s.middles()
	fromRanks, fromFiles := inward(alongRank, 0), inward(0, alongFile)
	return s.Next() | fromRanks | fromFiles, fromRanks&fromFiles == 0
}

// middles returns the middle squares of each three in a line.
func (s Set) middles() (alongRank, alongFile Set) {
	return s & s.east() & s.west(), s & (s << 8) & (s >> 8)
}

// neighbors returns the squares with an odd number of neighbors in the set, and
// those with two or three.
func (s Set) neighbors() (odd, twoOrThree Set) {
	east, west := s.east(), s.west()
	sideOnes, sideTwos := east^west, east&west
	rowOnes, rowTwos := sideOnes^s, sideTwos|sideOnes&s
	odd, carry := add(rowOnes<<8, rowOnes>>8, sideOnes)
	twos, fours := add(rowTwos<<8, rowTwos>>8, sideTwos)
	return odd, (twos ^ carry) &^ fours
}

// add is a full adder for each square.
func add(a, b, c Set) (sum, carry Set) { return a ^ b ^ c, a&b | (a^b)&c }

// arrivals are the squares on which counters born off the board would land.
type arrivals struct{ x, o Set }

// reflected finds them: such a birth takes three counters in a line on the edge.
func reflected(p Position) arrivals {
	alongRank, alongFile := p.Counters.middles()
	_, oAlongRank := add(p.O, p.O.east(), p.O.west())
	_, oAlongFile := add(p.O, p.O<<8, p.O>>8)
	return arrivals{
		x: inward(alongRank&^oAlongRank, alongFile&^oAlongFile),
		o: inward(alongRank&oAlongRank, alongFile&oAlongFile),
	}
}

// inward moves what is on the edge ranks, and on the edge files, one square in.
func inward(ranks, files Set) Set {
	return ranks&rank1<<8 | ranks&rank8>>8 | files&fileA<<1 | files&fileH>>1
}

// land adds the arrivals on empty squares. An x and an o cancel.
func land(p Position, a arrivals) Position {
	landed := (a.x ^ a.o) &^ p.Counters
	return Position{p.Counters | landed, p.O | landed&a.o}
}
