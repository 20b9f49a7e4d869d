// Package computer chooses moves for the computer's players.
package computer

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/solver"
)

// lookahead is the number of moves that each level sees.
var lookahead = [...]int{game.Beginner: 1, game.Club: 2, game.Master: 4}

// Choose returns a move for the position after so many turns, which must be in
// play. The seed picks among equal moves. The computer plans for Conway's rule,
// whatever Nature's is.
func Choose(ctx context.Context, rules game.Rules, p game.Position, turns int, level game.Level, seed uint64) (game.Move, error) {
	moves := rules.AppendMoves(nil, p, turns)
	rand.New(rand.NewPCG(seed, uint64(p.Counters))).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if rules.Duel {
		move, _ := duel{ctx, rules}.best(moves, p, turns, lookahead[level], -win, win)
		return move, ctx.Err()
	}
	plan, err := solver.Solve(ctx, rules, p, turns, solver.Options{Depth: lookahead[level]})
	if len(plan.Line) > 0 {
		return plan.Line[0], err
	}
	return calmest(rules, moves, p, turns), err
}

// calmest picks a move when no standard is in sight.
func calmest(rules game.Rules, moves []game.Move, p game.Position, turns int) (best game.Move) {
	highest := math.MinInt
	for _, m := range moves {
		next := rules.Edge.Next(p.After(m))
		promise := solver.Promise(next.Counters) - rules.Imbalance(next) - m.Cost()
		if rules.Judge(next, turns+1).Status != game.Lost && promise > highest {
			best, highest = m, promise
		}
	}
	return best
}
