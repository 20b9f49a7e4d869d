package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/config"
	"github.com/lifeplus/lifeplus/ui/internal/kept"
)

const (
	gameFile   = "last-game.txt"
	solvedFile = "solved-puzzles.txt"
	shownFile  = "shown-puzzles.txt"
)

// keeper saves a table after each turn, so that not even a kill loses a game.
type keeper struct {
	folder string // empty if nothing is kept
	record string // a game that differs from this is to be saved

	solved, shown puzzleList

	// Each match also has a file on the shelf, which no other match or window replaces.
	match *game.Match
	file  string
}

// Kept is a game on the shelf.
type Kept struct {
	kept.Item
	Title string
}

// Earlier returns the last games, the newest first.
func (t *Table) Earlier() (games []Kept) {
	if t.keeper.folder == "" {
		return nil
	}
	for _, item := range kept.Games(t.keeper.folder).List() {
		card, _ := item.Card()
		games = append(games, Kept{item, cmp.Or(card.Title, "A game")})
	}
	return games
}

func (k *keeper) shelve(m *game.Match) error {
	shelf, turns, mode := kept.Games(k.folder), m.Games[0].Root.End().Number, "Solo"
	if turns == 0 {
		return nil
	}
	if m.Rules().Duel {
		mode = "Duel"
	} else if len(m.Games) > 1 {
		mode = "Race"
	}
	if m != k.match {
		k.match, k.file = m, shelf.NewPath()
	}
	return shelf.Put(k.file, kept.Card{Title: mode + ", " + words.Plural(turns, "turn")}, 0, func(w io.Writer) error {
		_, err := io.WriteString(w, record.Write(m))
		return err
	})
}

// writeGame first shelves a last game that the first release left, which is
// nowhere else.
func (k *keeper) writeGame(m *game.Match) error {
	path := filepath.Join(k.folder, gameFile)
	if len(kept.Games(k.folder).List()) == 0 {
		if last, err := record.ReadFile(path, record.Settings{}); err == nil {
			if err := k.shelve(last); err != nil {
				return err
			}
		}
	}
	if err := k.shelve(m); err != nil {
		return err
	}
	return config.Write(path, record.Write(m))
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
	k.solved.path, k.shown.path = filepath.Join(folder, solvedFile), filepath.Join(folder, shownFile)
	_, noGame := os.Stat(filepath.Join(folder, gameFile))
	if m == nil {
		m, err = k.readGame()
	}
	t := newEmpty()
	k.solved.load(t.Solved)
	k.shown.load(t.Shown) // before the match, which may end in a line that was shown
	t.Start(orOpening(m))
	t.Newcomer = errors.Is(noGame, fs.ErrNotExist) && len(t.Solved) == 0
	k.record, k.solved.saved, k.shown.saved = record.Write(t.Match), len(t.Solved), len(t.Shown)
	t.keeper, t.Problem = k, err
	if err := config.Check(filepath.Join(folder, gameFile)); err != nil {
		t.Problem = fmt.Errorf("the game will not be kept for next time: %w", err)
	}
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

// keep saves what has changed, and makes a failure the table's Problem.
func (t *Table) keep() {
	k := &t.keeper
	if k.folder == "" {
		return
	}
	var err error
	if text := record.Write(t.Match); text != k.record {
		if err = k.writeGame(t.Match); err == nil {
			k.record = text
		}
	}
	if err == nil {
		err = k.solved.save(t.Solved)
	}
	if err == nil {
		err = k.shown.save(t.Shown)
	}
	if err != nil {
		t.Problem = fmt.Errorf("the game is not kept for next time: %w", err)
	}
}
