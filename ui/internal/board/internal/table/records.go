package table

import (
	"errors"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// Paste takes a whole record, or moves to play from the present position. If
// any of it is refused, the table stays as it was.
func (t *Table) Paste(text string) {
	m, err := record.Read(text, record.Settings{})
	if err == nil {
		t.Start(m)
		return
	}
	if errors.Is(err, record.ErrNoStart) {
		t.Enter(text)
		return
	}
	t.Problem = err
}

// Enter plays typed moves on the board of the player to move.
func (t *Table) Enter(text string) {
	g := t.Active()
	before := g.At
	if t.Problem = record.Continue(g, text); t.Problem == nil && g.At == before {
		t.Problem = errors.New("there is no move in that text")
	}
	if t.Problem == nil {
		g.Promote()
		t.moved()
	}
}

// Open loads a record from a file.
func (t *Table) Open(path string) error {
	m, err := record.ReadFile(path, record.Settings{})
	if err == nil {
		t.Start(m)
	}
	return err
}

// Save writes the match's record to a file.
func (t *Table) Save(path string) error { return atomicfile.WriteText(path, record.Write(t.Match)) }

// StartFrom begins a solo game at a position, with the edges of the present one.
func (t *Table) StartFrom(p game.Position) {
	rules := game.Solo(p.O != 0)
	rules.Edge = t.Match.Rules().Edge
	m, err := game.NewMatch(rules, game.Start{Seed: p}, game.Human)
	if t.Problem = err; err == nil {
		t.Start(m)
	}
}
