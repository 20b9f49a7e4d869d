package record

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// player plays a record's moves in a game.
type player struct {
	*game.Game
	offset   *int         // a generation's number less its turn's; nil until one is named
	moved    bool         // a move has been read, but not the generation after it
	floor    *game.Turn   // where the present line began
	returnTo []*game.Turn // where to go on after each open variation, and its floor
}

// play leaves the game at the end of the main line.
func (s *script) play(g *game.Game, tokens []token, offset *int) error {
	p := player{Game: g, offset: offset, floor: g.At}
	for _, t := range tokens {
		if err := p.take(t); err != nil {
			return s.locate(t.line, err)
		}
	}
	if len(p.returnTo) > 0 {
		return errors.New("a variation has no closing parenthesis")
	}
	return nil
}

func (p *player) take(t token) error {
	switch t.kind {
	case moveToken:
		p.moved = true
		return p.Play(t.move)
	case labelToken:
		return p.label(t)
	case generationToken:
		return p.generation(t)
	case openToken:
		if p.At == p.floor {
			return errors.New("a variation must follow the move that it replaces")
		}
		p.returnTo = append(p.returnTo, p.At, p.floor)
		p.At, p.floor, p.moved = p.At.Previous, p.At.Previous, false
	case closeToken:
		n := len(p.returnTo) - 2
		if n < 0 {
			return errors.New("a closing parenthesis has no variation")
		}
		p.At, p.floor, p.returnTo, p.moved = p.returnTo[n], p.returnTo[n+1], p.returnTo[:n], false
	case figureToken:
		return fmt.Errorf("%q is not the position on the board", t.text)
	default:
		return fmt.Errorf("move %d: %q needs a sign before it: + to add, - to remove or = to change the color", p.At.Number+1, strings.TrimSpace(t.text))
	}
	return nil
}

// ahead returns how far the numbered generation lies past that of a turn.
func (p *player) ahead(number, turn int) int {
	if p.offset == nil {
		p.offset = new(number - turn)
	}
	return number - turn - *p.offset
}

// label checks "1´", the position after a move in generation 1, or a bare "1".
func (p *player) label(t token) error {
	turn := p.At.Number
	if p.moved && strings.HasSuffix(t.text, "'") {
		turn--
	}
	if ahead := p.ahead(t.number, turn); ahead != 0 {
		return p.misnumbered(t, ahead)
	}
	return nil
}

// generation passes until the numbered generation. After the game has ended,
// further generations only show that it stays so.
func (p *player) generation(t token) error {
	ahead := p.ahead(t.number, p.At.Number)
	if ahead < 0 {
		return p.misnumbered(t, ahead)
	}
	for p.moved = false; ahead > 0 && p.At.Status == game.Playing; ahead-- {
		if err := p.Play(game.Move{}); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) misnumbered(t token, ahead int) error {
	return fmt.Errorf("after %s the generation is %d, not %d", words.Plural(p.At.Number, "turn"), t.number-ahead, t.number)
}
