//go:build linux

package table

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/ui/internal/config"
)

func resume(t *testing.T, m *game.Match) *Table {
	table := Resume(m)
	t.Cleanup(table.Close)
	return table
}

func TestAGameIsKeptUntilAnotherIsPlayed(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	first := resume(t, sit(t, "Mode: race\nEdge: reflect\nNature: B3/S23,8=0.5\nSeed: 4\n"+record.Opening).Match)
	first.Click(c3, false)
	first.Confirm()
	resume(t, sit(t, puzzle.All()[0].Record()).Match)
	again := resume(t, nil)
	if got, want := record.Write(again.Match), record.Write(first.Match); got != want || again.Match.Games[0].At.Number != 1 {
		t.Errorf("resumed %q, want %q", got, want)
	}
}

func TestPuzzlesSolvedInTwoWindowsAreKept(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for i, table := range []*Table{resume(t, nil), resume(t, nil)} {
		table.Paste(puzzle.All()[i].Record())
		table.AskHint()
		table.wait()
		table.Enter(table.Hint.Result.Line.String())
	}
	if solved := resume(t, nil).Solved; len(solved) != 2 || !solved[1] || !solved[2] {
		t.Errorf("solved: %v", solved)
	}
}

func TestAShownPuzzleIsNotSolvedByARestart(t *testing.T) {
	config := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", config)
	first := resume(t, sit(t, puzzle.All()[0].Record()).Match)
	first.takeHint(HintMove)
	first.Confirm()
	// As the first release wrote it.
	if err := os.WriteFile(filepath.Join(config, "lifeplus", solvedFile), []byte("2\n13\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	again := resume(t, nil)
	if got := fmt.Sprint(again.Game().At.Weight, again.Solved, again.Shown); got != "5 map[2:true 13:true] map[1:true]" {
		t.Errorf("the weight, the solved and the shown are %s", got)
	}
	if !first.Newcomer || again.Newcomer {
		t.Errorf("a newcomer at first: %v, and later: %v", first.Newcomer, again.Newcomer)
	}
}

func TestTroubleWithTheKeptGameIsShown(t *testing.T) {
	config := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", config)
	path := filepath.Join(config, "lifeplus", gameFile)
	resume(t, nil).Enter("pass")
	if err := os.WriteFile(path, []byte("z9"), 0o600); err != nil {
		t.Fatal(err)
	}
	table := resume(t, nil)
	if aside, _ := os.ReadFile(strings.TrimSuffix(path, "txt") + "damaged.txt"); string(aside) != "z9" || !strings.Contains(fmt.Sprint(table.Problem), "cannot be read") {
		t.Errorf("set aside %q, with the problem %v", aside, table.Problem)
	}
	if err := os.Mkdir(path, 0o700); err != nil {
		t.Fatal(err)
	}
	if table.Enter("pass"); !strings.Contains(fmt.Sprint(table.Problem), "not kept") || table.Game().At.Number != 1 {
		t.Errorf("turn %d, with the problem %v", table.Game().At.Number, table.Problem)
	}
}

func TestNeitherAnotherGameNorAnotherWindowErasesAGame(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", folder)
	released := sit(t, "Edge: reflect\n"+record.Opening)
	released.Enter("pass")
	want := []string{record.Write(released.Match)}
	if err := config.Write(filepath.Join(folder, "lifeplus", gameFile), want[0]); err != nil {
		t.Fatal(err)
	}
	windows := []*Table{resume(t, orOpening(nil)), resume(t, orOpening(nil))}
	windows[0].Enter("pass")
	windows[1].Click(c3, false)
	windows[1].Confirm()
	windows[0].Enter("pass")
	want = append(want, record.Write(windows[1].Match), record.Write(windows[0].Match))
	windows[0].Paste(puzzle.All()[0].Record())

	again := resume(t, nil)
	var got []string
	for _, earlier := range slices.Backward(again.Earlier()) {
		m, err := record.ReadFile(earlier.Path, record.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, record.Write(m))
	}
	if !slices.Equal(got, want) || again.Earlier()[0].Title != "Solo, 2 turns" {
		t.Errorf("kept %q as %v, want %q", got, again.Earlier(), want)
	}
}

func TestAFolderThatCannotKeepTheGameIsReportedAtOnce(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", os.DevNull)
	if problem := resume(t, orOpening(nil)).Problem; !strings.Contains(fmt.Sprint(problem), "will not be kept") {
		t.Errorf("the problem is %v", problem)
	}
}
