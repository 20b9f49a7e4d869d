package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

func newDiscover() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "discover --out FILE.csv",
		Short: "Search for rules in which order arises",
		Long: `Try many rules on small worlds, keep the best of each kind of behavior, and mutate
those. It looks for frozen islands in chaos, moving shapes, labyrinths, lattices,
domains, colonies and, with --states, waves. A rule that shows its order again in
a larger world is a find.

--out gets a row for each find, and says whether its order lasts for 12,000 steps.
'lifeplus FILE.csv' shows the finds in the window. After an interruption or a
kill, the same command resumes. The results are the same on every engine.`,
		Example: `  lifeplus discover --tries 10000 --seed 1 --out finds.csv --sheet finds.png
  lifeplus discover --near Life --tries 2000 --out near.csv
  lifeplus discover --neighborhood H --out hexagonal.csv
  lifeplus discover --tries 80000 --seed 1 --shard 3/8 --out search3.csv`,
		Args: noArguments,
	}
	o, flags := &discover.Options{}, cmd.Flags()
	flags.SortFlags = false
	flags.Func("tries", "the rules `N` to try (default 10000)", into(&o.Tries, countFrom(1, discover.MostTries)))
	flags.Func("seed", "the seed `N` of the search (default a fresh one)", intoNew(&o.Seed, parseCount))
	flags.Func("near", "try only rules that differ from this `RULE` in at most four chances", intoNew(&o.Near, discover.ParseRule))
	addNeighborhoodFlag(cmd, &o.Neighborhood)
	flags.Func("states", "the number `N` of states; with more than 2, cells fade before they are empty (default 2)",
		into(&o.States, countFrom(2, life.MaxStates)))
	flags.Func("shard", "run only part `I/N`, I from 1 to N, for 'discover merge' to join",
		into(&o.Shard, sweep.ParseShard))
	outputs, runner := addFindOutputFlags(cmd), addRunnerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		o.Out = outputs.out
		return runDiscover(cmd, o, runner, outputs)
	}
	cmd.AddCommand(newDiscoverMerge(), newCensus(), newExplain())
	return cmd
}

func addNeighborhoodFlag(cmd *cobra.Command, n **life.Neighborhood) {
	const usage = "the `NEIGHBORS`: Moore, V, H, or W and eight weights (default Moore)"
	cmd.Flags().Func("neighborhood", usage, intoNew(n, discover.ParseNeighborhood))
}

func runDiscover(cmd *cobra.Command, o *discover.Options, runner *lab.Runner, outputs *findOutputs) error {
	if o.Shard.Count > 1 && outputs.sheet != "" {
		return badInput(errors.New("a shard has only some of the finds: give --sheet to 'lifeplus discover merge'"))
	}
	var job claim.Job
	defer job.Release()
	search, err := o.Open(&job)
	if err = cmp.Or(err, claimSheet(&job, outputs.sheet)); err != nil {
		return badInput(err)
	}
	if err := openRunner(cmd, runner); err != nil {
		return err
	}
	defer runner.Host.Close()
	bar := newProgress(cmd, "searching")
	err = o.Run(cmd.Context(), search, runner, func(text string) { note(cmd, text) }, func(done float64) {
		bar.label = fmt.Sprintf("searching, %d found", len(search.Finds))
		bar.set(done)
	})
	if bar.close(); err != nil {
		return err
	}
	return outputs.report(cmd, runner, search)
}
