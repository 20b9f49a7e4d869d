package table

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func sit(t *testing.T, text string) *Table {
	m, err := record.Read(text, record.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	table := New(m)
	t.Cleanup(table.Close)
	return table
}

// wait lets the searches end and the computer move, on a clock that races.
func (t *Table) wait() {
	for now := time.Now(); t.Update(now); now = now.Add(time.Second) {
		runtime.Gosched()
	}
}

var c3, c5 = game.SquareAt(2, 2), game.SquareAt(2, 4)

func TestWhatAClickMeans(t *testing.T) {
	for _, c := range []struct {
		text   string
		color  game.Color
		square game.Square
		other  bool
		want   string
	}{
		{record.Opening, game.Unnamed, c3, false, "+xc3"},
		{record.Opening, game.Unnamed, c3, true, "+oc3"},
		{record.Opening, game.O, c3, false, "+oc3"},
		{record.Opening, game.O, c3, true, "+xc3"},
		{record.Opening, game.X, c5, false, "-oc5"},
		{record.Opening, game.Unnamed, c5, true, "=xc5"},
		{"Colors: 1\n" + record.Opening, game.O, c3, true, "+c3"},
		{"Mode: duel\n" + record.Opening, game.O, c3, true, "+xc3"},
	} {
		table := sit(t, c.text)
		table.Color = c.color
		if table.Click(c.square, c.other); table.Pending == nil || table.Pending.Move.String() != c.want || table.Game().At.Number != 0 {
			t.Errorf("%+v gives %+v, %v", c, table.Pending, table.Problem)
		}
	}
}

func TestTheComputerWaitsWhileEarlierTurnsAreShown(t *testing.T) {
	table := sit(t, "Mode: duel\nPlayers: human beginner\nR-pentomino >> 7")
	table.Enter("pass")
	table.Click(c3, false)
	if table.wait(); table.Game().At.Number != 2 {
		t.Fatalf("the line is %q", table.Game().At.Line())
	}
	table.Show(table.Game().At.Previous)
	if table.wait(); table.Game().At.Number != 1 {
		t.Errorf("the computer moved again: %q", table.Game().At.Line())
	}
	table.Forward()
	if table.Undo(); table.Game().At.Number != 0 {
		t.Errorf("Undo leaves %q", table.Game().At.Line())
	}
}

func TestAHintIsDroppedWithItsPosition(t *testing.T) {
	table := sit(t, record.Opening)
	table.Depth = 20
	table.AskHint()
	table.Enter("pass")
	if table.wait(); table.Hint.Ready {
		t.Errorf("the hint %q outlived its position", table.Hint.Result.Line)
	}
}

func TestTheReviewOfALostPuzzleShowsItsSolution(t *testing.T) {
	table := sit(t, puzzle.All()[6].Record()+"pass pass")
	if table.wait(); table.Solved[7] || table.Review.Result.Best.Weight != 8 {
		t.Fatalf("solved: %v; %+v", table.Solved, table.Review.Result)
	}
	if table.ShowReviewed(table.Review.Result.Best.Line); table.Game().At.Weight != 8 || table.Solved[7] {
		t.Errorf("the best line ends so: %s", table.Game().Explain())
	}
	table.Restart()
	table.Enter(table.Game().Root.Next[len(table.Game().Root.Next)-1].End().Line().String())
	if table.Game().At.Weight != 8 || table.Solved[7] || !table.Shown[7] {
		t.Errorf("solved %v and shown %v: %s", table.Solved, table.Shown, table.Game().Explain())
	}
}

func TestARefusedPasteChangesNothing(t *testing.T) {
	table := sit(t, record.Opening+" // +xc3")
	before := record.Write(table.Match)
	for _, text := range []string{"", "100% text", "pass -h8", "Edge: reflect\npass", "Glider // pass -h8"} {
		if table.Paste(text); table.Problem == nil || record.Write(table.Match) != before {
			t.Errorf("%q: %v, and the record is %s", text, table.Problem, record.Write(table.Match))
		}
	}
}

func TestForm(t *testing.T) {
	f := NewForm()
	f.Start, f.Nature, f.Seed = Figure, "async", "7"
	f.SetMode(Race)
	m, err := f.Match()
	if err != nil || !strings.HasPrefix(record.Write(m), "Mode: race\nPlayers: human club\nNature: B3=0.7/S23,0145678=0.3\nSeed: 7\n") {
		t.Fatalf("%v", err)
	}
	f.SetMode(Duel)
	f.Cycle(c3, game.Position{})
	if _, err := f.Match(); err == nil {
		t.Error("a duel began without an o")
	}
	if got := Warning(sit(t, "Mode: duel\nxd4 xe4 od5").Match); !strings.Contains(got, "x can force a win") {
		t.Errorf("the warning is %q", got)
	}
}

func TestANewGameIsOfTheLastOnesKind(t *testing.T) {
	last := sit(t, "Mode: duel\nPlayers: human master\nEdge: reflect\nMax turns: 9\n"+record.Opening).Match
	next, err := FormLike(last).Match()
	if err != nil || next.Rules() != last.Rules() || !slices.Equal(next.Players, last.Players) {
		t.Errorf("got %+v, error %v", next, err)
	}
}
