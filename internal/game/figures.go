package game

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// standardNames knows a figure by the squares that it covers in either phase.
var standardNames = func() map[Set]string {
	names := map[Set]string{}
	for name, rows := range map[string]string{
		"blinker": "xxx", "toad": ".xxx xxx.", "beacon": "xx.. xx.. ..xx ..xx", "clock": "..x. x.x. .x.x .x..",
		"block": "xx xx", "bi-block": "xx.xx xx.xx", "tub": ".x. x.x .x.", "boat": "xx. x.x .x.", "ship": "xx. x.x .xx",
		"beehive": ".xx. x..x .xx.", "loaf": ".xx. x..x .x.x ..x.", "pond": ".xx. x..x x..x .xx.",
		"barge": ".x.. x.x. .x.x ..x.", "long boat": "xx.. x.x. .x.x ..x.", "long ship": "xx.. x.x. .x.x ..xx",
		"long barge": ".x... x.x.. .x.x. ..x.x ...x.", "snake": "xx.x x.xx", "aircraft carrier": "xx.. x..x ..xx",
		"eater": "xx.. x.x. ..x. ..xx", "mango": ".xx.. x..x. .x..x ..xx.", "hat": "..x.. .x.x. .x.x. xx.xx",
	} {
		shape := drawn(rows).Counters
		names[canonical(shape|shape.Next())] = name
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
