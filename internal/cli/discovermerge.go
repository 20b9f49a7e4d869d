package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/discover"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

func newDiscoverMerge() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the parts of a search, list the finds and draw them",
		Long: `Join the files that 'discover --shard' wrote into the very file that one search would
have written. Nothing is written if a shard is missing, unfinished, repeated or
from another search. With one whole file, this lists and draws it again.`,
		Example: `  lifeplus discover merge search*.csv --out finds.csv --sheet finds.png
  lifeplus discover merge finds.csv --sheet finds.png`,
	}
	outputs, runner := addFindOutputFlags(cmd), addRunnerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) == 0 {
			return badInput(errors.New("name the shards, as in 'lifeplus discover merge search*.csv --out finds.csv'"))
		}
		var job claim.Job
		defer job.Release()
		merged, err := discover.MergeFor(&job, outputs.out, paths)
		if err = cmp.Or(err, claimSheet(&job, outputs.sheet)); err != nil {
			return badInput(err)
		}
		if outputs.sheet != "" {
			if err := openRunner(cmd, runner); err != nil {
				return err
			}
			defer runner.Host.Close()
		}
		if outputs.out != "" {
			if err := merged.Save(outputs.out, func(text string) { note(cmd, text) }); err != nil {
				return err
			}
		}
		return outputs.report(cmd, runner, merged)
	}
	return cmd
}

// findOutputs are the files that a search or a merge writes.
type findOutputs struct{ out, sheet string }

func addFindOutputFlags(cmd *cobra.Command) *findOutputs {
	o := &findOutputs{}
	cmd.Flags().StringVarP(&o.out, "out", "o", "", "the .csv `FILE` for the finds")
	addSheetFlag(cmd, &o.sheet)
	return o
}

func addSheetFlag(cmd *cobra.Command, sheet *string) {
	cmd.Flags().StringVar(sheet, "sheet", "", "a .png `FILE` with a picture of each rule")
}

func claimSheet(job *claim.Job, path string) error {
	return cmp.Or(claim.Ending("--sheet", path, ".png"), job.Take(path, nil))
}

// report draws the sheet, and prints how many finds there are of each kind, and the first.
func (o *findOutputs) report(cmd *cobra.Command, runner *lab.Runner, s *discover.Search) error {
	if s.Finished && !s.Tried() {
		note(cmd, "not all finds have been tried for whether they last: "+
			"give this file as --out to discover "+s.String())
	}
	if err := saveSheet(cmd, runner, o.sheet, discover.Tiles(s.Finds)); err != nil {
		return err
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "kind\tfinds\tlasting\tthe first")
	for _, kind := range measure.Kinds() {
		others := func(f discover.Find) bool { return f.Kind != kind }
		if finds := slices.DeleteFunc(slices.Clone(s.Finds), others); len(finds) > 0 {
			passes := func(f discover.Find) bool { return f.Lasts != discover.Lasting }
			lasting := slices.DeleteFunc(slices.Clone(finds), passes)
			first := append(lasting, finds[0])[0]
			fmt.Fprintf(w, "%s\t%d\t%d\t%s\n", discover.Word(kind), len(finds), len(lasting), first.Rule)
		}
	}
	return w.Flush()
}

func saveSheet(cmd *cobra.Command, runner *lab.Runner, path string, tiles []discover.Tile) error {
	if path == "" {
		return nil
	}
	return discover.SaveSheet(cmd.Context(), runner, path, tiles)
}
