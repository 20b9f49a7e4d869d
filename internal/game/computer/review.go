package computer

import (
	"context"
	"fmt"
	"slices"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Outlook is what the master sees ahead in a duel for one player: a forced end,
// or else that player's lead in counters.
type Outlook int

// Wins reports whether the player can force a win.
func (o Outlook) Wins() bool { return o > maxLead }

// Loses reports whether the other player can.
func (o Outlook) Loses() bool { return o < -maxLead }

// Words returns the outlook as, for example, "a lead of 2".
func (o Outlook) Words() string {
	switch {
	case o.Wins():
		return "a forced win"
	case o.Loses():
		return "a loss against the best play"
	case o > 0:
		return fmt.Sprint("a lead of ", int(o))
	case o < 0:
		return fmt.Sprint("a deficit of ", int(-o))
	}
	return "an even game"
}

// Advise returns the master's move in a duel, and where it leads.
func Advise(ctx context.Context, rules game.Rules, p game.Position, turns int) (game.Move, Outlook, error) {
	move, value := duel{ctx, rules}.best(rules.AppendMoves(nil, p, turns), p, turns, lookahead[game.Master], -win, win)
	return move, Outlook(value), ctx.Err()
}

// Assessment sets a move of a duel beside the master's.
type Assessment struct {
	Turn         *game.Turn // the one played
	Better       game.Move  // the master's; the one played if none is better
	Played, Best Outlook    // after each, for the mover
}

// clearLoss is the fall in the lead that makes a move a mistake. Smaller ones come
// and go with the depth of the search.
const clearLoss = 4

// Fault says what was wrong with the move, or returns "" if it was sound.
func (a Assessment) Fault() string {
	switch {
	case a.Played.Wins() || a.Best.Loses():
		return ""
	case a.Best.Wins():
		return "misses a forced win"
	case a.Played.Loses():
		return "allows a forced loss"
	case a.Best-a.Played >= clearLoss:
		return "costs " + words.Plural(int(a.Best-a.Played), "counter")
	}
	return ""
}

// Review assesses every move of a duel up to a turn, the first move first. If ctx
// ends, it returns those that it has finished.
func Review(ctx context.Context, rules game.Rules, last *game.Turn, progress func(done float64)) (all []Assessment) {
	var turns []*game.Turn
	for t := last; t.Previous != nil; t = t.Previous {
		turns = append(turns, t)
	}
	for _, t := range slices.Backward(turns) {
		a := duel{ctx, rules}.assess(t)
		if ctx.Err() != nil {
			break
		}
		all = append(all, a)
		progress(float64(len(all)) / float64(len(turns)))
	}
	return all
}

// assess plans for Conway's rule, so it does not blame a move for Nature's chances.
func (d duel) assess(t *game.Turn) Assessment {
	before, depth := t.Previous, lookahead[game.Master]
	played := -d.value(d.rules.Edge.Next(t.Moved), t.Number, depth-1, -win, win)
	moves := d.rules.AppendMoves(nil, before.Position, before.Number)
	better, best := d.best(moves, before.Position, before.Number, depth, played, win)
	if best == played {
		better = t.Move
	}
	return Assessment{t, better, Outlook(played), Outlook(best)}
}
