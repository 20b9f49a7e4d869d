// Package measure takes the measures that need a world's cells, and names its
// regime. docs/measures.md defines them.
//
// A Tracker is shown a world step by step, and gives Samples. A Film is a world's last few steps. Its
// Traits are numbers such as how patchy or striped it is, and from those follows its Regime: the one
// word for its behavior that sweeps, searches and the window all use.
package measure

import (
	"fmt"
	"image"
	"math"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

const (
	repeatBits = 5

	// Window is the steps through which a frozen cell has had period 1 or 2.
	Window = 1 << repeatBits
)

// Sample describes a world at one step. What was not asked for is 0, and what
// is undefined is NaN.
type Sample struct {
	Density  float64
	Frozen   float64 // the share of cells
	Stripes  float64 // 0 in a random soup, 1 in stripes one cell wide
	Islands  IslandSizes
	Ages     [picture.AgeClasses]float64 // shares of the live cells
	Spectrum Spectrum
	Damage   float64 // the share of cells in which the twin differs
	Motion   Movement

	Regime Regime
	Period int // of the live cells; 0 if none was seen

	// What earlierRegime needs besides.
	domains bool // neighboring cells are mostly alike
	huddled bool // frozen cells lie together more than shuffled ones would
}

// Tracker follows one world. Before a sample it must be shown that step and the
// Lookback steps before it, or all steps since the start; others may be skipped.
type Tracker struct {
	// Rule is the world's, on which its regime depends.
	Rule life.Rule

	track             track
	set               Set
	edge              life.Edge
	now, before, past Bitmap
	repeats, ages     streaks
	film              Film // nil unless the regime is measured
	seen, lastNew     uint64
}

// CheckMemory refuses to follow so many worlds at once if they would not fit.
func CheckMemory(set Set, shape life.Shape, worlds int) error {
	if set == None {
		return nil
	}
	bytesPerCell := uint64(3)
	if set.Has(Classified) {
		bytesPerCell += 3
	}
	if set.Has(Structure) {
		bytesPerCell += 16
	}
	cells := min(shape.Cells()*uint64(worlds), math.MaxUint64/32)
	if err := memory.Check(bytesPerCell * cells); err != nil {
		return fmt.Errorf("for these measures %w", err)
	}
	return nil
}

// NewTracker returns a tracker that has seen nothing.
func NewTracker(set Set, shape life.Shape) *Tracker {
	t := &Tracker{set: set, edge: shape.Edge}
	for _, b := range []*Bitmap{&t.now, &t.before, &t.past} {
		*b = NewBitmap(shape.Width, shape.Height)
	}
	if set.needsFrozen() {
		t.repeats = newStreaks(repeatBits, len(t.now.words))
	}
	if set.Has(Ages) {
		t.ages = newStreaks(planes.AgeBits, len(t.now.words))
	}
	for set.Has(Classified) && len(t.film) <= FilmSteps {
		t.film = append(t.film, t.now.blank())
	}
	return t
}

// See shows the tracker the world's next step: the rows of cells from top on.
func (t *Tracker) See(cells *life.Grid, top int) {
	t.now, t.before, t.past = t.past, t.now, t.before
	t.now.load(cells, top)
	if t.film != nil {
		oldest := t.film[0]
		copy(oldest.words, t.now.words)
		copy(t.film, t.film[1:])
		t.film[FilmSteps] = oldest
	}
	var moved uint64
	for i, now := range t.now.words {
		differs := now ^ t.past.words[i]
		moved |= differs
		t.repeats.extend(i, ^differs)
		t.ages.extend(i, now&t.before.words[i])
	}
	if moved != 0 || t.seen < 2 {
		t.lastNew = t.seen
	}
	if t.set.Has(Motion) {
		t.track.follow(t.now, t.edge == life.Torus, t.seen)
	}
	t.seen++
}

// FrozenAt returns the step from which the whole world has had period 1 or 2,
// if it has. It needs the measure Freezing.
func (t *Tracker) FrozenAt() (step uint64, frozen bool) { return t.lastNew - 1, t.lastNew+1 < t.seen }

// Film returns the last steps seen, until the next See. It needs the measure Classified.
func (t *Tracker) Film() Film { return t.film }

// Live yields each live cell and its age. It needs the measure Ages.
func (t *Tracker) Live(yield func(image.Point, uint8) bool) {
	for i, word := range t.now.words {
		for ; word != 0; word &= word - 1 {
			bit, age := bits.TrailingZeros64(word), uint8(0)
			for d, digit := range t.ages {
				age |= uint8(digit[i]>>bit&1) << d
			}
			if !yield(image.Pt(i%t.now.stride*64+bit, i/t.now.stride), age) {
				return
			}
		}
	}
}

// Sample measures the step last seen, in all but Damage.
func (t *Tracker) Sample() Sample {
	s := SampleOf(t.Survey(), life.Shape{Width: t.now.width, Height: t.now.height}, t.Rule)
	if nan := math.NaN(); t.set.needsFrozen() && t.seen <= Window {
		s.Frozen, s.Islands = nan, IslandSizes{nan, nan, nan, nan}
		s.Regime = s.earlierRegime(false)
	} else if t.film != nil {
		s.Period = t.film.Period(t.Rule)
		s.Regime = t.film.Regime(t.Rule, s.Period)
	}
	if t.set.Has(Motion) {
		s.Motion = t.track.movement(t.now, t.edge == life.Torus, t.seen-1)
	}
	if !t.set.Has(Stripes) {
		s.Stripes = 0
	}
	if t.set.Has(Ages) {
		s.Ages = t.ageShares()
	}
	if t.set.Has(Structure) {
		s.Spectrum = spectrumOf(t.now, s.Density, t.set)
	}
	return s
}

func (t *Tracker) ageShares() (shares [picture.AgeClasses]float64) {
	for i, left := range t.now.words {
		for class := picture.AgeClasses - 1; class >= 0; class-- {
			in := left
			if class > planes.AgeBits {
				in &= t.ages.full(i)
			} else if class > 0 {
				in &= t.ages[class-1][i]
			}
			shares[class] += float64(bits.OnesCount64(in))
			left &^= in
		}
	}
	population := float64(t.now.Count())
	for class := range shares {
		shares[class] /= population
	}
	return shares
}

// Damage returns the share of cells in which the step last seen differs from
// the rows of twin from top on.
func (t *Tracker) Damage(twin *life.Grid, top int) float64 {
	differ := NewBitmap(t.now.width, t.now.height)
	differ.load(twin, top)
	for i, word := range t.now.words {
		differ.words[i] ^= word
	}
	return float64(differ.Count()) / differ.cells()
}
