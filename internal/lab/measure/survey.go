package measure

import (
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/life"
)

// Survey counts the step last seen, as far as the tracker's measures need it.
func (t *Tracker) Survey() batch.Survey {
	s := batch.Survey{Population: uint64(t.now.Count())}
	if t.set.Has(Stripes) {
		s.Striped = stripedCells(t.now)
	}
	if !t.set.needsFrozen() || t.seen <= Window {
		return s
	}
	frozen := NewBitmap(t.now.width, t.now.height)
	for i := range frozen.words {
		frozen.words[i] = t.repeats.full(i)
	}
	frozen.trim()
	s.Frozen = uint64(frozen.Count())
	if t.set.Has(Surveyed) {
		s.Unlike, s.FrozenUnlike = unlikePairs(t.now), unlikePairs(frozen)
	}
	if t.set.Has(Islands) {
		countIslands(&s, frozen, t.now, t.edge == life.Torus)
	}
	return s
}

// SampleOf returns the measures Surveyed, whichever device has counted.
func SampleOf(s batch.Survey, shape life.Shape, rule life.Rule) Sample {
	cells, islands, inIslands := float64(shape.Cells()), float64(s.Islands), float64(s.IslandCells)
	density := float64(s.Population) / cells
	sample := Sample{
		Density: density, Frozen: float64(s.Frozen) / cells, Stripes: stripeOrder(s.Striped, shape, density),
		Islands: IslandSizes{islands, inIslands / cells, inIslands / max(1, islands), float64(s.Largest)},
		domains: s.Unlike > 0 && neighborCorrelation(s.Unlike, s.Population, shape) >= 0.75,
		huddled: huddles(s.FrozenUnlike, s.Frozen, shape),
	}
	sample.Regime = sample.earlierRegime(Symmetric(rule))
	return sample
}
