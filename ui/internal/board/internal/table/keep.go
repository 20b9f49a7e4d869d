package table

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/sys/text"
	"github.com/lifeplus/lifeplus/ui/internal/config"
)

const (
	gameFile   = "last-game.txt"
	solvedFile = "solved-puzzles.txt"
)

// keeper saves a table after each turn, so that not even a kill loses a game.
type keeper struct {
	folder string // empty if nothing is kept
	record string // a game that differs from this is to be saved
	solved int    // and so are more solved puzzles than this
}

// Resume returns a table that is kept in the user's config folder. On it is m,
// or for nil the game kept before, or else Shcheglov's opening. That game stays
// kept until the one on the table changes.
func Resume(m *game.Match) *Table {
	folder, err := config.Folder()
	if err != nil {
		t := New(orOpening(m))
		t.Problem = fmt.Errorf("the game will not be kept for next time: %w", err)
		return t
	}
	k := keeper{folder: folder}
	if m == nil {
		m, err = k.readGame()
	}
	t := New(orOpening(m))
	k.addSolved(t.Solved)
	k.record, k.solved = record.Write(t.Match), len(t.Solved)
	t.keeper, t.Problem = k, err
	return t
}

func orOpening(m *game.Match) *game.Match {
	if m == nil {
		m, _ = record.Read(record.Opening, record.Settings{}) // a constant that the tests read
	}
	return m
}

func (k *keeper) readGame() (*game.Match, error) {
	path := filepath.Join(k.folder, gameFile)
	m, err := record.ReadFile(path, record.Settings{})
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	return nil, config.SetAside(path, fmt.Errorf("the last game cannot be read: %w", err))
}

func (k *keeper) addSolved(solved map[int]bool) {
	data, _ := text.ReadFile(filepath.Join(k.folder, solvedFile), text.Western, 1) // there is none before the first
	for word := range strings.FieldsSeq(string(data)) {
		if number, err := strconv.Atoi(word); err == nil {
			solved[number] = true
		}
	}
}

// keep saves what has changed, and makes a failure the table's Problem.
func (t *Table) keep() {
	k := &t.keeper
	if k.folder == "" {
		return
	}
	var err error
	if text := record.Write(t.Match); text != k.record {
		if err = config.Write(filepath.Join(k.folder, gameFile), text); err == nil {
			k.record = text
		}
	}
	if err == nil && len(t.Solved) > k.solved {
		k.addSolved(t.Solved) // another window may have solved more
		var text strings.Builder
		for _, number := range slices.Sorted(maps.Keys(t.Solved)) {
			fmt.Fprintln(&text, number)
		}
		if err = config.Write(filepath.Join(k.folder, solvedFile), text.String()); err == nil {
			k.solved = len(t.Solved)
		}
	}
	if err != nil {
		t.Problem = fmt.Errorf("the game is not kept for next time: %w", err)
	}
}
