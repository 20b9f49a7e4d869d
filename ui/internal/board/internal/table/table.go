// Package table is what a person can do at the game's board, without a window.
package table

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
)

// showMove is how long the computer's move stays before its generation.
const showMove = 900 * time.Millisecond

// Table is a match in play. One goroutine uses it; searches run on others.
type Table struct {
	Match *game.Match
	// Pending is a move that is on the board, with its generation yet to come.
	Pending *game.Turn
	// Color is the color to add in a solo game. Unnamed means the scarcer.
	Color game.Color
	// Paused keeps the computer from moving while earlier turns are looked at.
	Paused bool
	// Focus is the board whose moves are listed.
	Focus int
	// Problem is why the last request was refused.
	Problem error
	// Notice confirms the last request, if there is no Problem.
	Notice string
	// Solved has the numbers of the puzzles solved unaided, and Shown those of
	// which the adviser gave a move away first.
	Solved, Shown map[int]bool
	// Newcomer says that nothing has been played here before.
	Newcomer bool

	Depth        int // of a hint
	Hint         Job[Hint]
	HintStep     HintStep // how much of it has been asked for
	Review       Job[Review]
	BestShown    bool // the review's line has been asked for
	DuelReview   Job[[]computer.Assessment]
	Predecessors Job[Predecessors]

	keeper   keeper
	series   series
	lesson   int // from 1, or 0 outside the lessons
	thinking Job[game.Move]
	commitAt time.Time // of the computer's pending move
}

// New returns a table with a match on it.
func New(m *game.Match) *Table {
	t := newEmpty()
	t.Start(m)
	return t
}

func newEmpty() *Table { return &Table{Depth: 4, Solved: map[int]bool{}, Shown: map[int]bool{}} }

// Start puts another match on the table.
func (t *Table) Start(m *game.Match) {
	t.Close()
	t.series = t.series.next(t.Match, m)
	t.Match, t.Color, t.Focus, t.lesson = m, game.Unnamed, 0, 0
	t.moved()
}

// Close stops all searches.
func (t *Table) Close() {
	t.thinking.Reset()
	t.Hint.Reset()
	t.Review.Reset()
	t.DuelReview.Reset()
	t.Predecessors.Reset()
}

// Game returns the game in focus.
func (t *Table) Game() *game.Game { return t.Match.Games[t.Focus] }

// HumanToMove reports whether the table waits for a person's move.
func (t *Table) HumanToMove() bool {
	player, playing := t.Match.ToMove()
	return playing && t.Match.Players[player] == game.Human
}

// Active returns the game of the player to move.
func (t *Table) Active() *game.Game {
	player, _ := t.Match.ToMove()
	return t.Match.Board(player)
}

// MoveAt returns the move that a click on a square means: add or remove, or with
// the other button add the other color or change a counter's.
func (t *Table) MoveAt(s game.Square, other bool) game.Move {
	g := t.Active()
	m := game.Move{Kind: game.Add, Square: s}
	if g.At.Position.Counters.Has(s) {
		m.Kind = game.Remove
	}
	if !g.Rules.TwoColors || g.Rules.Duel {
		return m
	}
	if m.Kind == game.Add {
		m.Color = t.Color
	}
	if other && m.Kind == game.Remove {
		m.Kind = game.Recolor
	} else if legal, _ := g.Rules.Check(g.At.Position, g.At.Number, m); other {
		m.Color = legal.Color.Other()
	}
	return m
}

// Click proposes the move on a square. A second click there plays it.
func (t *Table) Click(s game.Square, other bool) {
	if p := t.Pending; p != nil && p.Move.Kind != game.Pass && p.Move.Square == s && !other {
		t.Confirm()
		return
	}
	t.Propose(t.MoveAt(s, other))
}

// Propose puts a person's move on the board.
func (t *Table) Propose(m game.Move) {
	if t.HumanToMove() {
		t.Pending, t.Problem = t.Active().Try(m)
	}
}

// Withdraw takes a person's pending move off the board.
func (t *Table) Withdraw() {
	if t.HumanToMove() {
		t.Pending = nil
	}
}

// Confirm brings the generation after a person's pending move.
func (t *Table) Confirm() {
	if t.Pending != nil && t.HumanToMove() {
		t.commit()
	}
}

func (t *Table) commit() {
	g := t.Active()
	if !t.HumanToMove() {
		t.giveAway()
	}
	if t.Problem = g.Play(t.Pending.Move); t.Problem == nil {
		g.Promote()
		t.moved()
	}
}

// moved follows a turn that has been played.
func (t *Table) moved() {
	defer t.keep()
	t.settle()
	t.Review.Reset()
	t.DuelReview.Reset()
	t.BestShown = false
	player, playing := t.Match.ToMove()
	if t.Paused = false; playing && t.HumanToMove() {
		t.Focus = player % len(t.Match.Games)
	}
	switch {
	case playing:
	case t.Match.Rules().Duel:
		t.series.ending = t.Game().At.Verdict
	default:
		t.creditPuzzle()
		t.startReview()
	}
}

// settle drops all that was about the position before.
func (t *Table) settle() {
	t.Pending, t.Problem, t.Notice = nil, nil, ""
	t.thinking.Reset()
	t.Hint.Reset()
	t.HintStep = NoHint
}

// Undo takes back a pending move, or else a person's last turn.
func (t *Table) Undo() {
	if t.Pending == nil || !t.HumanToMove() {
		t.Match.Undo()
	}
	t.settle()
	player, _ := t.Match.ToMove()
	t.Paused, t.Focus = true, player%len(t.Match.Games)
}

// Show puts a turn of the game in focus on its board. A nil turn is ignored.
func (t *Table) Show(turn *game.Turn) {
	if turn != nil {
		t.settle()
		t.Game().At, t.Paused = turn, true
	}
}

// Forward shows the next turn of the line in focus.
func (t *Table) Forward() {
	if next := t.Game().At.Next; len(next) > 0 {
		t.Show(next[0])
	}
}

// Update collects the searches that have ended and lets the computer play. It
// reports whether it should be called again soon.
func (t *Table) Update(now time.Time) (busy bool) {
	t.Hint.poll()
	t.Review.poll()
	t.DuelReview.poll()
	t.Predecessors.poll()
	if player, playing := t.Match.ToMove(); playing && !t.HumanToMove() && !t.Paused {
		t.playComputer(t.Match.Players[player], now)
		return true
	}
	return t.Hint.done != nil || t.Review.done != nil || t.DuelReview.done != nil || t.Predecessors.done != nil
}

func (t *Table) playComputer(level game.Level, now time.Time) {
	g := t.Active()
	switch {
	case t.Pending != nil && !now.Before(t.commitAt):
		t.commit()
	case t.thinking.poll():
		t.Pending, t.Problem = g.Try(t.thinking.Result)
		t.commitAt = now.Add(showMove)
	case t.Pending == nil && t.thinking.done == nil:
		rules, at := g.Rules, g.At
		t.thinking.start(func(ctx context.Context, _ func(Progress)) game.Move {
			move, _ := computer.Choose(ctx, rules, at.Position, at.Number, level, rand.Uint64()) // canceled only by Reset
			return move
		})
	}
}

// Restart returns every board to its start. The turns played stay as lines.
func (t *Table) Restart() {
	for _, g := range t.Match.Games {
		g.At = g.Root
	}
	t.moved()
}
