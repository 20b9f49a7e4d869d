package computer

import (
	"fmt"
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
)

// playOut plays a match between computers from a seeded random start.
func playOut(t testing.TB, rules game.Rules, size int, seed uint64, players ...game.Level) *game.Match {
	start, err := RandomStart(t.Context(), rules, size, seed)
	if err != nil {
		t.Fatal(err)
	}
	m, err := game.NewMatch(rules, start, players...)
	if err != nil {
		t.Fatal(err)
	}
	for player, playing := m.ToMove(); playing; player, playing = m.ToMove() {
		g := m.Board(player)
		move, err := Choose(t.Context(), rules, g.At.Position, g.At.Number, players[player], seed)
		if err == nil {
			err = g.Play(move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// tally counts duels by their winner, or Unnamed for a draw.
type tally struct {
	wins            [3]int
	turns, shortest int
}

func duels(t testing.TB, games uint64, x, o game.Level) tally {
	result := tally{shortest: game.LongestGame}
	for seed := range games {
		end := playOut(t, game.Duel(), 6, seed, x, o).Games[0].At
		result.wins[end.Winner]++
		result.turns, result.shortest = result.turns+end.Number, min(result.shortest, end.Number)
	}
	return result
}

func TestHigherLevelsWinDuels(t *testing.T) {
	for _, strong := range []game.Level{game.Club, game.Master} {
		asX, asO := duels(t, 8, strong, strong-1), duels(t, 8, strong-1, strong)
		won, lost := asX.wins[game.X]+asO.wins[game.O], asX.wins[game.O]+asO.wins[game.X]
		if won <= 2*lost {
			t.Errorf("%s beats %s only %d:%d", strong, strong-1, won, lost)
		}
	}
}

func TestHigherLevelsWinRaces(t *testing.T) {
	rules := game.Solo(false)
	rules.MaxTurns = 6
	var weights [3]int
	for seed := range uint64(6) {
		for i, g := range playOut(t, rules, 4, seed, game.Beginner, game.Club, game.Master).Games {
			weights[i] += g.Score().Weight
		}
	}
	if weights[0] >= weights[1] || weights[1] >= weights[2] {
		t.Errorf("the total weights are %v", weights)
	}
}

func TestTheDuelHasNoTrivialWin(t *testing.T) {
	const games = 30
	result := duels(t, games, game.Club, game.Club)
	if min(result.wins[game.X], result.wins[game.O]) < games/5 || result.turns < 10*games {
		t.Errorf("between equals: %+v", result)
	}
}

// This is why RandomStart vets the starts of a duel.
func TestAStartThatIsNotVettedOftenFallsToOneMove(t *testing.T) {
	won := 0
	for seed := range uint64(100) {
		start, _ := game.RandomStart(game.Solo(true), 4, seed, nil)
		if ForcedWinner(t.Context(), game.Duel(), start.Seed, 1) == game.X {
			won++
		}
	}
	if t.Logf("x wins %d of 100 at once", won); won < 10 {
		t.Fail()
	}
}

func BenchmarkSelfPlay(b *testing.B) {
	for _, x := range game.Levels()[1:] {
		for _, o := range game.Levels()[1:] {
			b.Run(fmt.Sprintf("duel/x=%s/o=%s", x, o), func(b *testing.B) {
				const games = 100
				for b.Loop() {
					result := duels(b, games, x, o)
					b.ReportMetric(float64(result.wins[game.X]), "x-wins")
					b.ReportMetric(float64(result.wins[game.O]), "o-wins")
					b.ReportMetric(float64(result.turns)/games, "turns")
					b.ReportMetric(float64(result.shortest), "shortest")
				}
			})
		}
	}
}
