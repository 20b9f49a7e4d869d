package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game/predecessor"
)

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
