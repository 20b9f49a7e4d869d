package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

func newSweep() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep [FILE] --rule RULE --vary NAME=VALUES --out FILE.csv",
		Short: "Measure a rule along one or two parameters, with error bars and a plot",
		Long: `Run many small worlds at each value of one or two knobs, and measure them. A knob
is a name that stands for a chance, as b does in B3=b/S23. --vary gives a knob,
or fill, its values, and --set gives any other knob one value. Worlds start from
random cells, or from FILE, --pattern or --patch.

--out NAME.csv gets a row for each run, and NAME-summary.csv the means with their
standard errors. After an interruption or a kill, the same command resumes.
The results are the same on every engine.`,
		Example: `  lifeplus sweep --rule 'B3=a/S23,0145678=1-a' --vary a=0.5:1:0.01 --size 256 \
      --runs 8 --warmup 2000 --steps 1000 --seed 1 --out async.csv --plot async.png
  lifeplus sweep --rule 'B3=b/S23,4=s' --vary b=0:1:0.05 --vary s=0:1:0.05 --out plane.csv --plot plane.svg
  lifeplus sweep --vary fill=0.05,0.2,0.5 --size 64,128 --measure ages,damage --out soups.csv
  lifeplus sweep --vary fill=0:1:0.01 --seed 1 --shard 3/8 --out part3.csv
  lifeplus sweep --pattern glider --rule 'B3/S23=1-q' --vary q=1e-4:1e-2:log5 --size 32 --runs 50 \
      --measure lifetime --out glider.csv --plot glider.png --fit all
  lifeplus sweep --rule 'B1234=0.34457/S1234=0.34457V' --patch 1 --fill 1 --runs 4000 --warmup 0 \
      --out seed.csv --series spreading.csv --plot spreading.png --fit 30:1000`,
		Args: optionalFile,
	}
	o, flags := sweep.Defaults(), cmd.Flags()
	var from worldFlags
	flags.SortFlags = false
	addSweepFlags(cmd, &o)
	flags.Func("pattern", "start from the built-in pattern of this `NAME`", intoNew(&from.builtIn, library.Find))
	flags.Func("patch", "fill only `WxH` cells in the middle of an empty world", into(&o.Patch, start.ParseSize))
	flags.Func("shard", "run only part `I/N` of the rows, I from 1 to N, for 'sweep merge' to join",
		into(&o.Shard, sweep.ParseShard))
	runner, outputs := addRunnerFlags(cmd), addSweepOutputFlags(cmd, &o.Files)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if o.Pattern, err = from.pattern(cmd, args); err != nil {
			return badInput(err)
		}
		return runSweep(cmd, &o, runner, outputs)
	}
	cmd.AddCommand(newMerge())
	return cmd
}

func addSweepFlags(cmd *cobra.Command, o *sweep.Options) {
	flags := cmd.Flags()
	flags.Var(&ruleValue{&o.Rule}, "rule", "a `RULE` with knobs, such as B3=a/S23,4=(1-a^2), or a preset (default B3/S23)")
	flags.Func("vary", "`NAME=VALUES`, as a comma list, from:to:step, from:to:x2 or from:to:log9; give it twice for a plane",
		appendTo(&o.Axes, sweep.ParseAxis))
	addKnobFlags(cmd, &o.Set, knobs.Set, knobs.Ramp)
	flags.Func("size", "a `LIST` of sizes, each WxH or N, or a range like 16:256:x2 (default 128)", o.AddSizes)
	flags.Func("edge", "the `EDGE`: torus, dead or mirror (default torus)", intoNew(&o.Edge, life.ParseEdge))
	flags.Func("fill", "the `DENSITY` of the random start (default 0.5)", intoNew(&o.Fill, life.ParseProb))
	flags.Func("runs", "the runs `N` at each point (default 4)", into(&o.Runs, parseCount))
	flags.Func("warmup", "the steps `N` to take before measuring (default until each run has settled, at most 64000)",
		intoNew(&o.Warmup, parseCount))
	flags.Func("steps", "the steps `N` to measure after them (default 1000, or all of a ramp)",
		intoNew(&o.Steps, parseCount))
	flags.Func("seed", "the seed `N` from which each row's is derived (default a fresh one)", intoNew(&o.Seed, parseCount))
	addMeasureFlag(cmd, &o.Measures, "what to measure besides density and activity (default regime for a plane)")
	flags.Func("samples", "how many times `N` in --steps those are taken (default 4)", into(&o.Samples, parseCount))
	flags.StringVar(&o.Times, "times", "",
		"the `GENERATIONS` of the time series: log, a list or a range (default log with --series)")
}

func runSweep(cmd *cobra.Command, o *sweep.Options, runner *lab.Runner, outputs *sweepOutputs) error {
	outputs.Complete(o)
	var job claim.Job
	defer job.Release()
	journal, err := o.Open(cmd.Context(), &job)
	if err = cmp.Or(err, outputs.Claim(&job, o.Shard)); err != nil {
		return badInput(err)
	}
	if err := openRunner(cmd, runner); err != nil {
		return err
	}
	defer runner.Host.Close()
	if news := journal.Resumed(); news != "" {
		note(cmd, news)
	}
	bar := newProgress(cmd, "sweeping")
	err = journal.Run(cmd.Context(), runner, bar.set)
	if bar.close(); err != nil || o.Shard.Count > 1 {
		return err
	}
	summary, err := sweep.Summarize(cmd.Context(), []string{o.Out})
	if err != nil {
		return err
	}
	return outputs.report(cmd, summary)
}

func newMerge() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the parts of a sweep, summarize them and plot them",
		Long: `Join the files that 'sweep --shard' wrote into the very file that one sweep would
have written. Nothing is written if a shard is missing, unfinished, repeated or
from another sweep. With one whole file, this summarizes and plots it again.`,
		Example: `  lifeplus sweep merge part*.csv --out all.csv --plot all.png
  lifeplus sweep merge async.csv --plot async.svg`,
	}
	outputs := addSweepOutputFlags(cmd, &sweep.Files{})
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) == 0 {
			return badInput(errors.New("name the shards, as in 'lifeplus sweep merge part*.csv --out all.csv'"))
		}
		var job claim.Job
		defer job.Release()
		if err := outputs.Claim(&job, sweep.Whole()); err != nil {
			return badInput(err)
		}
		summary, err := outputs.Merge(cmd.Context(), &job, paths)
		if err != nil {
			return err
		}
		return outputs.report(cmd, summary)
	}
	return cmd
}
