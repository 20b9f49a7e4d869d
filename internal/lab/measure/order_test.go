package measure

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/life"
)

// mosaic colors at random the cells of a random arrangement of lines. Two points
// are in one cell with the chance exp(−r/ξ), which is then their correlation.
func mosaic(side int, length float64, r *rand.Rand) *life.Grid {
	reach := float64(side) / math.Sqrt2
	keys := make([]uint64, side*side)
	for range int(math.Pi * reach / length) {
		sin, cos := math.Sincos(math.Pi * r.Float64())
		offset, key := reach*(2*r.Float64()-1), r.Uint64()
		for i := range keys {
			if float64(i%side-side/2)*cos+float64(i/side-side/2)*sin > offset {
				keys[i] ^= key
			}
		}
	}
	g := life.NewGrid(side, side)
	for i, key := range keys {
		g.Set(i%side, i/side, rand.NewPCG(key, 0).Uint64()%2 == 0)
	}
	return g
}

func TestDecayLengthIgnoresTheAmplitudeAndTheSigns(t *testing.T) {
	r, shape := rand.New(rand.NewPCG(1, 2)), life.Shape{Width: 384, Height: 384}
	field := mosaic(shape.Width, 8, r)
	for name, flipped := range map[string]film{
		"clean": noise(0), "15% flipped": noise(0.15), "30% flipped": noise(0.3),
		"striped": func(_, x, _ int) bool { return x%2 == 0 },
	} {
		s := watch(shape, 0, func(_, x, y int) bool { return field.At(x, y) != flipped(0, x, y) }).Sample()
		expect(t, "the decay length, "+name+",", s.Spectrum.Decay, 8, 0.8)
	}
	expect(t, "a soup's decay length", watch(wide, 0, noise(0.3)).Sample().Spectrum.Decay, 0, 0)
}

func TestSymmetricRules(t *testing.T) {
	for rule, want := range map[string]bool{
		"B01=0.1,2=0.9/S0=0.1,12=0.9/W0,1,0,0,1,0,0,0": true, "B3678/S34678": true,
		"B01=0.1,2=0.9/S0=0.1,12=0.89/W0,1,0,0,1,0,0,0": false, "B3/S23": false,
	} {
		if Symmetric(life.MustRule(rule)) != want {
			t.Errorf("%s: want %v", rule, want)
		}
	}
}

func TestATrackGoesOnRoundTheTorusAndOutlivesABookmark(t *testing.T) {
	shape := life.Shape{Width: 10, Height: 8}
	tracker := NewTracker(Motion, shape)
	for step := range 26 {
		g := life.NewGrid(shape.Width, shape.Height)
		g.Set((step+8)%10, 3, true)
		g.Set((step+10)%10, 3, true)
		memory := tracker.AppendMemory(nil)
		tracker = NewTracker(Motion, shape)
		if err := tracker.Recall(memory); err != nil {
			t.Fatal(err)
		}
		tracker.See(g, 0)
	}
	if got, want := tracker.Sample().Motion, (Movement{[2]float64{34, 3}, 1, 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
