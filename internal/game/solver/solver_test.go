package solver

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func begin(t testing.TB, text string, colors int) *game.Game {
	t.Helper()
	m, err := record.Read(text, record.Settings{Colors: colors})
	if err != nil {
		t.Fatal(err)
	}
	return m.Games[0]
}

// solve also checks that the line found earns its score.
func solve(t testing.TB, g *game.Game, options Options) Result {
	t.Helper()
	r, err := Solve(t.Context(), g.Rules, g.At.Position, g.At.Number, options)
	played := *g
	if err := errors.Join(err, played.Play(r.Line...)); err != nil || played.Score() != r.Score {
		t.Fatalf("%+v, but the line scores %+v, %v", r, played.Score(), err)
	}
	return r
}

func TestKnownValues(t *testing.T) {
	for start, weights := range map[string][]int{"R-pentomino >> 1": {7, 8, 10, 14}, "R-pentomino >> 7": {0, 0, 12, 17}} {
		for colors := 1; colors <= 2; colors++ {
			for i, want := range weights {
				if r := solve(t, begin(t, start, colors), Options{Depth: i + 1}); r.Weight != want || !r.Proved {
					t.Errorf("%s, %d colors, depth %d: %+v, want weight %d", start, colors, i+1, r, want)
				}
			}
		}
	}
}

// tryAll plays every move on every square, with no shortcut.
func tryAll(g game.Game, depth int) game.Score {
	best := g.Score()
	moves := []game.Move{{}}
	for s := range game.Square(64) {
		if g.At.Position.Counters.Has(s) {
			moves = append(moves, game.Move{Kind: game.Remove, Square: s}, game.Move{Kind: game.Recolor, Square: s})
		} else {
			moves = append(moves, game.Move{Kind: game.Add, Color: game.X, Square: s}, game.Move{Kind: game.Add, Color: game.O, Square: s})
		}
	}
	for _, m := range moves {
		next := g
		if next.At, _ = g.Try(m); next.At == nil || next.At.Moves > depth {
			continue
		}
		score := next.Score()
		if next.At.Moves < depth && next.At.Status == game.Playing {
			score = tryAll(next, depth)
		}
		if score.Compare(best) > 0 {
			best = score
		}
	}
	return best
}

func TestAgainstTryingEverything(t *testing.T) {
	for seed := range uint64(96) {
		rules, depth := game.Solo(seed%4 != 0), 2
		rules.Edge, rules.MaxTurns, rules.MaxCounters = game.Edge(seed/4%2), []int{20, 2, 1}[seed%3], []int{32, 14}[seed/8%2]
		if seed < 8 {
			depth = 3
		}
		start, _ := game.RandomStart(rules, 3+int(seed%5)*rules.MaxCounters/32, seed, nil)
		g, err := game.New(rules, start)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := solve(t, g, Options{Depth: depth}), tryAll(*g, depth); got.Score != want {
			t.Errorf("%+v, %s: %+v, want %+v", rules, start.Seed.Text(true), got, want)
		}
	}
}

func TestTheAnswerDoesNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := solve(t, begin(t, "R-pentomino >> 1", 1), Options{Depth: 4})
	runtime.GOMAXPROCS(7)
	if crowd := solve(t, begin(t, "R-pentomino >> 1", 1), Options{Depth: 4}); crowd.Line.String() != alone.Line.String() {
		t.Errorf("%s on one core, %s on seven", alone.Line, crowd.Line)
	}
}

func TestADeepSearchSaysThatItIsNotProved(t *testing.T) {
	g := begin(t, "R-pentomino >> 1", 1)
	r := solve(t, g, Options{Depth: 15, Budget: time.Second})
	if r.Proved || r.Weight <= 14 || !strings.Contains(r.Summary(g.Rules, 15), "Not proved") {
		t.Error(r.Summary(g.Rules, 15))
	}
}

func TestUnderNatureItOnlyEstimates(t *testing.T) {
	g := begin(t, "Nature: async\nSeed: 1\nR-pentomino >> 1", 2)
	if r, _ := Solve(t.Context(), g.Rules, g.At.Position, 0, Options{Depth: 1}); r.Proved || !strings.Contains(r.Summary(g.Rules, 1), "estimate") {
		t.Error(r.Summary(g.Rules, 1))
	}
}

func TestCancel(t *testing.T) {
	g := begin(t, "R-pentomino >> 1", 1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := Solve(ctx, g.Rules, g.At.Position, 0, Options{Depth: 9, Progress: func(depth int, _ float64) {
		if depth == 4 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || r.Proved || r.Searched != 3 || r.Weight < 10 {
		t.Errorf("%+v, %v", r, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct{ colors, depth int }{{1, 4}, {2, 4}, {1, 5}} {
		for _, generation := range []int{1, 7} {
			b.Run(fmt.Sprintf("colors=%d/depth=%d/generation=%d", c.colors, c.depth, generation), func(b *testing.B) {
				for b.Loop() {
					solve(b, begin(b, fmt.Sprint("R-pentomino >> ", generation), c.colors), Options{Depth: c.depth})
				}
				var stats runtime.MemStats
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.Sys>>20), "peak-MiB")
			})
		}
	}
}
