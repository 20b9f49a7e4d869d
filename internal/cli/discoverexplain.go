package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
)

func newExplain() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain RULE",
		Short: "Find the chances that a rule's order rests on",
		Long: `Name a rule's kind of order, then move each of its chances down and up, one at a
time, and score that order again. Beside each chance stand the shares of the frozen
and of the changing cells that it governs. --sheet draws the three changes that
harm the order most.`,
		Example: `  lifeplus discover explain melting
  lifeplus discover explain 'B3=0.58/S23,4=0.75' --by 0.02 --runs 16 --sheet why.png`,
	}
	q, flags := discover.Inquiry{World: discover.World{Seed: 1}, By: life.MustProb("0.1")}, cmd.Flags()
	runs, sheet := uint64(8), ""
	flags.SortFlags = false
	flags.Func("by", "the `CHANCE` to take away and to add (default 0.1)", into(&q.By, life.ParseProb))
	flags.Func("runs", "the runs `N` of each rule (default 8)", into(&runs, countFrom(1, 1000)))
	flags.Func("seed", "the seed `N` of the first (default 1)", into(&q.Seed, parseCount))
	colony := flags.Bool("colony", false, "start from a patch in an empty world")
	addSheetFlag(cmd, &sheet)
	runner := addRunnerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if len(args) != 1 {
			return badInput(errors.New("give one rule, as in 'lifeplus discover explain melting'"))
		}
		if q.Rule, err = discover.ParseRule(args[0]); err != nil {
			return badInput(err)
		}
		if q.Runs = int(runs); *colony {
			q.Patch = discover.PatchSide
		}
		var job claim.Job
		defer job.Release()
		if err := claimSheet(&job, sheet); err != nil {
			return badInput(err)
		}
		if err := openRunner(cmd, runner); err != nil {
			return err
		}
		defer runner.Host.Close()
		bar := newProgress(cmd, "intervening")
		e, err := q.Answer(cmd.Context(), runner, bar.set)
		if bar.close(); err != nil {
			return err
		}
		if err := printExplanation(cmd.OutOrStdout(), q.Rule, e); err != nil {
			return err
		}
		return saveSheet(cmd, runner, sheet, gravestTiles(q.World, e))
	}
	return cmd
}

func printExplanation(out io.Writer, r life.Rule, e *discover.Explanation) error {
	fmt.Fprintf(out, "%s: %s, score %s\n", r, cmp.Or(e.Kind, "no order"), e.Score.Text())
	fmt.Fprintf(out, "density %s; the mean field gives %.3f\n\n", e.Density.Text(), e.MeanField.Value)
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "entry\tchance\tof frozen\tof restless\tscore at another chance")
	for _, entry := range r.Entries() {
		fmt.Fprintf(w, "%s\t%s\t%s\t%s", entry, r.Prob(entry), shareIn(e.Frozen, entry), shareIn(e.Restless, entry))
		for _, moved := range e.Interventions {
			if moved.Entry == entry {
				fmt.Fprintf(w, "\t%s: %s", moved.Rule.Prob(entry), moved.Score.Text())
			}
		}
		fmt.Fprintln(w)
	}
	return w.Flush()
}

func shareIn(census discover.Shares, entry life.Entry) string {
	var all uint64
	for _, cells := range census[:life.Entries] {
		all += cells
	}
	if all == 0 {
		return "-"
	}
	return words.Share(census[entry], all)
}

func gravestTiles(w discover.World, e *discover.Explanation) []discover.Tile {
	tiles := []discover.Tile{{World: w, Title: string(cmp.Or(e.Kind, "no order"))}}
	for _, moved := range e.Gravest(3) {
		title := fmt.Sprintf("%s from %s to %s", moved.Entry, tiles[0].Rule.Prob(moved.Entry), moved.Rule.Prob(moved.Entry))
		w.Rule = moved.Rule
		tiles = append(tiles, discover.Tile{World: w, Title: title})
	}
	return tiles
}
