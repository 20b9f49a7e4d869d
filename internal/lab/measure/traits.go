package measure

import (
	"image"
	"math"
	"math/bits"
	"strconv"

	"github.com/lifeplus/lifeplus/life"
)

// Share is a measure in ten-thousandths. Whole numbers rank rules alike on every processor.
type Share int64

// One is the whole.
const One Share = 10_000

// ShareOf returns part over whole, and 0 of nothing.
func ShareOf[N int | int64](part, whole N) Share {
	return Share(int64(part) * int64(One) / max(1, int64(whole)))
}

// Float64 returns the share as a part of 1.
func (s Share) Float64() float64 { return float64(s) / float64(One) }

func (s Share) String() string { return strconv.FormatFloat(s.Float64(), 'f', -1, 64) }

// Traits are the measures of a world's last steps. docs/measures.md defines them.
type Traits struct {
	Density, Activity, Restless                           Share
	Patchiness, Stripes, Lattice, Domains, Motion, Colony Share
	Waves                                                 Share // 0 under a rule of two states
}

// FilmSteps is the steps that the traits are taken from.
const FilmSteps = 16

// Film is the live cells of a world at the last FilmSteps+1 of its generations.
type Film []Bitmap

// Last returns the latest picture.
func (f Film) Last() Bitmap { return f[len(f)-1] }

// Restless returns the cells that broke period 2.
func (f Film) Restless() Bitmap { return f.breaking(2) }

func (f Film) breaking(period int) Bitmap {
	b := f.Last().blank()
	for i := period; i < len(f); i++ {
		b.Mark(f[i], f[i-period])
	}
	return b
}

// Traits leaves out Colony, which needs more than the film.
func (f Film) Traits(rule life.Rule) Traits {
	now, restless := f.Last(), f.Restless()
	shape := life.Shape{Width: now.width, Height: now.height}
	stripes := stripeOrder(stripedCells(now), shape, float64(now.Count())/now.cells())
	tori := make(Film, len(f))
	for i, b := range f {
		tori[i] = b.torus()
	}
	t := Traits{
		Density:    now.Share(),
		Activity:   difference(now, f[len(f)-2]).Share(),
		Restless:   restless.Share(),
		Patchiness: restless.torus().unevenness(),
		Stripes:    Share(math.Round(stripes * float64(One))),
		Lattice:    lattice(tori.Last()),
		Domains:    tori.Last().unevenness(),
		Motion:     tori.motion(),
	}
	// Cells that light up by themselves make regions that flash, and no fronts.
	if rule.States() > 2 && t.Restless >= One/2 && rule.Prob(life.Birth(0)).Float64() < 0.1 {
		t.Waves = now.blank().add(now).add(f[len(f)-2]).torus().axialCorrelation(1)
	}
	return t
}

// lattice returns how well a picture repeats in two directions, beyond how well
// it matches itself one cell further, as blobs and stripes do.
func lattice(p Bitmap) (best Share) {
	const shortest, longest = 2, 6
	cells := p.width * p.height
	if min(p.Count(), cells-p.Count()) < cells/20 {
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
func (f Film) motion() Share {
	const lag, around = 4, 2
	first := f[0]
	changing, traveling := difference(first, f[lag]), first.blank()
	spoiled, moved := first.blank(), first.blank()
	for _, direction := range []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		for _, cells := range []int{1, 2, 4} {
			clear(spoiled.words)
			for hops := 1; hops <= FilmSteps/lag; hops++ {
				spoiled.Mark(first, moved.take(f[hops*lag], direction.Mul(cells*hops)))
			}
			spoiled.widen(around)
			for i, word := range spoiled.words {
				traveling.words[i] |= ^word
			}
		}
	}
	// Blank surroundings recur anywhere.
	outline := difference(first, moved.take(first, image.Pt(1, 0)))
	outline.Mark(first, moved.take(first, image.Pt(0, 1))).widen(1)
	explained := 0
	for i, word := range changing.words {
		explained += bits.OnesCount64(word & traveling.words[i] & outline.words[i])
	}
	// The floor ranks a fleet above a last glider in a dead world.
	return ShareOf(explained, max(changing.Count(), first.width*first.height/100))
}
