// Package measure takes the measures that need a world's cells, and names its
// regime. docs/measures.md defines them.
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

	// What the regime needs besides.
	symmetric bool
	domains   bool // neighboring cells are mostly alike
	huddled   bool // frozen cells lie together more than shuffled ones would
}

// Tracker follows one world. Before a sample it must be shown that step and the
// Lookback steps before it, or all steps since the start; others may be skipped.
type Tracker struct {
	// Symmetric is that of the world's rule. Only then can its regime be Ordered.
	Symmetric bool

	track             track
	set               Set
	edge              life.Edge
	now, before, past bitmap
	repeats, ages     streaks
	seen, lastNew     uint64
}

// CheckMemory refuses to follow so many worlds at once if they would not fit.
func CheckMemory(set Set, shape life.Shape, worlds int) error {
	if set == None {
		return nil
	}
	bytesPerCell := uint64(3)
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
	for _, b := range []*bitmap{&t.now, &t.before, &t.past} {
		*b = newBitmap(shape.Width, shape.Height)
	}
	if set.needsFrozen() {
		t.repeats = newStreaks(repeatBits, len(t.now.words))
	}
	if set.Has(Ages) {
		t.ages = newStreaks(planes.AgeBits, len(t.now.words))
	}
	return t
}

// See shows the tracker the world's next step: the rows of cells from top on.
func (t *Tracker) See(cells *life.Grid, top int) {
	t.now, t.before, t.past = t.past, t.now, t.before
	t.now.load(cells, top)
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
	s := SampleOf(t.Survey(), life.Shape{Width: t.now.width, Height: t.now.height}, t.Symmetric)
	if nan := math.NaN(); t.set.needsFrozen() && t.seen <= Window {
		s.Frozen, s.Islands = nan, IslandSizes{nan, nan, nan, nan}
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
	population := float64(t.now.count())
	for class := range shares {
		shares[class] /= population
	}
	return shares
}

// Damage returns the share of cells in which the step last seen differs from
// the rows of twin from top on.
func (t *Tracker) Damage(twin *life.Grid, top int) float64 {
	differ := newBitmap(t.now.width, t.now.height)
	differ.load(twin, top)
	for i, word := range t.now.words {
		differ.words[i] ^= word
	}
	return float64(differ.count()) / differ.cells()
}
