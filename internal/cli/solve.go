package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/solver"
)

type solveCommand struct {
	*gameFlags
	options solver.Options
	json    bool
}

func newSolve() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find the shortest way to the largest stable pattern",
		Example: `  lifeplus game solve --start "c5 d3 d5 e3 e4 e5" --depth 4
  lifeplus game solve --start "R-pentomino >> 7" --depth 12 --budget 10s --json`,
	}
	c := &solveCommand{gameFlags: addGameFlags(cmd, "max-counters", "max-turns", "nature")}
	cmd.Flags().IntVar(&c.options.Depth, "depth", 4, "search lines of at most `N` moves")
	cmd.Flags().DurationVar(&c.options.Budget, "budget", time.Minute, "give the best line found after this `TIME`; 0 for no limit")
	cmd.Flags().BoolVar(&c.json, "json", false, "print the result as JSON")
	cmd.RunE = c.run
	return cmd
}

type solveReport struct {
	Weight    int      `json:"weight"`
	Moves     string   `json:"moves"`
	MoveCount int      `json:"move_count"`
	Position  string   `json:"position,omitempty"`
	Figures   []string `json:"figures,omitempty"`
	Proved    bool     `json:"proved"`
	Searched  int      `json:"searched"`
	Summary   string   `json:"summary"`
}

func (c *solveCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.match(cmd, args, "")
	if err != nil {
		return err
	}
	g := m.Games[0]
	switch {
	case c.options.Depth < 0 || c.options.Budget < 0:
		return badInput(errors.New("--depth and --budget cannot be negative"))
	case g.Rules.Duel:
		return badInput(errors.New("solve is for solo games, and this is a duel"))
	case g.At.Status != game.Playing:
		note(cmd, "the game is over, so the search is from its start")
		g.At = g.Root
	}
	bar := &depthProgress{cmd: cmd}
	c.options.Progress = bar.set
	best, interrupted := solver.Solve(cmd.Context(), g.Rules, g.At.Position, g.At.Number, c.options)
	bar.close()
	return cmp.Or(c.print(cmd, g, best), interrupted)
}

func (c *solveCommand) print(cmd *cobra.Command, g *game.Game, best solver.Result) error {
	r := solveReport{
		Weight: best.Weight, Moves: best.Line.String(), MoveCount: best.Moves,
		Proved: best.Proved, Searched: best.Searched, Summary: best.Summary(g.Rules, c.options.Depth),
	}
	end := g.At.Position
	for _, move := range best.Line {
		end = g.Rules.Edge.Next(end.After(move))
	}
	if best.Weight > 0 {
		r.Position, r.Figures = end.Text(g.Rules.TwoColors), game.Figures(end, g.Rules.Edge)
	}
	if c.json {
		return printJSON(cmd, r)
	}
	if fmt.Fprintln(cmd.OutOrStdout(), r.Summary); best.Weight > 0 {
		fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n%s", r.Moves, end.Diagram())
	}
	return nil
}
