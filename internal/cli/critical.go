package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/critical"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

type criticalCommand struct {
	critical.Options
	plot   string
	json   bool
	runner *lab.Runner
}

func newCritical() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "critical --rule RULE --vary NAME=FROM:TO",
		Short: "Find a phase transition, with its error and exponents",
		Long: `Find the value of a knob (a name that stands for a chance, as in B3=b/S23) at which
activity dies out, or at which one of two equal phases begins to prevail. It says
so if the range holds neither, or a sudden jump.

It adds runs, or makes them longer and larger, until the error is within
--precision or --time is over. Given only --time, it works for all of that time.
Without --time the result depends on the flags and the seed alone. With --out,
the same command resumes, and a finer --precision builds on the earlier runs.`,
		Example: `  lifeplus critical --rule 'B3=a/S23,0145678=1-a' --vary a=0.85:0.95 --seed 1 --json
  lifeplus critical --rule 'B1234=p/S1234=pV' --vary p=0.2:0.6 --time 1m --out runs.json --plot p.png`,
		Args: noArguments,
	}
	c, flags := &criticalCommand{}, cmd.Flags()
	flags.SortFlags = false
	flags.Var(&ruleValue{&c.Rule}, "rule", "a `RULE` with knobs, such as B3=a/S23,0145678=1-a, or a preset")
	flags.Func("vary", "the knob and its range, as `NAME=FROM:TO`", appendTo(&c.Ranges, critical.ParseRange))
	addKnobFlags(cmd, &c.Set, knobs.Set)
	flags.Func("fill", "the `DENSITY` of the start (default 0.5, or 1 for two equal phases)",
		intoNew(&c.Fill, life.ParseProb))
	flags.Func("seed", "the seed `N` (default a fresh one, or that of --out)", intoNew(&c.Seed, parseCount))
	flags.Func("precision", "stop at this `ERROR` (default 0.001, with a few minutes' work at most)",
		into(&c.Precision, critical.ParsePrecision))
	flags.DurationVar(&c.Time, "time", 0, "stop after this `TIME`, such as 10m, and give the best answer so far")
	flags.StringVarP(&c.Out, "out", "o", "", "the .json `FILE` that keeps the runs, to resume from")
	flags.StringVar(&c.plot, "plot", "", "a .png or .svg `FILE` that plots the runs behind the answer")
	flags.BoolVar(&c.json, "json", false, "print the result as JSON")
	c.runner = addRunnerFlags(cmd)
	cmd.RunE = c.run
	return cmd
}

func (c *criticalCommand) run(cmd *cobra.Command, _ []string) error {
	var job claim.Job
	defer job.Release()
	search, notebook, err := c.Open(&job)
	if err = cmp.Or(err, chart.Claim(&job, c.plot)); err != nil {
		return badInput(err)
	}
	if err := openRunner(cmd, c.runner); err != nil {
		return err
	}
	defer c.runner.Host.Close()
	bar := newProgress(cmd, "searching")
	progress := func(share float64) {
		if bar.set(share); share == 1 { // each round has a bar of its own
			bar.close()
			bar = newProgress(cmd, bar.label)
		}
	}
	tell := func(news string) { bar.label = news }
	on := critical.Lab{Runner: c.runner, Notebook: notebook, Tell: tell, Progress: progress}
	result, err := c.Run(cmd.Context(), search, on)
	if bar.close(); result == nil {
		return err
	}
	if c.plot != "" {
		err = errors.Join(err, result.Figure(search).Save(c.plot))
	}
	return errors.Join(err, c.print(cmd, search, result))
}
