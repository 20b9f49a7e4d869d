package record

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

// Settings are what the lines above a record's moves say. Each is nil or zero
// until it is given.
type Settings struct {
	Mode        string // "solo", "race" or "duel"
	Colors      int
	Edge        *game.Edge
	MaxCounters int
	MaxTurns    int
	Nature      *life.Rule
	Seed        *uint64 // of Nature
	Players     []game.Level
}

// Set reads one setting, as in the line "Edge: reflect".
func (s *Settings) Set(name, value string) (err error) {
	value = strings.TrimSpace(value)
	switch strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(name)) {
	case "mode":
		return s.setMode(strings.ToLower(value))
	case "colors", "colours": //nolint:misspell // as some people type it
		s.Colors, err = count(value, 2)
	case "edge":
		s.Edge = new(game.Edge)
		*s.Edge, err = game.ParseEdge(value)
	case "maxcounters":
		s.MaxCounters, err = count(value, 64)
	case "maxturns":
		s.MaxTurns, err = count(value, game.LongestGame)
	case "nature":
		s.Nature = new(life.Rule)
		*s.Nature, err = ruletext.ParsePlain(value)
	case "seed":
		s.Seed = new(uint64)
		if *s.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return errors.New("a seed is a whole number from 0 to 2^64-1")
		}
	case "players":
		return s.setPlayers(value)
	default:
		return fmt.Errorf("unknown setting %.40q: use Mode, Colors, Edge, Max counters, Max turns, Nature, Seed or Players, or start a comment with #", name)
	}
	return err
}

func (s *Settings) setMode(mode string) error {
	if mode != "solo" && mode != "race" && mode != "duel" {
		return fmt.Errorf("unknown mode %.40q: use solo, race or duel", mode)
	}
	s.Mode = mode
	return nil
}

func (s *Settings) setPlayers(list string) error {
	s.Players = nil
	for _, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		level, err := game.ParseLevel(name)
		if err != nil {
			return err
		}
		s.Players = append(s.Players, level)
	}
	return nil
}

func count(text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("%.40q is not a whole number from 1 to %d", text, most)
	}
	return n, nil
}

// over returns the settings with those of base where they are not given.
func (s Settings) over(base Settings) Settings {
	if s.Players == nil {
		s.Players = base.Players
	}
	return Settings{
		Mode:   cmp.Or(s.Mode, base.Mode),
		Colors: cmp.Or(s.Colors, base.Colors), Edge: cmp.Or(s.Edge, base.Edge),
		MaxCounters: cmp.Or(s.MaxCounters, base.MaxCounters), MaxTurns: cmp.Or(s.MaxTurns, base.MaxTurns),
		Nature: cmp.Or(s.Nature, base.Nature), Seed: cmp.Or(s.Seed, base.Seed), Players: s.Players,
	}
}

// Rules returns the rules, with two colors as given if the settings are silent.
func (s Settings) Rules(twoColors bool) (game.Rules, error) {
	r := game.Solo(twoColors)
	if s.Mode == "duel" {
		r = game.Duel()
	}
	if s.Mode == "solo" && len(s.Players) > 1 || s.Mode == "race" && len(s.Players) == 1 {
		return r, errors.New("a solo game has one player, and a race two or more")
	}
	if s.Colors != 0 {
		r.TwoColors = s.Colors == 2
	}
	if s.Edge != nil {
		r.Edge = *s.Edge
	}
	r.MaxCounters, r.MaxTurns = cmp.Or(s.MaxCounters, r.MaxCounters), cmp.Or(s.MaxTurns, r.MaxTurns)
	if s.Nature != nil {
		if s.Seed == nil {
			return r, errors.New("a rule for Nature needs a seed")
		}
		r.Nature = &game.Nature{Rule: *s.Nature, Seed: *s.Seed}
	}
	return r, r.Validate()
}

// Seats returns the players: as given, or as many people as the mode needs.
func (s Settings) Seats() []game.Level {
	switch {
	case s.Players != nil:
		return s.Players
	case s.Mode == "race" || s.Mode == "duel":
		return make([]game.Level, 2)
	}
	return make([]game.Level, 1)
}
