package record

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lifeplus/lifeplus/internal/game"
)

// ErrNoStart is the error for a record that has only moves.
var ErrNoStart = errors.New("there is no start: give a position like \"oc5 xd3 xd5\" or a figure like \"R-pentomino >> 1\"")

// script is a record in tokens.
type script struct {
	settings Settings
	boards   [][]token // one, or one for each "Player N:"
	numbered bool      // it has several lines, so errors name theirs
}

var (
	headerSyntax = regexp.MustCompile(`^([\pL][\pL\d _-]*?)\s*:(.*)`)
	playerSyntax = regexp.MustCompile(`^player\s*(\d+)$`)
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ", "\u200b", "")
)

func scan(text string) (*script, error) {
	lines := strings.Split(lineEnds.Replace(text), "\n")
	s := &script{boards: make([][]token, 1), numbered: len(lines) > 1}
	for i, line := range lines {
		if err := s.scanLine(line, i+1); err != nil {
			return nil, s.locate(i+1, err)
		}
	}
	return s, nil
}

func (s *script) scanLine(line string, number int) (err error) {
	line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
	if !utf8.ValidString(line) {
		return errors.New("the text is in an older encoding: save it as UTF-8")
	}
	if m := headerSyntax.FindStringSubmatch(line); m != nil {
		switch name := strings.ToLower(m[1]); {
		case playerSyntax.MatchString(name):
			if playerSyntax.FindStringSubmatch(name)[1] != strconv.Itoa(len(s.boards)) {
				return fmt.Errorf("the moves of Player %d must come next", len(s.boards))
			}
			s.boards = append(s.boards, nil)
		case name != "start" && name != "moves":
			return s.settings.Set(m[1], m[2])
		}
		line = m[2]
	}
	board := &s.boards[len(s.boards)-1]
	*board, err = tokenize(*board, line, number)
	return err
}

func (s *script) locate(line int, err error) error {
	if !s.numbered || err == nil {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// Read returns the match of a record, at the end of its main lines. The given
// settings win over the record's.
func Read(text string, given Settings) (*game.Match, error) {
	s, err := scan(text)
	if err != nil {
		return nil, err
	}
	start, label, moves, err := s.start(s.boards[0])
	if err != nil {
		return nil, err
	}
	settings := given.over(s.settings)
	rules, err := settings.Rules(start.Seed.O != 0)
	if err != nil {
		return nil, err
	}
	boards, players := s.boards[1:], settings.Seats()
	for settings.Players == nil && len(players) < len(boards) {
		players = append(players, game.Human)
	}
	m, err := game.NewMatch(rules, start, players...)
	if err != nil {
		return nil, err
	}
	switch {
	case len(boards) == 0:
		boards = [][]token{moves}
	case len(moves) > 0:
		return nil, s.locate(moves[0].line, errors.New("these moves belong to no player"))
	case len(boards) > len(m.Games):
		return nil, fmt.Errorf("there are moves for %d boards, but the game has %d", len(boards), len(m.Games))
	}
	for i, tokens := range boards {
		if err := s.play(m.Games[i], tokens, label); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Continue plays moves from the present turn. A start before them must have the
// shape that is on the board. On an error the game stays as it was.
func Continue(g *game.Game, text string) error {
	s, err := scan(text)
	if err != nil {
		return err
	}
	if len(s.boards) > 1 || !reflect.ValueOf(s.settings).IsZero() {
		return errors.New("settings and players cannot change in the middle of a game: give only moves, or a whole record")
	}
	tokens := s.boards[0]
	start, label, moves, err := s.start(tokens)
	if p, _ := start.Position(g.Rules.Edge); err == nil && p.Counters == g.At.Position.Counters {
		if tokens = moves; label != nil {
			label = new(*label - g.At.Number)
		}
	}
	trial, detached := *g, *g.At
	detached.Next, trial.At = nil, &detached
	if err := s.play(&trial, tokens, label); err != nil {
		return err
	}
	return s.play(g, tokens, label)
}

// start reads the start, and the number of its generation if the record gives one.
func (s *script) start(tokens []token) (start game.Start, label *int, rest []token, err error) {
	if len(tokens) > 0 && tokens[0].kind == figureToken {
		start.Seed, tokens = tokens[0].position, tokens[1:]
	}
	var colored int
	for ; len(tokens) > 0 && tokens[0].kind == counterToken; tokens = tokens[1:] {
		counter := tokens[0].move
		if start.Seed.Counters.Has(counter.Square) {
			return start, nil, nil, s.locate(tokens[0].line, fmt.Errorf("the start names %s twice", counter.Square))
		}
		start.Seed = start.Seed.With(counter.Square, max(game.X, counter.Color))
		if counter.Color != game.Unnamed {
			colored++
		}
	}
	switch all := start.Seed.Counters.Count(); {
	case all == 0:
		return start, nil, nil, ErrNoStart
	case colored != 0 && colored != all:
		return start, nil, nil, errors.New("the start gives a color to some counters only: put x or o before all, or before none")
	}
	for ; len(tokens) > 0 && tokens[0].kind == generationToken; tokens = tokens[1:] {
		start.Generation, label = tokens[0].number, &tokens[0].number
	}
	return start, label, tokens, nil
}
