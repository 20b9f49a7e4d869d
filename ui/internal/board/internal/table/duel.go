package table

import (
	"context"
	"fmt"
	"slices"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
)

// Tally is the score of a run of duels between the same two players. The one who
// began it as x comes first.
type Tally struct {
	Names [2]string
	Plays [2]game.Color // in the present duel
	Wins  [2]int
	Draws int
}

// series counts each duel once, by the way it last ended.
type series struct {
	earlier Tally
	swapped bool         // the first player has o
	ending  game.Verdict // of the present duel
}

func (s series) tally() Tally {
	tally := s.earlier
	if tally.Plays = [2]game.Color{game.X, game.O}; s.swapped {
		slices.Reverse(tally.Plays[:])
	}
	switch s.ending.Status {
	case game.Won:
		tally.Wins[slices.Index(tally.Plays[:], s.ending.Winner)]++
	case game.Drawn:
		tally.Draws++
	}
	return tally
}

// next returns the series once m has followed last, which may be nil. It goes on
// while the same two sit down to a fresh duel.
func (s series) next(last, m *game.Match) series {
	switch {
	case last == nil || !last.Rules().Duel || !m.Rules().Duel || len(m.Games[0].Root.Next) > 0:
	case slices.Equal(m.Players, last.Players):
		return series{earlier: s.tally(), swapped: s.swapped}
	case slices.Equal(m.Players, swap(last.Players)):
		return series{earlier: s.tally(), swapped: !s.swapped}
	}
	return series{}
}

func swap(two []game.Level) []game.Level { return []game.Level{two[1], two[0]} }

// Tally returns the score of the duel on the table and of those before it.
func (t *Table) Tally() Tally {
	tally, players := t.series.tally(), t.Match.Players
	for i, color := range tally.Plays {
		switch level := players[color-game.X]; {
		case players[0] == players[1]:
			tally.Names[i] = fmt.Sprint("Player ", i+1)
		case level == game.Human:
			tally.Names[i] = "You"
		case slices.Contains(players, game.Human):
			tally.Names[i] = "Computer"
		default:
			tally.Names[i] = level.String()
		}
	}
	return tally
}

// Rematch starts the duel again with the colors swapped.
func (t *Table) Rematch() {
	g, swapped := t.Game(), t.series.swapped
	m, err := game.NewMatch(g.Rules, g.Start, swap(t.Match.Players)...)
	if t.Problem = err; err == nil {
		t.Start(m)
		t.series.swapped = !swapped // Start cannot tell when the levels are alike
	}
}

// LastMove says what led to the duel's present position.
func (t *Table) LastMove() string {
	at := t.Game().At
	if at.Previous == nil {
		return "No move yet."
	}
	return fmt.Sprintf("Last move, by %s: %s.", t.Match.Rules().Mover(at.Previous.Number), at.Move.Words())
}

// ReviewDuel has the adviser go through the duel up to the present turn.
func (t *Table) ReviewDuel() {
	rules, last := t.Game().Rules, t.Game().At
	t.DuelReview.start(func(ctx context.Context, report func(Progress)) []computer.Assessment {
		return computer.Review(ctx, rules, last, func(done float64) { report(Progress{Done: done}) })
	})
}

// Mistakes returns the review's faulty moves: those of people, if any played.
func (t *Table) Mistakes() (mistakes []computer.Assessment) {
	watched := !slices.Contains(t.Match.Players, game.Human)
	for _, a := range t.DuelReview.Result {
		if a.Fault() != "" && (watched || t.Match.Players[a.Turn.Previous.Number%2] == game.Human) {
			mistakes = append(mistakes, a)
		}
	}
	return mistakes
}

// ShowBetter goes back to before a reviewed move, and tries the adviser's instead.
func (t *Table) ShowBetter(a computer.Assessment) {
	t.Show(a.Turn.Previous)
	t.Pending, t.Problem = t.Game().Try(a.Better)
}
