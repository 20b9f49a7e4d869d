package table

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
	"github.com/lifeplus/lifeplus/internal/game/solver"
)

const hintBudget = 30 * time.Second

// HintStep is how much of a hint is told.
type HintStep int

// The steps, each of which adds to the one before.
const (
	NoHint HintStep = iota
	HintGoal
	HintSquare
	HintMove
)

// Hint is the adviser's line from the present position.
type Hint struct {
	Line     game.Line     // empty if there is nothing to advise
	Goal     string        // what it leads to
	Standard game.Position // in which it ends, outside a duel
	Summary  string        // how sure that is
}

// Text returns the hint as far as a step.
func (h Hint) Text(step HintStep) string {
	switch {
	case step < HintSquare || len(h.Line) == 0:
		return h.Goal
	case step == HintMove:
		return fmt.Sprintf("%s Now %s.", h.Goal, h.Line[0].Words())
	case h.Line[0].Kind == game.Pass:
		return h.Goal + " No square needs a move."
	}
	return fmt.Sprintf("%s Look at %s.", h.Goal, h.Line[0].Square)
}

// AskHint takes the hint a step further. The first step is a search, and the last
// puts the move on the board.
func (t *Table) AskHint() {
	switch {
	case !t.HumanToMove():
	case t.HintStep == NoHint:
		t.HintStep = HintGoal
		t.searchHint()
	case t.Hint.Ready && len(t.Hint.Result.Line) > 0:
		if t.HintStep = min(t.HintStep+1, HintMove); t.HintStep == HintMove {
			t.Propose(t.Hint.Result.Line[0])
		}
		t.giveAway() // with one color, the square is as good as the move
	}
}

// SetDepth sets the moves that a hint may take, and drops one of another depth.
func (t *Table) SetDepth(moves int) {
	t.Hint.Reset()
	t.Depth, t.HintStep = moves, NoHint
}

// Marked returns the square to which a hint or a lesson points.
func (t *Table) Marked() (square game.Square, marked bool) {
	var m game.Move
	if lesson, taught := t.Lesson(); taught {
		m = lesson.Move
	}
	if t.HintStep >= HintSquare {
		m = t.Hint.Result.Line[0]
	}
	return m.Square, m.Kind != game.Pass
}

func (t *Table) searchHint() {
	rules, at, depth := t.Active().Rules, t.Active().At, t.Depth
	p, number := t.Puzzle()
	if number > 0 {
		depth = max(p.Moves-at.Moves, 1)
	}
	t.Hint.start(func(ctx context.Context, report func(Progress)) Hint {
		if rules.Duel {
			return duelHint(ctx, rules, at)
		}
		best := solve(ctx, rules, at, solver.Options{Depth: depth, Budget: hintBudget}, report)
		if number > 0 && best.Proved && !p.Solved(game.Score{Weight: best.Weight, Moves: at.Moves + best.Moves}) {
			return Hint{Goal: "The par is out of reach from here. Undo a move."}
		}
		return soloHint(rules, at.Position, best.Line, best.Summary(rules, depth))
	})
}

func soloHint(rules game.Rules, p game.Position, line game.Line, summary string) Hint {
	if len(line) == 0 {
		return Hint{Goal: "No goal is in sight.", Summary: summary}
	}
	for _, m := range line {
		p = rules.Edge.Next(p.After(m))
	}
	return Hint{line, "Aim for this: " + strings.Join(game.Figures(p, rules.Edge), ", ") + ".", p, summary}
}

func duelHint(ctx context.Context, rules game.Rules, at *game.Turn) Hint {
	move, outlook, err := computer.Advise(ctx, rules, at.Position, at.Number)
	if err != nil {
		return Hint{Summary: "Stopped."}
	}
	goal := "The best move leads to " + outlook.Words() + "."
	return Hint{Line: game.Line{move}, Goal: goal, Summary: "The adviser sees four turns ahead, like the master."}
}
