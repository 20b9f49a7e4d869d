package cli

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game"
	"github.com/lifeplus/lifeplus/internal/game/predecessor"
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
		Short: "Find the heaviest standard in the fewest moves",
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

// depthProgress shows a bar for each depth of a search, from any goroutine.
type depthProgress struct {
	cmd   *cobra.Command
	lock  sync.Mutex
	depth int
	bar   *progress
}

func (p *depthProgress) set(depth int, done float64) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if depth != p.depth {
		p.close()
		p.depth, p.bar = depth, newProgress(p.cmd, fmt.Sprint("depth ", depth))
	}
	p.bar.set(done)
}

func (p *depthProgress) close() {
	if p.bar != nil {
		p.bar.close()
	}
}

type predecessorsCommand struct {
	*gameFlags
	query predecessor.Query
	json  bool
}

func newPredecessors() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "predecessors [FILE]",
		Short: "Count and list the positions that lead to one",
		Example: `  lifeplus game predecessors --start "d4 e4 d5 e5" --max-counters 5
  lifeplus game predecessors --start "xd4 xe4 od5 oe5" --by-color --list 100 --json`,
	}
	c := &predecessorsCommand{gameFlags: addGameFlags(cmd)}
	cmd.Flags().IntVar(&c.query.MaxCounters, "max-counters", 0, "count those of at most `N` counters (default as many as the position has)")
	cmd.Flags().BoolVar(&c.query.ByColor, "by-color", false, "count each coloring that gives the position's colors, not each shape")
	cmd.Flags().IntVar(&c.query.Listed, "list", 20, "list the `N` lightest")
	cmd.Flags().BoolVar(&c.json, "json", false, "print the result as JSON")
	cmd.RunE = c.run
	return cmd
}

type predecessorsReport struct {
	Count        uint64   `json:"count"`
	ByWeight     []uint64 `json:"by_weight"`
	Summary      string   `json:"summary"`
	Predecessors []string `json:"predecessors"`
}

func (c *predecessorsCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.match(cmd, args, "")
	if err != nil {
		return err
	}
	q := c.query
	if q.Target, q.Edge = m.Games[0].At.Position, m.Rules().Edge; !cmd.Flags().Changed("max-counters") {
		q.MaxCounters = q.Target.Counters.Count()
	}
	if err := q.Validate(); err != nil {
		return badInput(err)
	}
	bar := newProgress(cmd, "coloring")
	q.Progress = bar.set
	answer, err := predecessor.Find(cmd.Context(), q)
	if bar.close(); err != nil {
		return err
	}
	r := predecessorsReport{answer.Count, answer.ByWeight, answer.Summary(), []string{}}
	for _, p := range answer.List {
		r.Predecessors = append(r.Predecessors, p.Text(q.ByColor))
	}
	if c.json {
		return printJSON(cmd, r)
	}
	fmt.Fprintln(cmd.OutOrStdout(), r.Summary)
	for _, text := range r.Predecessors {
		fmt.Fprintln(cmd.OutOrStdout(), text)
	}
	if q.Listed > 0 && uint64(q.Listed) < r.Count {
		note(cmd, fmt.Sprintf("these are the lightest %d; --list gives more", len(r.Predecessors)))
	}
	return nil
}
