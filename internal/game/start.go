package game

import (
	"errors"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
)

// Start is a position and the generations that pass before the first move.
type Start struct {
	Seed       Position
	Generation int
}

// Position returns the position before the first move.
func (s Start) Position(edge Edge) (Position, error) {
	if s.Generation < 0 || s.Generation > LongestGame {
		return Position{}, fmt.Errorf("the start's generation must be from 0 to %d, not %d", LongestGame, s.Generation)
	}
	if s.Seed.Counters == 0 {
		return Position{}, errors.New("the start has no counters")
	}
	p := s.Seed
	for generation := range s.Generation {
		if p = edge.Next(p); p.Counters == 0 {
			return p, fmt.Errorf("the start dies out at generation %d", generation+1)
		}
	}
	return p, nil
}

// Figure is a named position to start from.
type Figure struct {
	Name string
	Position
}

// StartFigures returns the named figures. The first is the R-pentomino, placed
// and colored to fit Shcheglov's games.
func StartFigures() []Figure {
	return []Figure{
		{"R-pentomino", drawn("... ox. .oo .x.")},
		{"B-heptomino", drawn("x.ox oxo. .x..")},
		{"Pi-heptomino", drawn("xox o.o x.x")},
		{"T-tetromino", drawn("xox .o.")},
		{"Herschel", drawn("x.. oxo x.o ..x")},
		{"Glider", drawn(".x. ..o xoo")},
		{"Acorn", drawn(".x..... ...o... ox..xox")},
	}
}

// attempts bounds the search for a start that makes a game.
const attempts = 1000

// coins returns a random set for each seed, attempt and stream. It uses the
// model's random function, so a seed gives the same start in every release.
func coins(seed uint64, attempt int, stream life.Stream) Set {
	words := life.Noise{Seed: seed, Generation: uint64(attempt), Stream: stream}.Block(0, 0, 0)
	return Set(words[0]) | Set(words[1])<<32
}

// RandomStart returns random counters and colors in the central n × n squares.
// It passes over positions that a pass would lose at once, and those that are
// not suitable, if that is given.
func RandomStart(r Rules, n int, seed uint64, suitable func(Position) bool) (Start, error) {
	if n < 2 || n > 8 {
		return Start{}, fmt.Errorf("a random start takes 2 to 8 squares a side, not %d", n)
	}
	for attempt := range attempts {
		p := r.scatter(n, coins(seed, attempt, life.StreamFill), coins(seed, attempt, life.StreamFillColor))
		ending := r.Judge(r.Edge.Next(p), 0).Ending
		if p.Counters.Count() <= r.MaxCounters && (ending == NotOver || ending == Standard) && (suitable == nil || suitable(p)) {
			return Start{Seed: p}, nil
		}
	}
	return Start{}, fmt.Errorf("no random %d x %[1]d start makes a fair game within %s: try another size", n, words.Plural(r.MaxCounters, "counter"))
}

// scatter keeps the counters in the central n × n squares. In a duel each has a
// twin of the other color across the center, so that both sides start alike.
func (r Rules) scatter(n int, counters, o Set) (p Position) {
	square := func(i int) Square { return SquareAt((8-n)/2+i%n, (8-n)/2+i/n) }
	for i := range n * n {
		s, twin, color := square(i), square(n*n-1-i), X
		if r.TwoColors && o.Has(s) {
			color = O
		}
		switch {
		case !counters.Has(s):
		case !r.Duel:
			p = p.With(s, color)
		case s < twin:
			p = p.With(s, color).With(twin, color.Other())
		}
	}
	return p
}

// FigureStart returns a generation of a figure. In a game of two colors the
// figure gets random ones, both of which last until that generation.
func FigureStart(r Rules, figure Set, generation int, seed uint64) (Start, error) {
	for attempt := range attempts {
		start := Start{Position{Counters: figure}, generation}
		if r.TwoColors {
			start.Seed.O = figure & coins(seed, attempt, life.StreamFillColor)
		}
		if p, err := start.Position(r.Edge); err != nil || !r.TwoColors || p.HasBothColors() {
			return start, err
		}
	}
	return Start{}, fmt.Errorf("no coloring of this figure keeps both colors until generation %d", generation)
}
