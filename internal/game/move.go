package game

import (
	"errors"
	"fmt"
	"strings"
)

// Kind is what a move does.
type Kind uint8

// The kinds of move.
const (
	Pass Kind = iota
	Add
	Remove
	Recolor
)

// Move is what a player does before a generation. The zero value passes.
type Move struct {
	Kind   Kind
	Color  Color // added, removed or changed to; Unnamed in a game of one color
	Square Square
}

// Cost returns how many moves this one counts as.
func (m Move) Cost() int {
	if m.Kind == Recolor {
		return 2
	}
	return 1
}

// String returns the move as "+xe3", "-of4", "=xd5" or "pass".
func (m Move) String() string {
	if m.Kind == Pass {
		return "pass"
	}
	return [...]string{Add: "+", Remove: "-", Recolor: "="}[m.Kind] + m.Color.String() + m.Square.String()
}

// Words returns the move as an instruction, such as "add an x on e3".
func (m Move) Words() string {
	one, the := "a counter", "the counter"
	if m.Color != Unnamed {
		one, the = "an "+m.Color.String(), "the "+m.Color.String()
	}
	switch m.Kind {
	case Add:
		return fmt.Sprintf("add %s on %s", one, m.Square)
	case Remove:
		return fmt.Sprintf("remove %s on %s", the, m.Square)
	case Recolor:
		return fmt.Sprintf("change %s into %s", m.Square, one)
	}
	return "pass"
}

// Line is a sequence of moves.
type Line []Move

func (l Line) String() string {
	var words []string
	for _, m := range l {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

// After returns the position after a legal move, before the generation.
func (p Position) After(m Move) Position {
	switch m.Kind {
	case Pass:
		return p
	case Remove:
		return p.With(m.Square, Unnamed)
	}
	return p.With(m.Square, max(X, m.Color))
}

// Mover returns who moves after so many turns of a duel, and otherwise Unnamed.
func (r Rules) Mover(turns int) Color {
	if !r.Duel {
		return Unnamed
	}
	return X + Color(turns%2)
}

// Check returns the move with its color filled in, or why it is illegal.
func (r Rules) Check(p Position, turns int, m Move) (Move, error) {
	there, mover := p.At(m.Square), r.Mover(turns)
	switch {
	case m.Kind == Pass:
		return Move{}, nil
	case !r.TwoColors && (m.Color == O || m.Kind == Recolor):
		return m, errors.New("this game has only one color")
	case m.Kind == Add && there != Unnamed:
		return m, fmt.Errorf("%s is occupied", m.Square)
	case m.Kind != Add && there == Unnamed:
		return m, fmt.Errorf("%s is empty", m.Square)
	case m.Kind == Remove && m.Color == there.Other():
		return m, fmt.Errorf("the counter on %s is %s, not %s", m.Square, there, m.Color)
	case m.Kind == Recolor && r.Duel:
		return m, errors.New("a duel allows no change of color")
	case m.Kind == Recolor && m.Color == there:
		return m, fmt.Errorf("the counter on %s is already %s", m.Square, there)
	case m.Kind == Add && r.Duel && m.Color == mover.Other():
		return m, fmt.Errorf("%s is to move, and may add only %[1]s", mover)
	}
	m.Color = r.colorOf(p, mover, m)
	return m, nil
}

func (r Rules) colorOf(p Position, mover Color, m Move) Color {
	switch {
	case !r.TwoColors:
		return Unnamed
	case m.Kind == Remove:
		return p.At(m.Square)
	case m.Kind == Recolor:
		return p.At(m.Square).Other()
	case r.Duel:
		return mover
	case m.Color != Unnamed:
		return m.Color
	case p.Lead() > 0:
		return O
	}
	return X
}

// Reach returns the squares on which a move can matter. A counter added further
// off dies alone, as if the player had passed.
func (s Set) Reach() Set { return s.Grow().Grow() }

// AppendMoves appends the legal moves within Reach, a pass first and changes of
// color last.
func (r *Rules) AppendMoves(moves []Move, p Position, turns int) []Move {
	moves = append(moves, Move{})
	for s := range p.Counters.Reach().Squares() {
		switch taken := p.Counters.Has(s); {
		case taken && r.TwoColors:
			moves = append(moves, Move{Remove, p.At(s), s})
		case taken:
			moves = append(moves, Move{Remove, Unnamed, s})
		case r.TwoColors && !r.Duel:
			moves = append(moves, Move{Add, X, s}, Move{Add, O, s})
		default:
			moves = append(moves, Move{Add, r.Mover(turns), s})
		}
	}
	if r.TwoColors && !r.Duel {
		for s := range p.Counters.Squares() {
			moves = append(moves, Move{Recolor, p.At(s).Other(), s})
		}
	}
	return moves
}
