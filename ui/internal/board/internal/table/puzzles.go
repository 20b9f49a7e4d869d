package table

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/sys/text"
	"github.com/lifeplus/lifeplus/ui/internal/config"
)

// Puzzle returns the puzzle on the table, and its number or else 0.
func (t *Table) Puzzle() (p puzzle.Puzzle, number int) {
	if number = puzzle.Of(t.Game()); number > 0 {
		p = puzzle.All()[number-1]
	}
	return p, number
}

// giveAway notes that a move was not the player's own find. A puzzle that has been
// solved stays so.
func (t *Table) giveAway() {
	if _, number := t.Puzzle(); number > 0 && !t.Solved[number] {
		t.Shown[number] = true
		t.keep()
	}
}

func (t *Table) creditPuzzle() {
	if p, number := t.Puzzle(); number > 0 && !t.Shown[number] && p.Solved(t.Game().Score()) {
		t.Solved[number] = true
	}
}

// puzzleList is a file of puzzles' numbers, which only grows.
type puzzleList struct {
	path  string
	saved int // more numbers than this are to be saved
}

func (l *puzzleList) load(numbers map[int]bool) {
	data, _ := text.ReadFile(l.path, 1) // there is none before the first
	for word := range strings.FieldsSeq(string(data)) {
		if number, err := strconv.Atoi(word); err == nil {
			numbers[number] = true
		}
	}
}

func (l *puzzleList) save(numbers map[int]bool) error {
	if len(numbers) <= l.saved {
		return nil
	}
	defer config.Lock(l.path)()
	l.load(numbers) // another window may have added more
	var lines strings.Builder
	for _, number := range slices.Sorted(maps.Keys(numbers)) {
		fmt.Fprintln(&lines, number)
	}
	err := config.Write(l.path, lines.String())
	if err == nil {
		l.saved = len(numbers)
	}
	return err
}
