package game

import (
	"errors"
	"fmt"
	"slices"
)

// Game is the play on one board: a tree of turns, and a place in it.
type Game struct {
	Rules Rules
	Start Start
	Root  *Turn // the start
	At    *Turn // on the board now
}

// Turn is a move and the generation after it.
type Turn struct {
	Move     Move
	Moved    Position // after the move
	Position Position // after the generation
	Number   int      // turns so far
	Moves    int      // moves so far; a change of color counts twice
	Verdict

	Previous *Turn
	Next     []*Turn // the main line first, then variations
}

// New returns a game at its start.
func New(rules Rules, start Start) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if !rules.TwoColors {
		start.Seed.O = 0
	}
	p, err := start.Position(rules.Edge)
	if err != nil {
		return nil, err
	}
	root := &Turn{Moved: p, Position: p}
	return &Game{rules, start, root, root}, nil
}

// Try returns the turn that a move would make, without playing it. The error
// for an illegal move gives its number and the reason.
func (g *Game) Try(m Move) (*Turn, error) {
	at := g.At
	legal, err := g.Rules.Check(at.Position, at.Number, m)
	if at.Status != Playing {
		err = errors.New("the game is over")
	}
	if err != nil {
		return nil, fmt.Errorf("move %d, %s: %w", at.Number+1, m, err)
	}
	t := &Turn{Move: legal, Moved: at.Position.After(legal), Number: at.Number + 1, Moves: at.Moves + legal.Cost(), Previous: at}
	if g.Rules.Nature == nil {
		t.Position = g.Rules.Edge.Next(t.Moved)
	} else if t.Position, err = g.Rules.Nature.next(t.Moved, g.Rules.Edge, at.Number); err != nil {
		return nil, err
	}
	if !g.Rules.TwoColors {
		t.Position.O = 0 // Nature tosses a coin for a newborn without parents
	}
	t.Verdict = g.Rules.Judge(t.Position, t.Number)
	return t, nil
}

// Play makes the moves, or none if one is illegal. A move that differs from
// those made here before starts a variation.
func (g *Game) Play(moves ...Move) error {
	trial := *g
	var turns []*Turn
	for _, m := range moves {
		t, err := trial.Try(m)
		if err != nil {
			return err
		}
		trial.At, turns = t, append(turns, t)
	}
	for _, t := range turns {
		i := slices.IndexFunc(g.At.Next, func(known *Turn) bool { return known.Move == t.Move })
		if i < 0 {
			i, t.Previous, g.At.Next = len(g.At.Next), g.At, append(g.At.Next, t)
		}
		g.At = g.At.Next[i]
	}
	return nil
}

// Promote makes the line that leads to the present turn the main one.
func (g *Game) Promote() {
	for t := g.At; t.Previous != nil; t = t.Previous {
		siblings := t.Previous.Next
		copy(siblings[1:], siblings[:slices.Index(siblings, t)])
		siblings[0] = t
	}
}

// Score returns the score of the present turn.
func (g *Game) Score() Score {
	if g.At.Ending != Standard {
		return Score{}
	}
	return Score{g.At.Weight, g.At.Moves, g.Rules.Imbalance(g.At.Position)}
}

// Line returns the moves that lead to the turn.
func (t *Turn) Line() Line {
	line := make(Line, t.Number)
	for ; t.Previous != nil; t = t.Previous {
		line[t.Number-1] = t.Move
	}
	return line
}

// End returns the last turn of the main line from here.
func (t *Turn) End() *Turn {
	for len(t.Next) > 0 {
		t = t.Next[0]
	}
	return t
}
