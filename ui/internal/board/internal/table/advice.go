package table

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/predecessor"
	"github.com/lifeplus/lifeplus/internal/game/solver"
)

const (
	reviewBudget = 5 * time.Second
	// listed is the number of predecessors that can be browsed.
	listed = 9000
)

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
// loss at least those of a hint. In a puzzle it has those of the par.
func (t *Table) startReview() {
	g := t.Game()
	rules, root, depth := g.Rules, g.Root, g.At.Moves
	if g.At.Status == game.Lost {
		depth = max(depth, min(t.Depth, rules.MaxTurns))
	}
	if p, number := t.Puzzle(); number > 0 {
		depth = p.Moves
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

// ShowBest uncovers the review's line.
func (t *Table) ShowBest() {
	if t.Review.Ready {
		t.BestShown = true
		t.giveAway()
	}
}

// ShowReviewed shows the position after a line from the start of the reviewed
// game. The adviser's line becomes a variation.
func (t *Table) ShowReviewed(line game.Line) {
	t.ShowBest()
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
