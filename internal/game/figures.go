package game

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Standards returns the standards that have names, the lightest first. Each
// stands in the middle of the board, in one color.
func Standards() []Figure {
	return []Figure{
		{"blinker", drawn("xxx")},
		{"block", drawn("xx xx")},
		{"tub", drawn(".x. x.x .x.")},
		{"boat", drawn("xx. x.x .x.")},
		{"beehive", drawn(".xx. x..x .xx.")},
		{"ship", drawn("xx. x.x .xx")},
		{"barge", drawn(".x.. x.x. .x.x ..x.")},
		{"snake", drawn("xx.x x.xx")},
		{"aircraft carrier", drawn("xx.. x..x ..xx")},
		{"toad", drawn(".xxx xxx.")},
		{"beacon", drawn("xx.. x... ...x ..xx")},
		{"clock", drawn("..x. x.x. .x.x .x..")},
		{"loaf", drawn(".xx. x..x .x.x ..x.")},
		{"long boat", drawn("xx.. x.x. .x.x ..x.")},
		{"eater", drawn("xx.. x.x. ..x. ..xx")},
		{"bi-block", drawn("xx.xx xx.xx")},
		{"pond", drawn(".xx. x..x x..x .xx.")},
		{"long ship", drawn("xx.. x.x. .x.x ..xx")},
		{"long barge", drawn(".x... x.x.. .x.x. ..x.x ...x.")},
		{"mango", drawn(".xx.. x..x. .x..x ..xx.")},
		{"hat", drawn("..x.. .x.x. .x.x. xx.xx")},
	}
}

// standardNames knows a figure by the squares that it covers in either phase.
var standardNames = func() map[Set]string {
	names := map[Set]string{}
	for _, f := range Standards() {
		names[canonical(f.Counters|f.Counters.Next())] = f.Name
	}
	return names
}()

// drawn reads rows of x, o and dots, from the top, into the middle of the board.
func drawn(picture string) (p Position) {
	rows := strings.Fields(picture)
	for y, row := range rows {
		for x, mark := range row {
			p = p.With(SquareAt((8-len(row))/2+x, (8+len(rows))/2-1-y), Color(strings.IndexRune(".xo", mark)))
		}
	}
	return p
}

// Figures names the figures of a standard, such as "block" and "tub".
func Figures(p Position, edge Edge) (names []string) {
	other := edge.Next(p).Counters
	for _, cluster := range parts(p.Counters|other, Set.Reach) {
		if name, known := standardNames[canonical(cluster)]; known {
			names = append(names, name)
			continue
		}
		var nameless Set
		for _, island := range parts(cluster, Set.Grow) {
			if name, known := standardNames[canonical(island)]; known {
				names = append(names, name)
			} else {
				nameless |= island
			}
		}
		// Islands without a name usually hold each other up, so they count as one.
		if a, b := nameless&p.Counters, nameless&other; a != b {
			names = append(names, fmt.Sprintf("oscillator of %d", min(a.Count(), b.Count())))
		} else if a != 0 {
			names = append(names, fmt.Sprintf("still life of %d", a.Count()))
		}
	}
	slices.Sort(names)
	return names
}

// parts splits a set into those whose squares are linked through near.
func parts(s Set, near func(Set) Set) (found []Set) {
	for s != 0 {
		part := s.First().Set()
		for near(part)&s != part {
			part = near(part) & s
		}
		found, s = append(found, part), s&^part
	}
	return found
}

// canonical is the same for all placements, turns and flips of a shape.
func canonical(s Set) Set {
	least := ^Set(0)
	for range 4 {
		s = s.transposed()
		least = min(least, s.cornered())
		s = Set(bits.ReverseBytes64(uint64(s)))
		least = min(least, s.cornered())
	}
	return least
}

func (s Set) transposed() (t Set) {
	for square := range s.Squares() {
		t |= SquareAt(square.Rank(), square.File()).Set()
	}
	return t
}

// cornered slides a set that is not empty against the first rank and file.
func (s Set) cornered() Set {
	for s&rank1 == 0 {
		s >>= 8
	}
	for s&fileA == 0 {
		s >>= 1
	}
	return s
}
