package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/computer"
	"github.com/lifeplus/lifeplus/internal/game/puzzle"
	"github.com/lifeplus/lifeplus/internal/game/record"
)

// gameFlags are the flags that describe a game of Chess Evolution.
type gameFlags struct {
	settings                      record.Settings
	start, moves, figure, example string
	random, generation, puzzle    int
}

var startFlags = []string{"start", "random", "figure", "puzzle", "example"}

// addGameFlags gives cmd an optional record FILE, the flags of a start, and
// those of the named settings.
func addGameFlags(cmd *cobra.Command, settings ...string) *gameFlags {
	g, flags := &gameFlags{}, cmd.Flags()
	cmd.Args = optionalFile
	flags.SortFlags = false
	flags.StringVar(&g.start, "start", "", "the `POSITION`, such as \"oc5 xd3 xd5\", \"c5 d3 d5\" or \"R-pentomino >> 1\"")
	flags.IntVar(&g.random, "random", 0, "start with random counters in the central `N` x N squares")
	flags.StringVar(&g.figure, "figure", "", "start with the figure of this `NAME`, in random colors")
	flags.IntVar(&g.generation, "generation", 0, "take generation `M` of the figure")
	flags.IntVar(&g.puzzle, "puzzle", 0, "start with puzzle number `N` (see 'lifeplus game puzzles')")
	flags.StringVar(&g.example, "example", "", "one of Shcheglov's games, by `NAME`: "+strings.Join(exampleNames(), ", "))
	flags.StringVar(&g.moves, "moves", "", "the `MOVES` to play from there, such as \"+xc3 -f4 pass\"")
	for _, name := range append([]string{"colors", "edge", "seed"}, settings...) {
		flags.Func(name, settingHelp[name], func(value string) error { return g.settings.Set(name, value) })
	}
	return g
}

var settingHelp = map[string]string{
	"colors":       "the number `N` of colors, 1 or 2 (default as the start has; 2 for a random one)",
	"edge":         "the `EDGE`: dead or reflect (default dead)",
	"seed":         "the seed `N` of a random start and of Nature (default a fresh one)",
	"max-counters": "more than `N` counters is overgrowth (default 32)",
	"max-turns":    "the game ends after `N` turns (default 20; 40 in a duel)",
	"nature":       "the `RULE` by which Nature makes generations, such as async (default Conway's)",
	"mode":         "the `MODE`: solo, race or duel",
	"players":      "a `LIST` of human, beginner, club and master, such as human,master",
}

// match returns the match that the flags describe, with all its moves played.
// With no start among them it takes the fallback, if that is not empty.
func (g *gameFlags) match(cmd *cobra.Command, args []string, fallback string) (*game.Match, error) {
	if err := g.check(cmd, args); err != nil {
		return nil, badInput(err)
	}
	random := cmd.Flags().Changed("random") || cmd.Flags().Changed("figure")
	if g.settings.Seed == nil && (random || g.settings.Nature != nil) {
		g.settings.Seed = new(rand.Uint64N(1_000_000))
		note(cmd, fmt.Sprint("seed ", *g.settings.Seed))
	}
	var m *game.Match
	var err error
	if random {
		m, err = g.randomMatch(cmd)
	} else {
		m, err = g.recordedMatch(cmd, args, fallback)
	}
	if err == nil {
		err = record.Continue(m.Games[0], g.moves)
	}
	return m, badInput(err)
}

func (g *gameFlags) check(cmd *cobra.Command, args []string) error {
	starts := len(args)
	for _, name := range startFlags {
		if cmd.Flags().Changed(name) {
			starts++
		}
	}
	switch {
	case starts > 1:
		return errors.New("give only one of FILE, --" + strings.Join(startFlags, ", --"))
	case cmd.Flags().Changed("generation") && g.figure == "":
		return errors.New("--generation goes with --figure")
	}
	return nil
}

func (g *gameFlags) randomMatch(cmd *cobra.Command) (*game.Match, error) {
	rules, err := g.settings.Rules(true)
	if err != nil {
		return nil, err
	}
	var start game.Start
	var figure game.Figure
	if cmd.Flags().Changed("random") {
		start, err = computer.RandomStart(cmd.Context(), rules, g.random, *g.settings.Seed)
	} else if figure, err = record.FindFigure(g.figure); err == nil {
		start, err = game.FigureStart(rules, figure.Counters, g.generation, *g.settings.Seed)
	}
	if err != nil {
		return nil, err
	}
	return game.NewMatch(rules, start, g.settings.Seats()...)
}

func (g *gameFlags) recordedMatch(cmd *cobra.Command, args []string, fallback string) (*game.Match, error) {
	switch {
	case len(args) > 0:
		return g.readRecord(cmd, args[0])
	case cmd.Flags().Changed("start"):
		return record.Read(g.start, g.settings)
	case cmd.Flags().Changed("puzzle"):
		p, err := puzzle.Get(g.puzzle)
		if err != nil {
			return nil, err
		}
		return record.Read(p.Record(), g.settings)
	case g.example != "":
		for _, e := range record.Examples() {
			if strings.EqualFold(e.Name, g.example) {
				return record.Read(e.Text, g.settings)
			}
		}
		return nil, fmt.Errorf("unknown example %q: use %s", g.example, strings.Join(exampleNames(), ", "))
	}
	// The moves may be a whole record, with a start of its own.
	m, err := record.Read(g.moves, g.settings)
	if errors.Is(err, record.ErrNoStart) {
		return record.Read(fallback, g.settings)
	}
	g.moves = ""
	return m, err
}

func (g *gameFlags) readRecord(cmd *cobra.Command, path string) (*game.Match, error) {
	if path != "-" {
		return record.ReadFile(path, g.settings)
	}
	text, err := record.ReadText(cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	return record.Read(text, g.settings)
}
