package breeder

import (
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/life"
)

func TestADragOfTheWorldsSliderIsOneStepBack(t *testing.T) {
	p := newPedigree(life.Conway(), 1)
	p.choose(p.litter[0])
	chosen := p.family
	p.follow(life.Conway())
	for _, text := range []string{"B3=0.9/S23", "B3=0.8/S23", "B3=0.7/S23"} {
		if p.follow(life.MustRule(text)); p.parent.Rule.String() != text {
			t.Fatalf("the parent is %s, want %s", p.parent.Rule, text)
		}
	}
	if p.back(); p.parent != chosen.parent || !slices.Equal(p.litter, chosen.litter) {
		t.Errorf("back leads to %s, want %s", p.parent.Rule, chosen.parent.Rule)
	}
}

func TestTheSmallestSpaceOfRulesStillHasALitter(t *testing.T) {
	p := newPedigree(life.MustRule("B/S/W0,0,0,0,0,0,0,0"), 1)
	if p.setStray(1); len(p.litter) != litterSize || slices.Contains(p.litter, p.parent) {
		t.Errorf("the litter is %v", p.litter)
	}
}

func TestASurpriseMakesRoomForRareKinds(t *testing.T) {
	finds := discover.Shipped()
	p := newPedigree(life.Conway(), 1)
	p.awaitFinds()
	if p.offer(finds[:10]); len(p.litter) != litterSize {
		t.Fatalf("ten patches took %d places", len(p.litter))
	}
	first := p.litter[0]
	if p.offer(finds); p.litter[0] != first {
		t.Error("the best find has moved")
	}
	for _, find := range discover.Shipped() {
		kind := find.Kind
		if len(p.litter) != litterSize || !slices.Contains(p.kinds, kind) {
			t.Errorf("%s is not among %v", kind, p.kinds)
		}
	}
}
