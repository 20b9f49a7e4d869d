package session

import (
	"errors"
	"image"
	"math"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/life"
)

func soupOf(t *testing.T, shape life.Shape) engine.Engine {
	t.Helper()
	e, err := cpu.New(shape, engine.Plain(life.Rule{}, 0), cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	if err := e.Fill(life.MustProb("0.5")); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestASmallWorldsArrangementsAreAllCounted(t *testing.T) {
	for _, shape := range []life.Shape{
		{Width: 1, Height: 1}, {Width: 9, Height: 2}, {Width: 1, Height: 7},
		{Width: 67, Height: 41, Edge: life.Torus}, {Width: 33, Height: 50, Edge: life.Mirror},
	} {
		e, grid := soupOf(t, shape), life.NewGrid(shape.Width, shape.Height)
		got, err := sampleOf(e, mostSampled)
		if err := errors.Join(err, e.Read(life.Patch{Cells: grid}, image.Point{})); err != nil {
			t.Fatal(err)
		}
		want := Sample{Of: shape.Cells()}
		for i := range shape.Width * shape.Height {
			cell := image.Pt(i%shape.Width, i/shape.Width)
			want.Cells[life.ArrangementOf(grid.At(cell.X, cell.Y), life.Around(shape, cell, grid.At))]++
		}
		if got != want {
			t.Errorf("%v: got %v, want %v", shape, got, want)
		}
	}
}

func TestALargeWorldIsSampled(t *testing.T) {
	s, err := sampleOf(soupOf(t, life.Shape{Width: 3000, Height: 2000}), mostSampled)
	if err != nil || s.Of == 0 || s.Of > mostSampled {
		t.Fatalf("looked at %d cells: %v", s.Of, err)
	}
	for e := life.Entry(life.Entries); e < life.Fading; e++ {
		if got, want := float64(s.Cells[e])/float64(s.Of), float64(e.Ways())/512; math.Abs(got/want-1) > 0.15 {
			t.Errorf("%s has %g of the cells, want %g", e, got, want)
		}
	}
}
