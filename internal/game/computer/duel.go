package computer

import (
	"cmp"
	"context"
	"slices"

	"github.com/lifeplus/lifeplus/internal/game"
)

// win is above any value. A won duel is worth that less its length, so that the
// winner hurries and the loser holds out.
const win = maxLead + 2*game.LongestGame

// maxLead is the most that an unfinished duel is worth.
const maxLead = 64

// duel is an alpha-beta search that values a position by the mover's lead.
type duel struct {
	ctx   context.Context
	rules game.Rules
}

// best returns the best of the moves and its value for the mover.
func (d duel) best(moves []game.Move, p game.Position, turns, depth, alpha, beta int) (best game.Move, value int) {
	var reached [65]game.Position
	for i, m := range moves {
		reached[i] = d.rules.Edge.Next(p.After(m))
		if depth > 1 && (slices.Contains(reached[:i], reached[i]) || d.ctx.Err() != nil) {
			continue
		}
		if v := -d.value(reached[i], turns+1, depth-1, -beta, -alpha); v > alpha {
			best, alpha = m, v
		}
		if alpha >= beta {
			break
		}
	}
	return best, alpha
}

// value returns the worth of a position to the player who moves next.
func (d duel) value(p game.Position, turns, depth, alpha, beta int) int {
	mover := d.rules.Mover(turns)
	switch verdict := d.rules.Judge(p, turns); {
	case verdict.Status == game.Drawn:
		return 0
	case verdict.Winner == mover:
		return win - turns
	case verdict.Status == game.Won:
		return turns - win
	case depth == 0:
		return p.Count(mover) - p.Count(mover.Other())
	}
	var moves [65]game.Move
	_, value := d.best(d.rules.AppendMoves(moves[:0], p, turns), p, turns, depth, alpha, beta)
	return value
}

// ForcedWinner returns who can force a win of a duel within so many turns from
// its start, or game.Unnamed if neither can.
func ForcedWinner(ctx context.Context, rules game.Rules, p game.Position, turns int) game.Color {
	switch _, value := (duel{ctx, rules}).best(rules.AppendMoves(nil, p, 0), p, 0, turns, -maxLead-1, maxLead+1); {
	case value > maxLead:
		return game.X
	case value < -maxLead:
		return game.O
	}
	return game.Unnamed
}

// RandomStart is game.RandomStart. For a duel it takes a start from which neither
// player can force a win in the turns that a master sees: from others, the game
// is often over with its first move.
func RandomStart(ctx context.Context, rules game.Rules, n int, seed uint64) (game.Start, error) {
	start, err := game.RandomStart(rules, n, seed, func(p game.Position) bool {
		return !rules.Duel || ForcedWinner(ctx, rules, p, lookahead[game.Master]) == game.Unnamed
	})
	return start, cmp.Or(ctx.Err(), err)
}
