package game_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

func read(t *testing.T, text string) *game.Match {
	t.Helper()
	m, err := record.Read(text, record.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEndings(t *testing.T) {
	for text, want := range map[string]string{
		"d4 e4 d5 pass":                                     "Won in 1 move: a standard of weight 4 (block).",
		"xd4 oe4 xf4 pass":                                  "Won in 1 move: a standard of weight 3 (blinker).",
		"c6 d6 c5 f4 f3 e3 pass":                            "Won in 1 move: a standard of weight 6 (beacon).",
		"xd4 xe4 xd5 xe5 oh8 =od4":                          "Won in 2 moves: a standard of weight 4 (block).",
		"Max turns: 1\nd4 e4 d5 pass":                       "Won in 1 move: a standard of weight 4 (block).",
		"a1 a2 b1 b2 f7 g7 h7 d4 pass":                      "Won in 1 move: a standard of weight 7 (blinker, block).",
		"d4 e4 pass":                                        "Lost: the last counter died.",
		"xd4 xe4 xd5 oh8 pass":                              "Lost: no o is left.",
		"Max counters: 3\nd4 e4 d5 pass":                    "Lost: 4 counters is over the limit of 3.",
		"Max turns: 2\nR-pentomino pass pass":               "Lost: no standard in 2 turns.",
		"R-pentomino pass":                                  "19 turns left.",
		"xd4 xe4 od5 xe5 xg1 xg2 xh1 -od5":                  "Lost: no o is left.",
		"xc4 xd3 xd4 oe3 oe2 xd2 pass":                      "19 turns left.",
		"Mode: duel\nxd4 xe4 od5 pass":                      "x wins 3:1: a standard of weight 4 (block).",
		"Mode: duel\nxd4 xe4 od5 oe5 pass":                  "Drawn 2:2: a standard of weight 4 (block).",
		"Mode: duel\nod4 oe4 od5 xh8 pass":                  "o wins 4:0: no x is left.",
		"Mode: duel\nod4 xh8 pass":                          "Drawn 0:0: the last counter died.",
		"Mode: duel\nMax turns: 1\nR-pentomino >> 7 // -e3": "x wins 8:6: no standard in 1 turn.",
	} {
		if got := read(t, text).Games[0].Explain(); got != want {
			t.Errorf("%q: %s, want: %s", text, got, want)
		}
	}
}

func TestAStandardMustKeepBothColors(t *testing.T) {
	g := read(t, "od4 xe4 xf4").Games[0]
	if g.Rules.Weight(g.At.Position) != 0 || !strings.Contains(g.Explain(), "would not keep both colors") {
		t.Errorf("a blinker that loses its o has weight %d: %s", g.Rules.Weight(g.At.Position), g.Explain())
	}
}

func TestIllegalMovesLeaveTheGameAsItWas(t *testing.T) {
	for _, c := range []struct{ start, moves, want string }{
		{"R-pentomino >> 1", "+e3", "move 1, +e3: e3 is occupied"},
		{"R-pentomino >> 1", "+xc3 -a1", "move 2, -a1: a1 is empty"},
		{"R-pentomino >> 1", "-xc5", "move 1, -xc5: the counter on c5 is o, not x"},
		{"R-pentomino >> 1", "=oc5", "move 1, =oc5: the counter on c5 is already o"},
		{"R-pentomino >> 1", "+xc3 -f4 pass", "move 3, pass: the game is over"},
		{"d4 d5 d6", "+oa1", "move 1, +oa1: this game has only one color"},
		{"Mode: duel\nR-pentomino", "pass +xa1", "move 2, +xa1: o is to move, and may add only o"},
		{"Mode: duel\nR-pentomino", "=xc5", "move 1, =xc5: a duel allows no change of color"},
	} {
		g := read(t, c.start).Games[0]
		if err := record.Continue(g, c.moves); err == nil || err.Error() != c.want {
			t.Errorf("%s: %v, want %s", c.moves, err, c.want)
		}
		if g.At != g.Root || len(g.Root.Next) > 0 {
			t.Errorf("%s changed the game", c.moves)
		}
	}
}

func TestABareAddTakesTheScarcerColor(t *testing.T) {
	for start, want := range map[string]string{"xd4 xe4 od5": "+oe5", "od4 oe4 xd5": "+xe5", "od4 xe4": "+xe5", "d4 e4": "+e5"} {
		if got := read(t, start+" +e5").Games[0].At.Move.String(); got != want {
			t.Errorf("%s +e5 is %s, want %s", start, got, want)
		}
	}
}

func TestVariations(t *testing.T) {
	g := read(t, "R-pentomino >> 1 // +xc3 (-c5 +c4) (pass) -f4").Games[0]
	g.At = g.Root.Next[1].End()
	g.Promote()
	var ends []string
	for _, first := range g.Root.Next {
		ends = append(ends, first.End().Line().String())
	}
	if want := []string{"-oc5 +xc4", "+xc3 -of4", "pass"}; !slices.Equal(ends, want) {
		t.Errorf("the lines are %q, want %q", ends, want)
	}
}

func TestRace(t *testing.T) {
	m := read(t, "Players: human club human\nR-pentomino >> 1\nPlayer 1: -c5 +c4\nPlayer 2: +xc3 -f4\nPlayer 3: =xe3 -d3")
	if player, playing := m.ToMove(); player != 2 || !playing {
		t.Errorf("ToMove = %d, %v", player, playing)
	}
	if places := []int{m.Place(0), m.Place(1), m.Place(2)}; !slices.Equal(places, []int{2, 1, 3}) {
		t.Errorf("the places are %v", places)
	}
	if got := m.Result(); got != "Player 2 (club) wins with weight 8 in 2 moves." {
		t.Error(got)
	}
	for _, want := range []int{2, 0, 2, 0} {
		undone := m.Undo()
		if player, _ := m.ToMove(); !undone || player != want {
			t.Errorf("after an undo it is the turn of %d, want %d", player, want)
		}
	}
	if m.Undo() {
		t.Error("undid the start")
	}
}

func TestNatureFollowsHerSeed(t *testing.T) {
	after := func(seed string) game.Position {
		return read(t, "Nature: async\nSeed: "+seed+"\nR-pentomino >> 7 // pass pass").Games[0].At.Position
	}
	if first, again, other := after("1"), after("1"), after("2"); first != again || first == other {
		t.Errorf("seeds 1, 1 and 2 give %v, %v and %v", first, again, other)
	}
}

func TestStarts(t *testing.T) {
	const center game.Set = 0x0000_3c3c_3c3c_0000
	seen := map[game.Start]bool{}
	for seed := range uint64(20) {
		random, err := game.RandomStart(game.Solo(true), 4, seed, nil)
		if seen[random] = true; err != nil || random.Seed.Counters&^center != 0 || !random.Seed.HasBothColors() {
			t.Errorf("seed %d: %s, %v", seed, random.Seed.Text(true), err)
		}
		if duel, err := game.RandomStart(game.Duel(), 5, seed, nil); err != nil || duel.Seed.Lead() != 0 {
			t.Errorf("seed %d of a duel: %s, %v", seed, duel.Seed.Text(true), err)
		}
		figure, err := game.FigureStart(game.Solo(true), game.StartFigures()[0].Counters, 7, seed)
		if p, _ := figure.Position(game.Dead); err != nil || !p.HasBothColors() || p.Text(false) != "b4 b6 c3 c6 d3 d7 e3 e6 f4 f5 f6" {
			t.Errorf("seed %d of a figure: %s, %v", seed, p.Text(true), err)
		}
	}
	if len(seen) != 20 {
		t.Errorf("20 seeds give %d starts", len(seen))
	}
}
