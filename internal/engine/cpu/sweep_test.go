package cpu

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Single steps on one core have no strips, wedges or streaks.
func TestDeepRoundsEqualSingleSteps(t *testing.T) {
	const steps = 45
	for i, c := range []struct {
		rule  string
		shape life.Shape
	}{
		{"B3/S23", life.Shape{Width: 1024, Height: 700, Ages: true}},
		{"B36/S23", life.Shape{Width: 510, Height: 1500, Edge: life.Mirror, Ages: true, TwoColors: true}},
		{"B2-a/S12", life.Shape{Width: 201, Height: 3001, Edge: life.Dead, Ages: true}},
		{"B3=0.7/S23,0145678=0.3", life.Shape{Width: 999, Height: 613, Ages: true}},
		{"B3=0.7/S23,0145678=0.3", life.Shape{Width: 29, Height: 17000, Edge: life.Mirror}},
		{"B2/S345/C5=0.9", life.Shape{Width: 777, Height: 650, Ages: true}},
		{"B3=a/S23,0145678=b", life.Shape{Width: 1000, Height: 640, Ages: true}},
		{"B3=a/S23,0145678=b", life.Shape{Width: 16400, Height: 70, Edge: life.Dead, Ages: true}},
	} {
		r := life.MustRule(c.rule)
		shape, state := c.shape.Under(r), engine.State{Seed: 1}
		if len(r.Knobs()) == 0 {
			state.Plan = knobs.Plain(r)
		} else {
			state.Plan = planOf(t, 1000, c.rule, "across", "a=0.5:1", "up", "b=0:0.5")
		}
		soup := func(options Options) *Engine {
			e, err := New(shape, state, options)
			must(t, err)
			t.Cleanup(e.Close)
			must(t, e.Fill(life.MustProb("0.3")))
			return e
		}
		want := soup(Options{Workers: 1, EveryCell: true})
		for range steps {
			must(t, want.Step(1))
		}
		for _, path := range vector.Paths() {
			options := Options{Path: path, Workers: 1 + (i+len(path))%4}
			t.Run(fmt.Sprint(c.rule, shape, options), func(t *testing.T) {
				got := soup(options)
				must(t, got.Step(steps))
				if d, err := world.Diff(want, got); d.Cells != 0 || err != nil {
					t.Errorf("%+v, %v", d, err)
				}
			})
		}
	}
}

func TestStreaksStopAtTheOldestAge(t *testing.T) {
	shape := life.Shape{Width: 300, Height: 100, Ages: true}
	want, _ := digestAfter(t, shape, "B3/S12345", Options{}, slices.Repeat([]uint64{1}, 270)...)
	if got, _ := digestAfter(t, shape, "B3/S12345", Options{EveryCell: true}, 3, 250, 17); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The two groups' thresholds are opposite in some blocks, and end in different ones.
func TestOppositeChances(t *testing.T) {
	for _, rule := range []string{"B3=0.7/S23,0145678=0.3", "B3=0.75/S23,01=0.2", "B3=0.0625/S23,4=0.9", "B3=0.5/S23,4=0.4375"} {
		for _, path := range vector.Paths() {
			enginetest.Story(t, opener(Options{Path: path}), life.Shape{Width: 200, Height: 70}, life.MustRule(rule))
		}
	}
}
