package game

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/life"
)

func randomPositions() (positions []Position) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		counters := []uint64{r.Uint64(), r.Uint64() & r.Uint64(), r.Uint64() | r.Uint64()}[i%3]
		positions = append(positions, Position{Set(counters), Set(counters & r.Uint64())})
	}
	return positions
}

// referenceNext steps the board on cpuref inside a margin, and reflects square by square.
func referenceNext(t *testing.T, p Position, edge Edge) (next Position) {
	shape := life.Shape{Width: 10, Height: 10, Edge: life.Dead, TwoColors: true}
	world, err := cpuref.New(shape, life.State{Rule: life.Conway()})
	patch := shape.NewPatch(10, 10)
	for s := range p.Counters.Squares() {
		patch.Cells.Set(s.File()+1, s.Rank()+1, true)
		patch.Colors.Set(s.File()+1, s.Rank()+1, p.At(s) == O)
	}
	if err != nil || world.Write(patch, image.Point{}) != nil || world.Step(1) != nil || world.Read(patch, image.Point{}) != nil {
		t.Fatal("cpuref failed")
	}
	mirror := [10]int{1, 0, 1, 2, 3, 4, 5, 6, 7, 6}
	var landing [64]Color // X and O together make 3
	for i := range 100 {
		x, y, color := i%10, i/10, X
		if patch.Colors.At(x, y) {
			color = O
		}
		switch s := SquareAt(mirror[x], mirror[y]); {
		case !patch.Cells.At(x, y):
		case x%9 != 0 && y%9 != 0:
			next = next.With(s, color)
		case edge == Reflect:
			landing[s] |= color
		}
	}
	for s, color := range landing {
		if color != X|O && next.At(Square(s)) == Unnamed {
			next = next.With(Square(s), color)
		}
	}
	return next
}

func TestTheStepMatchesTheReference(t *testing.T) {
	canceled := 0
	for _, p := range randomPositions() {
		for _, edge := range []Edge{Dead, Reflect} {
			want := referenceNext(t, p, edge)
			natural, err := Nature{Rule: life.Conway()}.next(p, edge, 0)
			if got := edge.Next(p); got != want || natural != want || err != nil {
				t.Fatalf("%s edges after %s:\n%s, by Nature\n%s, want\n%s", edge, p.Text(true), got.Text(true), natural.Text(true), want.Text(true))
			}
		}
		if shape, sure := p.Counters.NextReflected(); shape != Reflect.Next(p).Counters {
			if canceled++; sure {
				t.Fatalf("NextReflected is sure of the wrong shape after %s", p.Text(true))
			}
		}
	}
	if canceled == 0 {
		t.Error("no case had two colors cancel")
	}
}

func TestMovesOutOfReachArePasses(t *testing.T) {
	for _, p := range randomPositions() {
		p = Position{Counters: p.Counters & p.O & (p.O >> 20) & (p.O << 7)}
		for s := range (^p.Counters.Reach()).Squares() {
			if Reflect.Next(p.With(s, X)) != Reflect.Next(p) {
				t.Fatalf("+%s matters in %s", s, p.Text(false))
			}
		}
	}
}
