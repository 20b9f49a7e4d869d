package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/game"
)

type kind uint8

const (
	counterToken    kind = iota // xd3, in a start
	figureToken                 // R-pentomino
	moveToken                   // +xc3
	generationToken             // >> 2
	labelToken                  // 2 or >> 2´: a number that only names the present generation
	openToken                   // of a variation
	closeToken
	ignoredToken
)

type token struct {
	kind     kind
	text     string
	line     int
	move     game.Move     // and the square and color of a counter
	number   int           // of a generation or label
	position game.Position // of a figure
}

var (
	separators       = regexp.MustCompile(`^(?:[\s,;/"“”]|\d+\s*\.+|\.)+`)
	squareSyntax     = regexp.MustCompile(`^([+=]|-[-\s]*)?\s*([xo]?)\s*([a-z])(\d+)`)
	generationSyntax = regexp.MustCompile(`^(>+\s*)?(\d{1,9})(\s*')?`)
	passSyntax       = regexp.MustCompile(`^(?:pass|пac)`)
	nameSyntax       = regexp.MustCompile(`^\pL[\pL\s-]*`)
)

var signs = map[byte]game.Kind{'+': game.Add, '-': game.Remove, '=': game.Recolor}

// tokenize appends the tokens of one line of a record.
func tokenize(tokens []token, text string, line int) ([]token, error) {
	for rest := plain(text); rest != ""; {
		t, err := nextToken(rest)
		if err != nil {
			if n := countMoves(tokens); n > 0 || signs[rest[0]] != game.Pass {
				err = fmt.Errorf("move %d: %w", n+1, err)
			}
			return nil, err
		}
		if t.line, rest = line, rest[len(t.text):]; t.kind != ignoredToken {
			tokens = append(tokens, t)
		}
	}
	return tokens, nil
}

func countMoves(tokens []token) (n int) {
	for _, t := range tokens {
		if t.kind == moveToken {
			n++
		}
	}
	return n
}

func nextToken(rest string) (token, error) {
	if text := separators.FindString(rest); text != "" {
		return token{kind: ignoredToken, text: text}, nil
	}
	if i := strings.IndexByte("()", rest[0]); i >= 0 {
		return token{kind: openToken + kind(i), text: rest[:1]}, nil
	}
	if text := passSyntax.FindString(rest); text != "" {
		return token{kind: moveToken, text: text}, nil
	}
	if m := squareSyntax.FindStringSubmatch(rest); m != nil {
		return squareToken(m[0], m[1], m[2], m[3]+m[4])
	}
	if m := generationSyntax.FindStringSubmatch(rest); m != nil {
		t := token{kind: labelToken, text: m[0]}
		if m[1] != "" && m[3] == "" {
			t.kind = generationToken
		}
		t.number, _ = strconv.Atoi(m[2]) // nine digits always fit
		return t, nil
	}
	if rest[0] == '>' {
		return token{kind: ignoredToken, text: ">"}, nil
	}
	if t, ok := figureAt(rest); ok {
		return t, nil
	}
	word, _, _ := strings.Cut(rest, " ")
	return token{}, fmt.Errorf("cannot read %.30q: write a move like +xe3, -f4, =od5 or pass, and a start like \"oc5 xd3\" or R-pentomino", word)
}

func squareToken(text, sign, color, square string) (token, error) {
	if len(square) != 2 || square[0] > 'h' || square[1] < '1' || square[1] > '8' {
		return token{}, fmt.Errorf("%.20s is not a square from a1 to h8", square)
	}
	t := token{kind: counterToken, text: text}
	t.move.Square = game.SquareAt(int(square[0]-'a'), int(square[1]-'1'))
	t.move.Color = map[string]game.Color{"x": game.X, "o": game.O}[color]
	if sign != "" {
		t.kind, t.move.Kind = moveToken, signs[sign[0]]
	}
	return t, nil
}

// figureAt reads the name of a figure at the start of rest.
func figureAt(rest string) (token, bool) {
	words := nameSyntax.FindString(rest)
	for end := range min(len(words), 40) {
		if figure, err := FindFigure(words[:end+1]); err == nil {
			return token{kind: figureToken, text: words[:end+1], position: figure.Position}, true
		}
	}
	return token{}, false
}

var spellings = strings.NewReplacer(" ", "", "-", "", "р", "r",
	plain("пентамино"), "pentomino", plain("пентомино"), "pentomino", "pentamino", "pentomino")

// FindFigure returns the figure of that name.
func FindFigure(name string) (game.Figure, error) {
	var names []string
	for _, figure := range game.StartFigures() {
		if spellings.Replace(plain(name)) == spellings.Replace(plain(figure.Name)) {
			return figure, nil
		}
		names = append(names, figure.Name)
	}
	return game.Figure{}, fmt.Errorf("unknown figure %.40q: use %s", name, strings.Join(names, ", "))
}
