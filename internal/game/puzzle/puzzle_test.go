package puzzle

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/game/solver"
)

func TestEveryParIsProved(t *testing.T) {
	if len(All()) < 20 {
		t.Errorf("only %d puzzles", len(All()))
	}
	for i, p := range All() {
		m, err := p.Match()
		if err != nil {
			t.Fatal(err)
		}
		g := m.Games[0]
		best, err := solver.Solve(t.Context(), g.Rules, g.At.Position, 0, solver.Options{Depth: p.Moves})
		if err != nil || !best.Proved || best.Weight != p.Weight || best.Moves != p.Moves {
			t.Errorf("puzzle %d asks for %s, but the solver gives %+v, %v", i+1, p.Goal(), best, err)
		}
		if p.Solved(g.Score()) || g.Play(best.Line...) != nil || !p.Solved(g.Score()) || Of(g) != i+1 {
			t.Errorf("puzzle %d is known as %d, and %s gives: %s", i+1, Of(g), best.Line, g.Explain())
		}
		if i > 0 && p.Moves < All()[i-1].Moves {
			t.Errorf("puzzle %d is %s, easier than the one before", i+1, p.Grade())
		}
	}
}
