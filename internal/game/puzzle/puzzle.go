// Package puzzle holds the graded puzzles. Its test proves each one's par.
package puzzle

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/record"
	"github.com/lifeplus/lifeplus/internal/sys/words"
)

// Puzzle asks for the heaviest standard within so many moves. No line of that
// length reaches more than its weight, and no shorter line reaches as much.
type Puzzle struct {
	Start         string
	Edge          game.Edge
	Weight, Moves int // the par
}

// All returns the puzzles, easiest first. They are numbered from 1.
func All() []Puzzle {
	return []Puzzle{
		{"c3 c6 d5 e3 e6 f4 f5", game.Dead, 5, 1},
		{"c3 c5 d4 d5 e3 e4 e5", game.Dead, 7, 1},
		{"c5 c6 d3 d4 d6 e5 e6 f5 f6", game.Dead, 8, 1},
		{"xc4 oc5 od5 xe4 xf3 of6", game.Dead, 4, 1},
		{"oc3 xc4 od5 oe4 oe6 of3 xf5 xf6", game.Dead, 7, 1},
		{"xc5 od3 od4 od6 xe3 xe4 xe5", game.Dead, 8, 1},

		{"c5 d6 e3 e4 e6 f3 f4", game.Dead, 8, 2},
		{"c5 c6 d5 d6 e3 e5 f3 f5 f6", game.Dead, 8, 2},
		{"oc4 oc6 od4 xe3 xe4 xe5 of5", game.Dead, 6, 2},
		{"ob3 xb5 xb6 xd4 od5 od6 xe4 of2 of4", game.Dead, 9, 2},
		{"ob3 oc4 xd3 od6 xe3 xe5 of3 of5", game.Dead, 9, 2},
		{"b2 b4 b5 b6 c3 c4 d3 d4 e2 e3 e6 f2", game.Reflect, 10, 2},

		{"c3 c6 d3 d4 e3 e4 e6 f5", game.Dead, 9, 3},
		{"c3 c4 c5 d3 e3 e6 f5 f6", game.Dead, 12, 3},
		{"oc4 xd5 oe4 of3 of4 xf5 xf6", game.Dead, 11, 3},
		{"xc3 xc4 xc5 oc6 od3 od4 oe4 xf3 xf6", game.Dead, 11, 3},
		{"xb2 xc4 xc5 xc6 od2 xd3 xd4 of2 xf5", game.Dead, 10, 3},
		{"c2 c4 d2 d3 d4 d6 e2 e5 f2 f3 f4", game.Reflect, 10, 3},

		{"c3 c5 c6 d3 d5 e4 e6 f6", game.Dead, 13, 4},
		{"c3 c5 d3 d5 e4 e5 e6 f4 f5", game.Dead, 14, 4},
		{"xc3 xc5 od4 oe4 oe6 of6", game.Dead, 11, 4},
		{"oc6 oe3 xe4 oe5 xf4 xf6", game.Dead, 14, 4},
		{"oc6 od3 xd4 oe4 xe5 xe6 of6", game.Dead, 16, 4},
		{"c3 c4 d5 e4 e6 f3 f5 f6", game.Reflect, 15, 4},
	}
}

// Get returns a puzzle by its number.
func Get(number int) (Puzzle, error) {
	all := All()
	if number < 1 || number > len(all) {
		return Puzzle{}, fmt.Errorf("there is no puzzle %d: they go from 1 to %d", number, len(all))
	}
	return all[number-1], nil
}

// Of returns the number of the puzzle that a game is an attempt at, or 0.
func Of(g *game.Game) int {
	start := g.Root.Position.Text(g.Rules.TwoColors)
	for i, p := range All() {
		rules := game.Solo(g.Rules.TwoColors)
		if rules.Edge, rules.MaxTurns = p.Edge, p.Moves; start == p.Start && g.Rules == rules {
			return i + 1
		}
	}
	return 0
}

// Grade says how hard the puzzle is, by the moves that one must see ahead.
func (p Puzzle) Grade() string { return [...]string{1: "easy", "medium", "hard", "expert"}[p.Moves] }

// Goal returns the par in words.
func (p Puzzle) Goal() string {
	return fmt.Sprintf("weight %d in %s", p.Weight, words.Plural(p.Moves, "move"))
}

// Record returns the puzzle as a game record that has no moves yet.
func (p Puzzle) Record() string {
	return fmt.Sprintf("Edge: %s\nMax turns: %d\n%s\n", p.Edge, p.Moves, p.Start)
}

// Match returns a game of the puzzle.
func (p Puzzle) Match() (*game.Match, error) { return record.Read(p.Record(), record.Settings{}) }

// Solved reports whether a score makes the par.
func (p Puzzle) Solved(s game.Score) bool { return s.Weight >= p.Weight && s.Moves <= p.Moves }
