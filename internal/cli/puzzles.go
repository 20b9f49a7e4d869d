package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/game/puzzle"
)

func newPuzzles() *cobra.Command {
	return &cobra.Command{
		Use:   "puzzles",
		Short: "List the puzzles",
		Example: `  lifeplus game puzzles
  lifeplus game --puzzle 7            play one
  lifeplus game solve --puzzle 7      see its solution`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(w, "puzzle\tgrade\tpar\tedge\tstart")
			for i, p := range puzzle.All() {
				fmt.Fprintf(w, "%d\t%s\t%s\t%s\t%s\n", i+1, p.Grade(), p.Goal(), p.Edge, p.Start)
			}
			return w.Flush()
		},
	}
}
