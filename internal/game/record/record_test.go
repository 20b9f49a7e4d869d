package record

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/life"
)

const biBlockEnd = "xd2 xd3 xd5 od6 xe2 oe3 oe5 oe6"

func TestShcheglovsGames(t *testing.T) {
	for i, want := range []struct{ start, end, result string }{
		{"oc5 xd3 xd5 oe3 oe4 oe5", biBlockEnd, "weight 8 (bi-block)"},
		{"oc5 xd3 xd5 oe3 oe4 oe5", "xc4 xd3 xd5 oe3 oe5 of4", "weight 6 (beehive)"},
		{"xb4 xb6 xc3 xc6 xd3 xd7 oe3 oe6 of4 of5 of6", "xa5 xb4 xb6 xc5 of5 of6 og5 og6", "weight 8 (block, tub)"},
	} {
		for _, edge := range []game.Edge{game.Dead, game.Reflect} {
			m, err := Read(Examples()[i].Text, Settings{Edge: &edge})
			if err != nil {
				t.Fatal(err)
			}
			g := m.Games[0]
			if g.Root.Position.Text(true) != want.start || g.At.Position.Text(true) != want.end || !strings.Contains(g.Explain(), want.result) {
				t.Errorf("game %d, %s edges: %s leads to %s. %s", i+1, edge, g.Root.Position.Text(true), g.At.Position.Text(true), g.Explain())
			}
		}
	}
}

