package predecessor

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func position(t *testing.T, text string) game.Position {
	if text == "" {
		return game.Position{}
	}
	m, err := record.Read(text, record.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return m.Games[0].At.Position
}

// find also checks that the list is right, in order and without repeats.
func find(t *testing.T, q Query) Answer {
	t.Helper()
	q.Listed = 10_000
	a, err := Find(t.Context(), q)
	if err != nil || uint64(len(a.List)) != min(a.Count, 10_000) {
		t.Fatalf("%d of %d are listed, %v", len(a.List), a.Count, err)
	}
	seen := map[game.Position]bool{}
	for i, p := range a.List {
		if q.Edge.Next(p) != q.Target || seen[p] || i > 0 && p.Counters.Count() < a.List[i-1].Counters.Count() {
			t.Fatalf("entry %d, %s, is wrong, repeated or out of order", i, p.Text(true))
		}
		seen[p] = true
	}
	return a
}

func TestTheBlock(t *testing.T) {
	for most, want := range map[int]uint64{2: 0, 3: 4, 4: 185, 5: 4001} {
		if a := find(t, Query{Target: position(t, "d4 e4 d5 e5"), MaxCounters: most}); a.Count != want || a.Lightest != 3 {
			t.Errorf("%s Want %d.", a.Summary(), want)
		}
	}
}

// tryAll counts the predecessors that add up to so many counters, from a square on.
func tryAll(q Query, p game.Position, from game.Square, left int) (n uint64) {
	if q.Edge.Next(p) == q.Target {
		n++
	}
	for s := from; s < 64 && left > 0; s++ {
		if n += tryAll(q, p.With(s, game.X), s+1, left-1); q.ByColor {
			n += tryAll(q, p.With(s, game.O), s+1, left-1)
		}
	}
	return n
}

func TestAgainstTryingEverything(t *testing.T) {
	for _, text := range []string{"", "b2", "a1 b1 a2 b2", "c8 c7", "xd4 oe4 xd5 xe5", "og4 xh4"} {
		for _, edge := range []game.Edge{game.Dead, game.Reflect} {
			q := Query{Target: position(t, text), Edge: edge, MaxCounters: 4, ByColor: strings.Contains(text, "o")}
			if text == "" {
				q.MaxCounters = 3
			}
			if got, want := find(t, q).Count, tryAll(q, game.Position{}, 0, q.MaxCounters); got != want {
				t.Errorf("%q with %s edges has %d, want %d", text, edge, got, want)
			}
		}
	}
}

func TestColorsThatCancel(t *testing.T) {
	p := position(t, "xa1 xb1 xc1 oa2 oa3")
	q := Query{Target: game.Reflect.Next(p), Edge: game.Reflect, ByColor: true, MaxCounters: 5}
	if q.Target.Counters.Has(game.SquareAt(1, 1)) || !slices.Contains(find(t, q).List, p) {
		t.Errorf("%s is missing before %s", p.Text(true), q.Target.Text(true))
	}
}

func TestAPositionWithNone(t *testing.T) {
	a := find(t, Query{Target: game.Position{Counters: 0x39cdfb69dfa713ee}, MaxCounters: 5})
	if !strings.Contains(a.Summary(), "no predecessor on this board") {
		t.Error(a.Summary())
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Find(ctx, Query{ByColor: true, MaxCounters: 64}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
