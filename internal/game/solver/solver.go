// Package solver is the adviser: it finds the heaviest standard in the fewest
// moves, by exhaustive search as deep as time allows and by beam search beyond.
package solver

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Options limit a search.
type Options struct {
	Depth  int           // the most moves
	Budget time.Duration // the most time; zero for no limit
	// Progress, if set, is told the share done of each depth, from any goroutine.
	Progress func(depth int, done float64)
}

// Result is the best line found. Its score counts only the moves of the line.
type Result struct {
	Line game.Line // empty if no standard was found
	game.Score
	// Searched is the number of moves within which every line was tried.
	Searched int
	// Proved says that no line within Options.Depth is better. That is never so
	// when Nature has a rule of her own, since the search assumes Conway's.
	Proved bool
}

type search struct {
	rules   game.Rules
	root    node
	options Options
	best    Result
}

// A node is a position in play and the way there.
type node struct {
	position     game.Position
	previous     *node
	move         game.Move
	turns, moves int16 // turns count from the game's start, moves from the root
}

func (n *node) line() (line game.Line) {
	for ; n.previous != nil; n = n.previous {
		line = append(line, n.move)
	}
	slices.Reverse(line)
	return line
}

func (s *search) after(n *node, m game.Move) node {
	return node{s.rules.Edge.Next(n.position.After(m)), n, m, n.turns + 1, n.moves + int16(m.Cost())}
}

// judge reports whether play goes on at n, and keeps a better standard in best.
func (s *search) judge(n *node, best *Result) (playing bool) {
	verdict := s.rules.Judge(n.position, int(n.turns))
	if verdict.Status == game.Won {
		score := game.Score{Weight: verdict.Weight, Moves: int(n.moves), Imbalance: s.rules.Imbalance(n.position)}
		if score.Compare(best.Score) > 0 {
			best.Line, best.Score = n.line(), score
		}
	}
	return verdict.Status == game.Playing
}

// Solve searches a solo game from the position after so many turns. If ctx ends
// first, it returns the best line so far and the context's error.
func Solve(ctx context.Context, rules game.Rules, p game.Position, turns int, options Options) (Result, error) {
	s := &search{rules: rules, root: node{position: p, turns: int16(turns)}, options: options}
	depth := min(options.Depth, longestLine(rules, turns))
	budgeted := ctx
	if options.Budget > 0 {
		var cancel context.CancelFunc
		budgeted, cancel = context.WithTimeout(ctx, options.Budget)
		defer cancel()
	}
	if depth > quickDepth {
		s.beam(budgeted, depth, narrowestBeam)
	}
	s.deepen(budgeted, depth)
	for width := 4 * narrowestBeam; s.best.Searched < depth && width <= widestBeam; width *= 4 {
		s.beam(budgeted, depth, width)
	}
	s.best.Proved = s.best.Searched >= depth && rules.Nature == nil
	return s.best, ctx.Err()
}

// longestLine returns the most moves that the turns left can hold.
func longestLine(rules game.Rules, turns int) int {
	if rules.TwoColors {
		return 2 * (rules.MaxTurns - turns)
	}
	return rules.MaxTurns - turns
}

func (s *search) report(depth int, done float64) {
	if s.options.Progress != nil {
		s.options.Progress(depth, done)
	}
}

// Summary says in words what a search of that depth found, and how sure it is.
func (r Result) Summary(rules game.Rules, depth int) string {
	found, within := "No standard within "+words.Plural(depth, "move"), fmt.Sprint("within ", depth)
	if r.Proved && r.Searched < depth {
		found, within = "No standard in the turns left", "in the turns left"
	}
	if r.Weight > 0 {
		found = fmt.Sprintf("Weight %d in %s", r.Weight, words.Plural(r.Moves, "move"))
	}
	switch {
	case rules.Nature != nil:
		return found + ". Only an estimate: it assumes Conway's rule, not Nature's."
	case !r.Proved:
		return fmt.Sprintf("%s. Not proved: the search was complete for %s only.", found, words.Plural(r.Searched, "move"))
	case r.Weight > 0:
		return fmt.Sprintf("%s, proved the best %s.", found, within)
	}
	return found + ", proved."
}
