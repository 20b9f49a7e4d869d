package cpu

import (
	"errors"
	"fmt"
	"math/bits"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

func opener(options Options) enginetest.Open {
	return func(shape life.Shape, state engine.State) (engine.Engine, error) { return New(shape, state, options) }
}

func TestConformance(t *testing.T) {
	for _, path := range vector.Paths() {
		t.Run(string(path), func(t *testing.T) {
			open := opener(Options{Path: path})
			enginetest.Run(t, open)
			t.Run("knobs", func(t *testing.T) { enginetest.Knobs(t, open) })
			t.Run("more knobs", func(t *testing.T) { enginetest.RandomKnobs(t, open, 2, 12) })
			t.Run("more", func(t *testing.T) { enginetest.Random(t, open, 2, 100) })
		})
	}
}

// These worlds are large enough for several workers, and for padded rows.
func TestSeamsBetweenWorkers(t *testing.T) {
	for _, shape := range []life.Shape{
		{Width: 1022, Height: 790, Edge: life.Torus, TwoColors: true},
		{Width: 16500, Height: 99, Edge: life.Mirror, Ages: true},
		{Width: 270000, Height: 19, Edge: life.Torus},
		{Width: 5, Height: 25000, Edge: life.Dead},
		{Width: 1100, Height: 790, Fading: 3},
	} {
		t.Run(fmt.Sprint(shape), func(t *testing.T) {
			r, err := life.MustRule("B36/S23,4=0.01").WithStates(2 + shape.Fading)
			must(t, err)
			e, err := New(shape, engine.Plain(r, 0), Options{Workers: 3})
			if err != nil {
				t.Fatal(err)
			}
			defer e.Close()
			if len(e.workers.each) != 3 {
				t.Fatalf("%d workers, want 3", len(e.workers.each))
			}
			enginetest.Story(t, opener(Options{Workers: 3}), shape, r)
		})
	}
}

func TestCountsPast32Bits(t *testing.T) {
	shape := life.Shape{Width: 65536, Height: 65537}
	e, err := New(shape, engine.Plain(life.Conway(), 0), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	if bits := float64(8*len(e.block.Bytes)) / float64(shape.Cells()); bits > 2.1 {
		t.Errorf("takes %.2f bits a cell", bits)
	}
	if err := e.Fill(life.Certain()); err != nil {
		t.Fatal(err)
	}
	if n, err := e.Population(); n != shape.Cells() || err != nil {
		t.Errorf("population %d, %v; want %d", n, err, shape.Cells())
	}
	if tally, err := engine.StepTally(e, 1); tally.Changed != shape.Cells() || tally.Population != 0 || err != nil {
		t.Errorf("overcrowding gave %+v, %v", tally, err)
	}
}

func TestTwoBuffersOfTheFewestBitsAreTheMostThatStatesTake(t *testing.T) {
	for states := 2; states <= life.MaxStates; states++ {
		r, err := life.Conway().WithStates(states)
		must(t, err)
		e, err := New(life.Shape{Width: 8, Height: 8}.Under(r), engine.Plain(r, 0), Options{})
		must(t, err)
		if planes := len(e.block.Bytes) / e.planeBytes(); planes > 2*bits.Len(uint(states-1)) {
			t.Errorf("%d states take %d planes", states, planes)
		}
		e.Close()
	}
}

func TestRefusesWhatCannotFit(t *testing.T) {
	_, err := New(life.Shape{Width: 1 << 30, Height: 1 << 30, Ages: true, TwoColors: true}, engine.Plain(life.Rule{}, 0), Options{})
	if !errors.Is(err, memory.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
