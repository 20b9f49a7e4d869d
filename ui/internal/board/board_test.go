//go:build cgo && !nogui && linux

package board_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cli"
	"github.com/lifeplus/lifeplus/ui/internal/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m, cli.Main) }

const (
	opening   = "oc5 xd3 xd5 oe3 oe4 oe5"
	firstGame = "R-pentomino >> 1 // +xc3 >> 1´ >> 2 // -of4 >> 2´ >> 3"
)

func TestAWholeGame(t *testing.T) {
	w := uitest.Start(t, "game")
	w.Expect("position", opening)
	w.Click("Teach me", "Next lesson", "Next lesson")
	w.ExpectIn("coach", "add an x on c3")
	w.Click("Leave the lessons", "c3")
	w.ExpectIn("turn", "After +xc3")
	w.Expect("position", opening)
	w.Click("Next generation", "f4", "f4")
	w.Expect("position", "xd2 xd3 xd5 od6 xe2 oe3 oe5 oe6")
	w.Expect("status", "Won in 2 moves: a standard of weight 8 (bi-block).")
	w.ExpectIn("review", "Weight 8 in 2 moves, proved")

	w.Click("Try again", "c5", "c5", "c4")
	w.Key("Return")
	w.ExpectIn("status", "weight 6 (beehive)")
	w.Click("Show the best line", "Best 2")
	w.Expect("Weight", "8")
	w.Click("after +xc3 -of4")
	w.ExpectIn("status", "bi-block")
	w.Key("ctrl+z", "ctrl+z")
	w.Expect("position", opening)
}

func TestRecords(t *testing.T) {
	w := uitest.Start(t, "game", "--puzzle", "1")
	w.SetClipboard("R-пентамино >> 1 // + хс3 >> 1´ >> 2")
	w.Key("ctrl+v")
	w.Expect("Generation", "2")
	before := w.Fact("position")
	w.Fill("Typed moves", "pass -h8\n")
	w.Expect("problem", "move 3, -h8: h8 is empty")
	w.Expect("position", before)
	w.Fill("Typed moves", "-f4\n")
	w.Click("Copy")
	if got := strings.TrimSpace(w.Clipboard()); got != firstGame {
		t.Errorf("copied %q", got)
	}
	w.Click("Save…", "Save")
	w.ExpectIn("notice", "game.txt")
	if saved, err := os.ReadFile(filepath.Join(w.Home, "game.txt")); strings.TrimSpace(string(saved)) != firstGame {
		t.Errorf("saved %q, %v", saved, err)
	}
	w.Click("Examples", "tub-and-block")
	w.Key("End")
	w.ExpectIn("status", "block, tub")
	w.Click("Open…")
	w.Type("game.txt\n")
	w.ExpectIn("status", "bi-block")
}

func TestAPuzzleFromTheExplorerWithAHint(t *testing.T) {
	w := uitest.Start(t, "--size", "64", "--speed", "0")
	w.Menu("Window", "Chess Evolution")
	w.Click("Puzzles…", "puzzle 2", "Hint", "Show the square", "Show the move", "Next generation")
	w.Expect("headline", "Par, as you were shown")
	w.Click("Predecessors…")
	w.ExpectIn("predecessors", "predecessors of at most 8 counters")
	w.Click("predecessor 1", "Pass", "Next generation")
	w.ExpectIn("status", "(loaf)")
	w.Click("Explorer")
	w.Find("field")
}

func TestADeepHintCanBeStopped(t *testing.T) {
	w := uitest.Start(t, "game")
	w.Click("Depth", "within 20 moves", "Hint", "Stop")
	w.ExpectIn("advice", "Not proved")
}

func TestTheComputerAnswersInARaceAndADuel(t *testing.T) {
	w := uitest.Start(t, "game", "--players", "human,beginner")
	w.Click("1 c3", "1 c3")
	w.ExpectIn("headline", "Player 1")
	w.Click("1 f4", "1 f4")
	w.Expect("status", "Player 1 wins with weight 8 in 2 moves.")

	w.Click("New game…", "Duel")
	w.Fill("Seed", "1")
	w.Click("Play", "Pass", "Next generation")
	w.Expect("Moves", "2")
	w.ExpectIn("last move", "by o")
	w.Click("Undo")
	w.Expect("Moves", "0")

	w.SetClipboard("Mode: duel\nPlayers: human beginner\nxd4 xe4 od5 -d4")
	w.Key("ctrl+v")
	w.Click("Review", "mistake 1", "Next generation", "Rematch")
	w.Expect("tally", "1 : 0")

	w.Click("New game…", "Solo", "One", "Clear", "start d4", "start d5", "start e4", "Play")
	w.Expect("position", "d4 d5 e4")
}

func TestTypedMovesAndSolvedPuzzlesOutliveTheWindow(t *testing.T) {
	w := uitest.Start(t, "game", "--puzzle", "1")
	w.Click("e3", "e3")
	w.Expect("headline", "Solved!")
	w.SetClipboard(opening)
	w.Key("ctrl+v")
	w.Fill("Typed moves", "+xc3\n")
	w.Expect("Moves", "1")
	w.Type("-f4\n")
	w.ExpectIn("status", "bi-block")
	w.Stop()

	w = uitest.Setup{Home: w.Home}.Start(t, "game")
	w.ExpectIn("status", "bi-block")
	if solved, err := os.ReadFile(filepath.Join(w.Home, "lifeplus", "solved-puzzles.txt")); string(solved) != "1\n" {
		t.Errorf("solved %q, %v", solved, err)
	}
}
