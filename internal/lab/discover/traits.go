package discover

import (
	"image"
	"math/bits"
	"strconv"
)

// Share is a measure in ten-thousandths. Whole numbers rank rules alike on every processor.
type Share int64

const one Share = 10_000

// shareOf returns part over whole, and 0 of nothing.
func shareOf(part, whole int64) Share { return Share(part * int64(one) / max(1, whole)) }

// Float64 returns the share as a part of 1.
func (s Share) Float64() float64 { return float64(s) / float64(one) }

func (s Share) String() string { return strconv.FormatFloat(s.Float64(), 'f', -1, 64) }

// Traits are the measures of a world's last steps. docs/discover.md defines them.
type Traits struct {
	Density, Activity, Restless                           Share
	Patchiness, Stripes, Lattice, Domains, Motion, Colony Share
}

// Trait is one of the Traits, by the name of its column.
type Trait struct {
	Name string
	Of   func(*Traits) *Share
}

var allTraits = []Trait{
	{"density", func(t *Traits) *Share { return &t.Density }},
	{"activity", func(t *Traits) *Share { return &t.Activity }},
	{"restless", func(t *Traits) *Share { return &t.Restless }},
	{"patchiness", func(t *Traits) *Share { return &t.Patchiness }},
	{"stripes", func(t *Traits) *Share { return &t.Stripes }},
	{"lattice", func(t *Traits) *Share { return &t.Lattice }},
	{"domains", func(t *Traits) *Share { return &t.Domains }},
	{"motion", func(t *Traits) *Share { return &t.Motion }},
	{"colony", func(t *Traits) *Share { return &t.Colony }},
}

// window is the steps that the traits are taken from.
const window = 16

// film is a world at the window+1 last of its steps.
type film []plane

func (f film) last() plane { return f[len(f)-1] }

// restless returns the cells that broke period 2.
func (f film) restless() plane {
	p := newPlane(f.last().side)
	for i := 2; i < len(f); i++ {
		p.mark(f[i], f[i-2])
	}
	return p
}

// traits leaves out Stripes and Colony, which need more than the film.
func (f film) traits() Traits {
	now, before, restless := f.last(), f[len(f)-2], f.restless()
	return Traits{
		Density:    shareOf(now.count(), now.cells()),
		Activity:   shareOf(difference(now, before).count(), now.cells()),
		Restless:   shareOf(restless.count(), now.cells()),
		Patchiness: restless.unevenness(),
		Lattice:    lattice(now),
		Domains:    now.unevenness(),
		Motion:     f.motion(),
	}
}

// lattice returns how well a picture repeats in two directions, beyond how well
// it matches itself one cell further, as blobs and stripes do.
func lattice(p plane) (best Share) {
	const shortest, longest = 2, 6
	if rarer := min(p.count(), p.cells()-p.count()); rarer < p.cells()/20 {
		return 0
	}
	var shifts []image.Point
	var matches []Share
	for y := range longest + 1 {
		for x := -longest; x <= longest; x++ {
			if max(x, -x, y) >= shortest && (y > 0 || x > 0) {
				shifts, matches = append(shifts, image.Pt(x, y)), append(matches, p.correlation(image.Pt(x, y)))
			}
		}
	}
	for i, a := range shifts {
		for j, b := range shifts[:i] {
			if a.X*b.Y != a.Y*b.X {
				best = max(best, min(matches[i], matches[j]))
			}
		}
	}
	return max(0, best-max(0, p.correlation(image.Pt(1, 0)), p.correlation(image.Pt(0, 1))))
}

// motion returns the share of the changing cells whose surroundings of 5 × 5
// recur at every fourth step, each time moved on by the same 1, 2 or 4 cells.
func (f film) motion() Share {
	const lag, around = 4, 2
	first := f[0]
	changing, traveling := difference(first, f[lag]), newPlane(first.side)
	spoiled, moved := newPlane(first.side), newPlane(first.side)
	for _, direction := range []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		for _, cells := range []int{1, 2, 4} {
			clear(spoiled.words)
			for hops := 1; hops <= window/lag; hops++ {
				spoiled.mark(first, moved.take(f[hops*lag], direction.Mul(cells*hops)))
			}
			spoiled.widen(around)
			for i, word := range spoiled.words {
				traveling.words[i] |= ^word
			}
		}
	}
	// Blank surroundings recur anywhere.
	outline := difference(first, moved.take(first, image.Pt(1, 0)))
	outline.mark(first, moved.take(first, image.Pt(0, 1))).widen(1)
	var explained int64
	for i, word := range changing.words {
		explained += int64(bits.OnesCount64(word & traveling.words[i] & outline.words[i]))
	}
	// The floor ranks a fleet above a last glider in a dead world.
	return shareOf(explained, max(changing.count(), first.cells()/100))
}

// colony scores a colony by its restless cells, and gives 0 to one that has grown since half time or lost its border.
func (f film) colony(atHalfTime plane) Share {
	const farthest, slack = 44, 2
	reach := f.last().reach()
	if reach > farthest || reach > atHalfTime.reach()+slack || f[len(f)-2].reach() > farthest {
		return 0
	}
	return min(one, shareOf(f.restless().count(), 2*PatchSide*PatchSide))
}
