package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func (t *Table) takeHint(step HintStep) {
	for range step - t.HintStep {
		t.AskHint()
		t.wait()
	}
}

func TestAHintComesInSteps(t *testing.T) {
	table := sit(t, puzzle.All()[0].Record())
	for _, want := range []struct {
		step           HintStep
		text           string
		marked, played bool
	}{
		{HintGoal, "Aim for this: boat.", false, false},
		{HintSquare, "Aim for this: boat. Look at e3.", true, false},
		{HintMove, "Aim for this: boat. Now remove the counter on e3.", true, true},
	} {
		table.takeHint(want.step)
		_, marked := table.Marked()
		text := table.Hint.Result.Text(table.HintStep)
		if text != want.text || marked != want.marked || table.Shown[1] != marked ||
			(table.Pending != nil) != want.played {
			t.Errorf("got %q, marked %v, shown %v, pending %v; want %+v", text, marked, table.Shown, table.Pending, want)
		}
	}
}

func TestAHintSaysWhenTheParIsLost(t *testing.T) {
	table := sit(t, puzzle.All()[6].Record()+"pass")
	table.takeHint(HintMove)
	if !strings.Contains(table.Hint.Result.Goal, "out of reach") || table.Pending != nil || table.Shown[7] {
		t.Errorf("%+v, pending %v, shown %v", table.Hint.Result, table.Pending, table.Shown)
	}
}

func TestSolvedIsToldFromShown(t *testing.T) {
	lose := func(table *Table) {
		table.Enter("+a1")
		table.wait()
	}
	for name, c := range map[string]struct {
		before func(*Table)
		solved bool
	}{
		"a loss":       {lose, true},
		"the goal":     {func(table *Table) { table.takeHint(HintGoal) }, true},
		"the square":   {func(table *Table) { table.takeHint(HintSquare) }, false},
		"the solution": {func(table *Table) { lose(table); table.ShowBest() }, false},
		"the computer's game": {func(table *Table) {
			table.Paste("Players: master\n" + puzzle.All()[0].Record())
			table.wait()
		}, false},
		"the solution of a solved one": {func(table *Table) {
			table.Enter("-e3")
			table.wait()
			table.ShowBest()
		}, true},
	} {
		table := sit(t, puzzle.All()[0].Record())
		c.before(table)
		table.Paste(puzzle.All()[0].Record() + "-e3")
		if table.wait(); table.Solved[1] != c.solved || table.Shown[1] == c.solved || table.BestShown {
			t.Errorf("after %s: solved %v, shown %v, best shown %v", name, table.Solved, table.Shown, table.BestShown)
		}
	}
}

func TestTheLessonsLeadWhereTheySay(t *testing.T) {
	table := sit(t, record.Opening)
	table.StartLesson(1)
	for i, want := range []string{"weight 4 (block)", "weight 6 (beehive)", "weight 8 (bi-block)"} {
		table.Enter("+h1")
		if now, _ := table.Lesson(); !strings.Contains(now.Text, "Undo") {
			t.Errorf("lesson %d says %q to a stray move", i+1, now.Text)
		}
		table.Undo()
		for _, s := range lessons[i].steps {
			if square, marked := table.Marked(); marked {
				table.Click(square, false)
			} else {
				table.Propose(game.Move{})
			}
			if now, _ := table.Lesson(); now.Text != s.then || now.Done {
				t.Errorf("lesson %d says %q to %s", i+1, now.Text, s.move)
			}
			table.Confirm()
		}
		if now, _ := table.Lesson(); !now.Done || !strings.Contains(table.Game().Explain(), want) {
			t.Errorf("lesson %d ends with %+v: %s", i+1, now, table.Game().Explain())
		}
		table.NextLesson()
	}
	if _, taught := table.Lesson(); taught || puzzle.Of(table.Game()) != 1 {
		t.Errorf("after the lessons comes %s", record.Write(table.Match))
	}
}

// x wins this with +e5, and draws it with -d4.
const shortDuel = "Mode: duel\nPlayers: human human\nxd4 xe4 od5"

func TestTheTallyFollowsThePlayersThroughRematches(t *testing.T) {
	table := sit(t, shortDuel)
	expect := func(want string) {
		t.Helper()
		if tally := table.Tally(); fmt.Sprint(tally.Plays, tally.Wins, tally.Draws) != want {
			t.Errorf("the tally is %+v, want %s", tally, want)
		}
	}
	table.Enter("+e5")
	expect("[x o] [1 0] 0")
	table.Undo()
	table.Enter("+e5")
	expect("[x o] [1 0] 0")
	table.Rematch()
	table.Enter("+e5")
	expect("[o x] [1 1] 0")
	table.Rematch()
	table.Enter("-d4")
	expect("[x o] [1 1] 1")
	table.Paste(shortDuel)
	expect("[x o] [1 1] 1")
	table.Paste("Mode: duel\nPlayers: human master\nxd4 xe4 od5")
	expect("[x o] [0 0] 0")

	table.Rematch()
	table.wait()
	expect("[o x] [0 1] 0")
	if names := table.Tally().Names; names != [2]string{"You", "Computer"} {
		t.Errorf("the names are %q", names)
	}
}

func TestTheReviewOfADuelLeadsToTheBetterMove(t *testing.T) {
	table := sit(t, shortDuel+" -d4")
	if got := table.LastMove(); got != "Last move, by x: remove the x on d4." {
		t.Errorf("got %q", got)
	}
	table.ReviewDuel()
	table.wait()
	mistakes := table.Mistakes()
	if len(mistakes) != 1 || mistakes[0].Fault() != "misses a forced win" {
		t.Fatalf("the mistakes are %+v", mistakes)
	}
	table.ShowBetter(mistakes[0])
	if table.Confirm(); table.Game().At.Winner != game.X {
		t.Errorf("after %s: %s", mistakes[0].Better, table.Game().Explain())
	}
}
