package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/atomicfile"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

func newMerge() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the shards of a sweep, summarize them and plot them",
		Long: `Join the files that 'sweep --shard' wrote into the very file that one sweep would
have written. Nothing is written if a shard is missing, unfinished, repeated or
from another sweep. With one whole file, this summarizes and plots it again.`,
		Example: `  lifeplus sweep merge part*.csv --out all.csv --plot all.png
  lifeplus sweep merge async.csv --plot async.svg`,
	}
	outputs := addSweepOutputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) == 0 {
			return badInput(errors.New("name the shards, as in 'lifeplus sweep merge part*.csv --out all.csv'"))
		}
		if err := outputs.check(); err != nil {
			return badInput(err)
		}
		summary, err := sweep.Summarize(cmd.Context(), paths)
		if err == nil && outputs.out != "" {
			err = atomicfile.Write(outputs.out, func(w io.Writer) error { return sweep.Merge(cmd.Context(), w, paths) })
		}
		if err != nil {
			return blameFile(err)
		}
		return outputs.report(cmd, summary)
	}
	return cmd
}
