package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Level is who makes a player's moves.
type Level uint8

// A person, or the computer in rising strength.
const (
	Human Level = iota
	Beginner
	Club
	Master
)

// Levels returns all levels, Human first.
func Levels() []Level { return []Level{Human, Beginner, Club, Master} }

// ParseLevel reads "human", "beginner", "club" or "master".
func ParseLevel(text string) (Level, error) {
	for _, l := range Levels() {
		if strings.EqualFold(strings.TrimSpace(text), l.String()) {
			return l, nil
		}
	}
	return Human, fmt.Errorf("unknown player %.40q: use human, beginner, club or master", text)
}

func (l Level) String() string { return [...]string{"human", "beginner", "club", "master"}[l] }

// MaxPlayers is the most players in a race.
const MaxPlayers = 6

// Match is a solo game, a race with a board for each player, or a duel.
type Match struct {
	Players []Level // in a duel, x and o
	Games   []*Game
}

// NewMatch returns a match at its start. Several players without Rules.Duel race.
func NewMatch(rules Rules, start Start, players ...Level) (*Match, error) {
	boards := len(players)
	switch {
	case rules.Duel && boards != 2:
		return nil, errors.New("a duel needs two players")
	case rules.Duel:
		boards = 1
	case boards < 1 || boards > MaxPlayers:
		return nil, fmt.Errorf("a game takes 1 to %d players, not %d", MaxPlayers, boards)
	}
	m := &Match{Players: slices.Clone(players)}
	for range boards {
		g, err := New(rules, start)
		if err != nil {
			return nil, err
		}
		m.Games = append(m.Games, g)
	}
	return m, nil
}

// Rules returns the rules, which all boards share.
func (m *Match) Rules() Rules { return m.Games[0].Rules }

// Board returns the game in which a player moves.
func (m *Match) Board(player int) *Game { return m.Games[player%len(m.Games)] }

// ToMove returns whose turn it is, or false when the match is over. In a race
// that is the first of those who have had the fewest turns.
func (m *Match) ToMove() (player int, playing bool) {
	if g := m.Games[0]; g.Rules.Duel {
		return g.At.Number % 2, g.At.Status == Playing
	}
	for i, g := range m.Games {
		if g.At.Status == Playing && (!playing || g.At.Number < m.Games[player].At.Number) {
			player, playing = i, true
		}
	}
	return player, playing
}

// Undo takes back the last turn of a person, and the computer's since. The turns
// stay in the games' trees. It reports whether there was any.
func (m *Match) Undo() (undone bool) {
	for {
		last := m.Games[0]
		for _, g := range m.Games {
			if g.At.Number >= last.At.Number {
				last = g
			}
		}
		if last.At == last.Root {
			return undone
		}
		last.At, undone = last.At.Previous, true
		if player, _ := m.ToMove(); m.Players[player] == Human {
			return true
		}
	}
}

// Place returns a racer's place from 1. Equal scores share a place.
func (m *Match) Place(player int) int {
	place := 1
	for _, g := range m.Games {
		if g.Score().Compare(m.Games[player].Score()) > 0 {
			place++
		}
	}
	return place
}

// Name returns what to call a player, such as "Player 2 (master)".
func (m *Match) Name(player int) string {
	name := fmt.Sprint("Player ", player+1)
	if m.Rules().Duel {
		name = "Player " + m.Rules().Mover(player).String()
	}
	if level := m.Players[player]; level != Human {
		name += " (" + level.String() + ")"
	}
	return name
}

// Result says who won a finished race.
func (m *Match) Result() string {
	var winners []string
	var best Score
	for player, g := range m.Games {
		if m.Place(player) == 1 && g.At.Status == Won {
			winners, best = append(winners, m.Name(player)), g.Score()
		}
	}
	verb := "wins"
	switch {
	case len(winners) == 0:
		return "Nobody reached a standard."
	case len(winners) > 1:
		verb = "tie"
	}
	return fmt.Sprintf("%s %s with weight %d in %s.", strings.Join(winners, " and "), verb, best.Weight, words.Plural(best.Moves, "move"))
}
