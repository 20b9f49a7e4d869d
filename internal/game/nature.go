package game

import (
	"image"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/life"
)

// Nature makes the generations by a rule other than Conway's.
type Nature struct {
	Rule life.Rule
	Seed uint64
}

// next steps the board inside a margin of one square, where reflection finds the
// counters born off the board.
func (n Nature) next(p Position, edge Edge, turn int) (Position, error) {
	shape := life.Shape{Width: 10, Height: 10, Edge: life.Dead, TwoColors: true}
	world, err := cpuref.New(shape, life.State{Rule: n.Rule, Seed: n.Seed, Generation: uint64(turn)})
	if err != nil {
		return p, err
	}
	defer world.Close()
	patch := shape.NewPatch(shape.Width, shape.Height)
	for s := range p.Counters.Squares() {
		patch.Cells.Set(1+s.File(), 8-s.Rank(), true)
		patch.Colors.Set(1+s.File(), 8-s.Rank(), p.O.Has(s))
	}
	if err := world.Write(patch, image.Point{}); err != nil {
		return p, err
	}
	if err := world.Step(1); err != nil {
		return p, err
	}
	if err := world.Read(patch, image.Point{}); err != nil {
		return p, err
	}
	next := Position{onBoard(patch.Cells, 0, 0), onBoard(patch.Colors, 0, 0)}
	if edge == Reflect {
		for i := range patch.Cells.Bits {
			patch.Cells.Bits[i] &^= patch.Colors.Bits[i]
		}
		next = land(next, arrivals{x: fromMargin(patch.Cells), o: fromMargin(patch.Colors)})
	}
	return next, nil
}

// onBoard returns the squares whose cell, so many files and ranks away, is set.
func onBoard(g *life.Grid, files, ranks int) (set Set) {
	for s := range Square(64) {
		if g.At(1+s.File()+files, 8-s.Rank()-ranks) {
			set |= s.Set()
		}
	}
	return set
}

func fromMargin(g *life.Grid) Set {
	return inward(onBoard(g, 0, -1)&rank1|onBoard(g, 0, 1)&rank8, onBoard(g, -1, 0)&fileA|onBoard(g, 1, 0)&fileH)
}
