package table

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
	"github.com/lifeplus/lifeplus/internal/game/predecessor"
	"github.com/lifeplus/lifeplus/internal/game/solver"
)

const (
	hintBudget   = 30 * time.Second
	reviewBudget = 5 * time.Second
	// listed is the number of predecessors that can be browsed.
	listed = 9000
)

// Hint is the adviser's line from the present position.
type Hint struct {
	Line    game.Line
	Summary string
}

// AskHint starts the search for a hint.
func (t *Table) AskHint() {
	if !t.HumanToMove() {
		return
	}
	rules, at, depth := t.Active().Rules, t.Active().At, t.Depth
	t.Hint.start(func(ctx context.Context, report func(Progress)) Hint {
		if !rules.Duel {
			best := solve(ctx, rules, at, solver.Options{Depth: depth, Budget: hintBudget}, report)
			return Hint{best.Line, best.Summary(rules, depth)}
		}
		move, err := computer.Choose(ctx, rules, at.Position, at.Number, game.Master, 0)
		if err != nil {
			return Hint{Summary: "Stopped."}
		}
		return Hint{game.Line{move}, "The master's move. In a duel the adviser only estimates."}
	})
}

func solve(ctx context.Context, rules game.Rules, at *game.Turn, options solver.Options, report func(Progress)) solver.Result {
	options.Progress = func(depth int, done float64) { report(Progress{depth, done}) }
	best, _ := solver.Solve(ctx, rules, at.Position, at.Number, options) // if stopped, it is the best so far
	return best
}

// Review is the best line from the start, beside a player's.
type Review struct {
	Board   int
	Played  *game.Turn // the end of the player's line
	Score   game.Score // the player's
	Best    solver.Result
	Summary string
}

// startReview gives the adviser as many moves as the player took, and after a
// loss at least those of a hint.
func (t *Table) startReview() {
	g := t.Game()
	rules, root, depth := g.Rules, g.Root, g.At.Moves
	if g.At.Status == game.Lost {
		depth = max(depth, min(t.Depth, rules.MaxTurns))
	}
	r := Review{Board: t.Focus, Played: g.At, Score: g.Score()}
	t.Review.start(func(ctx context.Context, report func(Progress)) Review {
		r.Best = solve(ctx, rules, root, solver.Options{Depth: depth, Budget: reviewBudget}, report)
		if r.Score.Compare(r.Best.Score) >= 0 && r.Score.Weight > 0 {
			r.Best.Line, r.Best.Score = r.Played.Line(), r.Score
		}
		r.Summary = r.Best.Summary(rules, depth)
		return r
	})
}

// ShowReviewed shows the position after a line from the start of the reviewed
// game. The adviser's line becomes a variation.
func (t *Table) ShowReviewed(line game.Line) {
	t.Focus = t.Review.Result.Board
	g := *t.Game()
	g.At = g.Root
	if t.Problem = g.Play(line...); t.Problem == nil {
		t.Show(g.At)
	}
}

// Predecessors is the answer to a query.
type Predecessors struct {
	predecessor.Answer
	Err error
}

// AskPredecessors starts the search for those of the position in focus.
func (t *Table) AskPredecessors(byColor bool, maxCounters int) {
	g := t.Game()
	q := predecessor.Query{Target: g.At.Position, Edge: g.Rules.Edge, ByColor: byColor, MaxCounters: maxCounters, Listed: listed}
	t.Predecessors.start(func(ctx context.Context, report func(Progress)) Predecessors {
		q.Progress = func(done float64) { report(Progress{Done: done}) }
		answer, err := predecessor.Find(ctx, q)
		return Predecessors{answer, err}
	})
}