var asTyped = []string{
	"R-pentomino >> 1 // +xc3 >> 1' >> 2 // −of4 >> 2’ >> 3",
	"R-пентамино >> 1 // + хс3 >> 1´ >> 2 // \u0336 оf4 >> 2´ >> 3.",
	"Р-ПЕНТАМИНО»1//+ХС3»1′»2//– f4»2′»3»4»5",
	"r pentomino>>1//+c3>>2//-\u0336f4",
	"\ufeff\r\n# a comment\r\nStart:\u00a0ос5, xd3, xd5, ое3, oe4, oe5\r\nMoves: 1. +XC3 2. —F4 # good\r\n",
	"oc5 xd3 xd5 oe3 oe4 oe5 // 1 // +xc3 >> 1´ >> 2 // -f4",
	"oc5 xd5 od4 oe4 xd3 >> 1 +xc3-f4",
	"R-pentomino >> 0 // пас >> 0´ >> 1 // +xc3 // -f4",
	"R-pentomino // pass +xc3 -f4",
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	for _, text := range asTyped {
		if m, err := Read(text, Settings{}); err != nil || m.Games[0].At.Position.Text(true) != biBlockEnd {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestSkippedGenerationsArePasses(t *testing.T) {
	m, err := Read("R-pentomino >> 1 // +a1 >> 1´ >> 2 >> 4 // +oh8", Settings{})
	if err != nil || m.Games[0].At.Line().String() != "+xa1 pass pass +oh8" {
		t.Errorf("%v", err)
	}
}

func TestContinue(t *testing.T) {
	for _, moves := range []string{"+xc3 -f4", "1 // +xc3 >> 1´ >> 2 // -f4 >> 3", asTyped[0]} {
		m, err := Read("oc5 xd3 xd5 oe3 oe4 oe5", Settings{})
		if err == nil {
			err = Continue(m.Games[0], moves)
		}
		if err != nil || m.Games[0].At.Position.Text(true) != biBlockEnd {
			t.Errorf("%q: %v", moves, err)
		}
	}
}

func TestEncodings(t *testing.T) {
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		const want = "R-пентамино >> 1 // – с5"
		data, _ := e.NewEncoder().String(want)
		if got, err := ReadText(strings.NewReader(data)); got != want {
			t.Errorf("%s: %q, %v", e, got, err)
		}
	}
}

func TestACodePageIsHarmlessInACommentAndRefusedElsewhere(t *testing.T) {
	read := func(typed string) (*game.Match, error) {
		data, _ := charmap.Windows1251.NewEncoder().String(typed)
		return Read(data, Settings{})
	}
	m, err := read("# партия\nR-pentomino >> 1 +xc3 -f4 # хороший ход")
	if err != nil || m.Games[0].At.Position.Text(true) != biBlockEnd {
		t.Errorf("with comments: %v", err)
	}
	for _, typed := range []string{"Р–ПЕНТАМИНО»1//+ХС3", "R-pentomino +хc3", "R-pentomino –f4", "ос5 xd3 xd5"} {
		if _, err := read(typed); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

var faulty = map[string]string{
	"":                                   "there is no start",
	"+xc3":                               "there is no start",
	"R-pentomino -z9":                    "move 1: z9 is not a square",
	"d4 d4":                              "names d4 twice",
	"xd4 e4":                             "color to some counters only",
	"d4 i9":                              "i9 is not a square",
	"d4 e4 >> 3":                         "dies out at generation 1",
	"R-pentomino >> 99999":               "from 0 to 1000",
	"R-pentomino +a1 +c10":               "move 2: c10 is not a square",
	"R-pentomino +a1 hello":              `move 2: cannot read "hello"`,
	"R-pentomino +a1 c3":                 `move 2: "c3" needs a sign`,
	"R-pentomino >> 1\n+a1 >> 1´ >> 1":   "line 2: after 1 turn the generation is 2, not 1",
	"R-pentomino >> 1 // +a1 >> 4´":      "the generation is 1, not 4",
	"R-pentomino (+a1)":                  "must follow the move",
	"R-pentomino +a1 (+a2":               "no closing parenthesis",
	"R-pentomino +a1 )":                  "has no variation",
	"Edge: torus\nd4":                    `line 1: unknown edge "torus"`,
	"Egde: dead\nd4":                     `unknown setting "Egde"`,
	"Nature: async\nd4":                  "needs a seed",
	"Mode: duel\nColors: 1\nd4":          "a duel needs two colors",
	"Mode: solo\nPlayers: club club\nd4": "solo game has one player",
	"R-pentomino pass\nPlayer 1: pass":   "belong to no player",
	"R-pentomino\nPlayer 2: pass":        "Player 1 must come next",
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range faulty {
		if _, err := Read(text, Settings{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func expectRoundTrip(t *testing.T, m *game.Match) {
	t.Helper()
	for _, g := range m.Games {
		g.At = g.Root.End()
	}
	text := Write(m)
	if again, err := Read(text, Settings{}); err != nil || !reflect.DeepEqual(again, m) {
		t.Fatalf("this reads back as another match (%v):\n%s", err, text)
	}
}

func TestRandomMatchesSurviveTheRoundTrip(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(300) {
		rules, players := game.Solo(r.IntN(2) == 0), game.Levels()[r.IntN(2):][:1+r.IntN(3)]
		if len(players) == 2 && r.IntN(2) == 0 {
			rules = game.Duel()
		}
		rules.Edge, rules.MaxTurns, rules.MaxCounters = game.Edge(r.IntN(2)), 19+r.IntN(2), 31+r.IntN(2)
		if r.IntN(5) == 0 {
			rules.Nature = &game.Nature{Rule: life.MustRule("B3=0.7,0=0.01/S23"), Seed: r.Uint64()}
		}
		start, _ := game.RandomStart(rules, 5, seed, nil)
		start.Generation = r.IntN(2)
		m, err := game.NewMatch(rules, start, players...)
		if err != nil {
			t.Fatal(err)
		}
		for range 25 {
			g := m.Board(r.IntN(len(players)))
			for g.At != g.Root && (g.At.Status != game.Playing || r.IntN(3) == 0) {
				g.At = g.At.Previous
			}
			moves := rules.AppendMoves(nil, g.At.Position, g.At.Number)
			if err := g.Play(moves[r.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
		expectRoundTrip(t, m)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range asTyped {
		f.Add(text)
	}
	for text := range faulty {
		f.Add(text)
	}
	f.Add("Players: human master\nNature: async\nSeed: 3\nGlider >> 2\nPlayer 1: +a1 (=c4 (pass))\nPlayer 2: pass")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Read(text, Settings{}); err == nil {
			expectRoundTrip(t, m)
		}
	})
}
