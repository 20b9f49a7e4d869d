package discover

import (
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

func TestALiveWorldThatFlipsLooksSteadyAndGoesOn(t *testing.T) {
	all, w, r := pets{}, World{Rule: life.MustRule("B0246,1=0.94/S125,4=0.07")}, runner(t, "cpu", 0)
	defer all.keep(nil)
	var last []byte
	for range 10 {
		picture, err := all.advance(r, w)
		if err != nil {
			t.Fatal(err)
		}
		changed := 0
		for i := range last {
			if last[i] != picture.Pix[i] {
				changed++
			}
		}
		if last != nil && (changed == 0 || changed > len(last)/2) {
			t.Fatalf("%d of %d bytes changed", changed, len(last))
		}
		last = picture.Pix
	}
}

func TestALongerPeriodIsHeldBack(t *testing.T) {
	var p pet
	jumps := 0
	for frame := range 40 {
		before := p.lit
		p.looks = []measure.Bitmap{flat(frame%3 == 0)}
		if p.draw(); p.lit != before {
			jumps++
		}
	}
	if jumps == 0 || jumps > 4 {
		t.Errorf("the brightness jumps %d times in two seconds", jumps)
	}
}

func TestShippedFindsAreWhatTheirRowsSay(t *testing.T) {
	finds := Shipped()
	traits, err := Measure(t.Context(), runner(t, "cpu", 0), Proof, Worlds(finds))
	if err != nil || len(finds) < 30 {
		t.Fatalf("%d finds: %v", len(finds), err)
	}
	for i, f := range finds {
		if traits[i] != f.Traits || traits[i].Kind() != f.Kind || f.Name == "" || f.About == "" {
			t.Errorf("%+v has %+v", f, traits[i])
		}
	}
}

func TestShippedFindsLastOnAnotherSeed(t *testing.T) {
	finds := Shipped()
	worlds := Worlds(finds)
	for i := range worlds {
		worlds[i].Seed = 77
	}
	traits, err := Measure(t.Context(), runner(t, "cpu", 0), wholeEndurance, worlds)
	if err != nil {
		t.Fatal(err)
	}
	for i, f := range finds {
		if traits[i].Kind() != f.Kind {
			t.Errorf("%s has become %q", f.Name, traits[i].Kind())
		}
	}
}

func TestBordersThatShrinkAreMarkedAsPassing(t *testing.T) {
	defer func(short Trial) { Endurance = short }(Endurance)
	Endurance = wholeEndurance
	s := &Search{Plan: Plan{Seed: 1}, Shard: sweep.Whole(), Finished: true}
	for _, name := range []string{"Fjords", "Embers"} {
		rule, err := ParseRule(name)
		if err != nil {
			t.Fatal(err)
		}
		s.Finds = append(s.Finds, Find{World: World{Rule: rule}, Kind: measure.IslandsInChaos})
	}
	if finish(t, runner(t, "cpu", 0), s); s.Finds[0].Lasts != Passing || s.Finds[1].Lasts != Lasting {
		t.Errorf("Fjords lasts: %q; Embers: %q", s.Finds[0].Lasts, s.Finds[1].Lasts)
	}
	if named, _ := ruletext.Find("Fjords"); !strings.HasSuffix(named.About, ruletext.PassingOrder) {
		t.Errorf("Fjords is described as %q", named.About)
	}
}

func flat(alive bool) measure.Bitmap {
	g := life.NewGrid(LiveSide, LiveSide)
	for i := range LiveSide * LiveSide {
		g.Set(i%LiveSide, i/LiveSide, alive)
	}
	return measure.BitmapOf(g, LiveSide, 0)
}
