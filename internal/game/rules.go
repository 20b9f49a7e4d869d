package game

import (
	"cmp"
	"errors"
	"fmt"
)

// Rules are the settings of a game.
type Rules struct {
	TwoColors   bool
	Duel        bool // x and o take turns on one board
	Edge        Edge
	MaxCounters int     // more than this is overgrowth
	MaxTurns    int     // the game ends after this many
	Nature      *Nature // nil for Conway's rule
}

// LongestGame is the most that Rules.MaxTurns may be.
const LongestGame = 1000

// Solo returns the usual rules for one player on a board.
func Solo(twoColors bool) Rules { return Rules{TwoColors: twoColors, MaxCounters: 32, MaxTurns: 20} }

// Duel returns the usual rules for two players on one board.
func Duel() Rules { return Rules{TwoColors: true, Duel: true, MaxCounters: 32, MaxTurns: 40} }

// Validate reports settings that make no game.
func (r Rules) Validate() error {
	switch {
	case r.MaxCounters < 1 || r.MaxCounters > 64:
		return fmt.Errorf("the limit on counters must be from 1 to 64, not %d", r.MaxCounters)
	case r.MaxTurns < 1 || r.MaxTurns > LongestGame:
		return fmt.Errorf("the limit on turns must be from 1 to %d, not %d", LongestGame, r.MaxTurns)
	case r.Duel && !r.TwoColors:
		return errors.New("a duel needs two colors")
	case r.Nature != nil && r.Nature.Rule.States() > 2:
		return fmt.Errorf("a counter is there or not, so Nature's rule must have 2 states, and %s has %d",
			r.Nature.Rule, r.Nature.Rule.States())
	}
	return nil
}

// Status is how a game stands.
type Status uint8

// The statuses. A duel is Won, by Verdict.Winner, or Drawn.
const (
	Playing Status = iota
	Won
	Lost
	Drawn
)

func (s Status) String() string { return [...]string{"playing", "won", "lost", "drawn"}[s] }

// Ending is what ended a game.
type Ending uint8

// The endings, in the order in which they are checked.
const (
	NotOver Ending = iota
	Extinction
	ColorLost
	Overgrowth
	Standard
	OutOfTurns
)

// Verdict is the judgment of a position after a turn.
type Verdict struct {
	Status Status
	Ending Ending
	Winner Color // of a duel
	Weight int   // of a standard
}

// Judge judges the position after so many turns, at least one.
func (r *Rules) Judge(p Position, turns int) Verdict {
	var v Verdict
	switch {
	case p.Counters == 0:
		v.Ending = Extinction
	case r.TwoColors && !p.HasBothColors():
		v.Ending = ColorLost
	case p.Counters.Count() > r.MaxCounters:
		v.Ending = Overgrowth
	default:
		if v.Weight = r.Weight(p); v.Weight > 0 {
			v.Ending = Standard
		} else if turns >= r.MaxTurns {
			v.Ending = OutOfTurns
		}
	}
	switch {
	case v.Ending == NotOver:
	case !r.Duel && v.Ending == Standard:
		v.Status = Won
	case !r.Duel:
		v.Status = Lost
	case p.Lead() > 0:
		v.Status, v.Winner = Won, X
	case p.Lead() < 0:
		v.Status, v.Winner = Won, O
	default:
		v.Status = Drawn
	}
	return v
}

// Weight returns the counters in the lighter phase of a standard, or 0 if the
// position is none. A standard's shape has period 1 or 2 by Conway's rule, and
// it keeps both colors for ever.
func (r *Rules) Weight(p Position) int {
	if r.Edge == Dead && p.Counters.Next().Next() != p.Counters {
		return 0
	}
	phases := [2]Set{p.Counters, r.Edge.Next(p).Counters}
	// The colors may take longer than the shape to repeat: Brent's cycle search.
	for step, mark := 1, p; ; step++ {
		if p = r.Edge.Next(p); p.Counters != phases[step%2] || r.TwoColors && !p.HasBothColors() {
			return 0
		}
		if p == mark {
			return min(phases[0].Count(), phases[1].Count())
		}
		if step&(step-1) == 0 {
			mark = p
		}
	}
}

// Imbalance returns the difference between the colors, 0 in a game of one.
func (r *Rules) Imbalance(p Position) int {
	if !r.TwoColors {
		return 0
	}
	return max(p.Lead(), -p.Lead())
}

// Score ranks a solo game. The zero value is a game without a standard.
type Score struct{ Weight, Moves, Imbalance int }

// Compare is positive if s is better than t: heavier, then quicker, then more even.
func (s Score) Compare(t Score) int {
	return cmp.Or(cmp.Compare(s.Weight, t.Weight), cmp.Compare(t.Moves, s.Moves), cmp.Compare(t.Imbalance, s.Imbalance))
}
