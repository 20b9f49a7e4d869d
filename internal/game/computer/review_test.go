package computer_test

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
)

func TestTheReviewFaultsTheBeginnerAndNeverTheMaster(t *testing.T) {
	rules, faults := game.Duel(), 0
	for seed := range uint64(3) {
		start, err := computer.RandomStart(t.Context(), rules, 6, seed)
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(rules, start)
		for err == nil && g.At.Status == game.Playing {
			level := []game.Level{game.Beginner, game.Master}[g.At.Number%2]
			move, _ := computer.Choose(t.Context(), rules, g.At.Position, g.At.Number, level, seed)
			err = g.Play(move)
		}
		review := computer.Review(t.Context(), rules, g.At, func(float64) {})
		if err != nil || len(review) != g.At.Number {
			t.Fatalf("%d assessments of %d turns: %v", len(review), g.At.Number, err)
		}
		for i, a := range review {
			_, best, _ := computer.Advise(t.Context(), rules, a.Turn.Previous.Position, i)
			if a.Best != best || i%2 == 1 && (a.Played != best || a.Better != a.Turn.Move || a.Fault() != "") {
				t.Errorf("seed %d, turn %d: %+v, but the master sees %d", seed, i+1, a, best)
			}
			if a.Fault() != "" {
				faults++
			}
		}
	}
	if faults == 0 {
		t.Error("the beginner made no mistake")
	}
}
