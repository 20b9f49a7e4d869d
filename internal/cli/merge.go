package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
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
			err = writeMerged(cmd.Context(), outputs.out, summary.ID, paths)
		}
		if err != nil {
			return blameFile(err)
		}
		return outputs.report(cmd, summary)
	}
	return cmd
}

// writeMerged replaces neither a shard nor another sweep, which may have taken hours.
func writeMerged(ctx context.Context, out, id string, paths []string) error {
	if held, _ := sweep.Identify(out); held != "" && held != id {
		return badInput(fmt.Errorf("%s holds another sweep: choose another --out", out))
	}
	if err := checkSparesFinds("out", out); err != nil {
		return badInput(err)
	}
	if len(paths) > 1 && slices.ContainsFunc(paths, func(path string) bool { return sameFile(path, out) }) {
		return badInput(fmt.Errorf("%s is one of the shards: choose another --out", out))
	}
	return atomicfile.Write(out, func(w io.Writer) error { return sweep.Merge(ctx, w, paths) })
}
