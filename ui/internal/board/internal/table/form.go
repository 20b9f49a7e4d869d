package table

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

// The modes and the kinds of start, as the form names them.
const (
	Solo = "Solo"
	Race = "Race"
	Duel = "Duel"

	Random = "Random"
	Figure = "Figure"
	ByHand = "By hand"
)

// Form describes a new match.
type Form struct {
	Mode      string
	Racers    int32
	Players   [game.MaxPlayers]game.Level
	TwoColors bool

	Start      string
	Size       int32
	Figure     game.Figure
	Generation int32
	Hand       game.Position

	Edge                  game.Edge
	MaxCounters, MaxTurns int32
	Nature                string // empty for Conway's rule
	Seed                  string
}

// NewForm returns the form for a solo game from a random start.
func NewForm() Form {
	f := Form{
		Racers: 2, Players: [game.MaxPlayers]game.Level{game.Human, game.Club}, TwoColors: true,
		Start: Random, Figure: game.StartFigures()[0], Generation: 1, MaxCounters: int32(game.Solo(true).MaxCounters),
	}
	f.SetMode(Solo)
	f.Reseed()
	return f
}

// FormLike returns the form for another game of a match's kind, from a random start.
func FormLike(m *game.Match) Form {
	f, r := NewForm(), m.Rules()
	switch {
	case puzzle.Of(m.Games[0]) > 0: // its limits are its own
		return f
	case r.Duel:
		f.SetMode(Duel)
	case len(m.Players) > 1:
		f.SetMode(Race)
		f.Racers = int32(len(m.Players))
	}
	copy(f.Players[:], m.Players)
	f.TwoColors, f.Edge, f.MaxCounters, f.MaxTurns = r.TwoColors, r.Edge, int32(r.MaxCounters), int32(r.MaxTurns)
	if r.Nature != nil {
		f.Nature = r.Nature.Rule.String()
	}
	return f
}

// SetMode also sets the length and the size of start that suit the mode.
func (f *Form) SetMode(mode string) {
	f.Mode, f.Size, f.MaxTurns = mode, 4, int32(game.Solo(true).MaxTurns)
	if mode == Duel {
		f.Size, f.MaxTurns, f.TwoColors = 6, int32(game.Duel().MaxTurns), true
	}
}

// Reseed picks a seed that is short enough to tell a friend.
func (f *Form) Reseed() { f.Seed = fmt.Sprint(rand.IntN(1_000_000)) }

// Seats returns the players that the mode has.
func (f *Form) Seats() []game.Level {
	return f.Players[:map[string]int32{Solo: 1, Race: f.Racers, Duel: 2}[f.Mode]]
}

// Cycle sets up a square by hand: empty, x, o and empty again.
func (f *Form) Cycle(s game.Square, shown game.Position) {
	next := (shown.At(s) + 1) % 3
	if !f.TwoColors && shown.Counters.Has(s) {
		next = game.Unnamed
	}
	f.Start, f.Hand = ByHand, shown.With(s, next)
}

// Match makes the match that the form describes.
func (f Form) Match() (*game.Match, error) {
	settings := record.Settings{Mode: strings.ToLower(f.Mode), Edge: &f.Edge, MaxCounters: int(f.MaxCounters), MaxTurns: int(f.MaxTurns)}
	err := settings.Set("seed", f.Seed)
	if strings.TrimSpace(f.Nature) != "" {
		err = errors.Join(err, settings.Set("nature", f.Nature))
	}
	if err != nil {
		return nil, err
	}
	rules, err := settings.Rules(f.TwoColors)
	if err != nil {
		return nil, err
	}
	start, err := f.start(rules, *settings.Seed)
	if err != nil {
		return nil, err
	}
	return game.NewMatch(rules, start, f.Seats()...)
}

func (f Form) start(rules game.Rules, seed uint64) (game.Start, error) {
	switch {
	case f.Start == Random:
		return computer.RandomStart(context.Background(), rules, int(f.Size), seed)
	case f.Start == Figure:
		return game.FigureStart(rules, f.Figure.Counters, int(f.Generation), seed)
	case rules.TwoColors && !f.Hand.HasBothColors():
		return game.Start{}, errors.New("set up both colors: a click goes from empty to x to o")
	}
	return game.Start{Seed: f.Hand}, nil
}

// Warning says so if a duel is decided before it begins.
func Warning(m *game.Match) string {
	const turns = 3
	if g := m.Games[0]; g.Rules.Duel {
		if winner := computer.ForcedWinner(context.Background(), g.Rules, g.Root.Position, turns); winner != game.Unnamed {
			return fmt.Sprintf("From this start %s can force a win within %d turns.", winner, turns)
		}
	}
	return ""
}
