package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
	"github.com/lifeplus/lifeplus/internal/lab/critical"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

type criticalCommand struct {
	search    critical.Search
	rule      *knobs.Spec
	axes      []sweep.Axis
	set       []knobs.Setting
	seed      *uint64
	precision float64
	limit     time.Duration
	out, plot string
	json      bool
	runner    *lab.Runner
}

func newCritical() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "critical --rule RULE --vary NAME=FROM:TO",
		Short: "Find a phase transition, with its error and exponents",
		Long: `Find the value of a knob at which activity dies out, or at which one of two equal
phases begins to prevail. It says so if the range holds neither, or a jump.

It adds runs, or makes them longer and larger, until the error is within
--precision. Without --time the result depends on the flags and the seed alone.
With --out, the same command resumes, and a finer --precision goes on.`,
		Example: `  lifeplus critical --rule 'B3=a/S23,0145678=1-a' --vary a=0.85:0.95 --seed 1 --json
  lifeplus critical --rule 'B1234=p/S1234=pV' --vary p=0.2:0.6 --time 1m --out runs.json --plot p.png`,
		Args: noArguments,
	}
	c, flags := &criticalCommand{}, cmd.Flags()
	flags.SortFlags = false
	flags.Var(&ruleValue{&c.rule}, "rule", "a `RULE` with knobs, such as B3=a/S23,0145678=1-a, or a preset")
	flags.Func("vary", "the knob and its range, as `NAME=FROM:TO`", appendTo(&c.axes, parseKnobRange))
	addKnobFlags(cmd, &c.set, knobs.Set)
	flags.Func("fill", "the `DENSITY` of the start (default 0.5, or 1 for two equal phases)",
		intoNew(&c.search.Fill, life.ParseProb))
	flags.Func("seed", "the seed `N` (default a fresh one, or that of --out)", intoNew(&c.seed, parseCount))
	flags.Func("precision", "stop at this `ERROR` (default 0.001, with a few minutes' work at most)",
		into(&c.precision, parsePrecision))
	flags.DurationVar(&c.limit, "time", 0, "give the best answer after this `TIME`")
	flags.StringVarP(&c.out, "out", "o", "", "the .json `FILE` that keeps the runs, to resume from")
	flags.StringVar(&c.plot, "plot", "", "a .png or .svg `FILE` for the evidence")
	flags.BoolVar(&c.json, "json", false, "print the result as JSON")
	c.runner = addRunnerFlags(cmd)
	cmd.RunE = c.run
	return cmd
}

func parseKnobRange(text string) (sweep.Axis, error) {
	if strings.Count(text, ":") != 1 || strings.Contains(text, ",") {
		return sweep.Axis{}, errors.New("write a knob and the ends of its range, like a=0.85:0.95")
	}
	return sweep.ParseAxis(strings.Replace(text, ":", ",", 1))
}

func parsePrecision(text string) (float64, error) {
	value, err := formula.ParseNumber(text)
	if err != nil || value.InexactFloat64() < 1e-8 {
		return 0, errors.New("write an error of 1e-8 or more, like 0.0003")
	}
	return value.InexactFloat64(), nil
}

// prepare completes the search, and returns its notebook.
func (c *criticalCommand) prepare() (*critical.Notebook, error) {
	switch {
	case c.rule == nil || len(c.axes) != 1 || c.axes[0].Name == sweep.Fill:
		return nil, errors.New("give a rule and one knob's range, as in --rule 'B3=a/S23,0145678=1-a' --vary a=0.85:0.95")
	case c.limit < 0:
		return nil, errors.New("--time must be above 0")
	case c.out != "" && !strings.HasSuffix(strings.ToLower(c.out), ".json"):
		return nil, fmt.Errorf("--out writes JSON, so its name must end in .json, and %q does not", c.out)
	}
	plan, axis, s := sweep.Plan{Axes: c.axes, Set: c.set}, c.axes[0], &c.search
	plan.UseRule(*c.rule)
	if err := plan.CheckKnobs(); err != nil {
		return nil, err
	}
	s.Rule, s.Set, s.Knob, s.From, s.To = plan.Rule, plan.SetValues(), axis.Name, axis.Values[0], axis.Values[1]
	if err := s.Validate(); err != nil {
		return nil, err
	}
	if c.plot != "" {
		if err := chart.Check(c.plot); err != nil {
			return nil, err
		}
	}
	notebook, err := critical.OpenNotebook(c.out)
	if err != nil {
		return nil, err
	}
	if c.seed == nil && notebook.Begun() {
		c.seed = &notebook.Seed
	}
	s.Seed = *cmp.Or(c.seed, new(freshSeed()))
	return notebook, notebook.Assign(s)
}

func (c *criticalCommand) goal() critical.Goal {
	if c.precision > 0 || c.limit > 0 {
		return critical.Goal{Precision: c.precision}
	}
	const usualUpdates = 2e12
	width := c.search.To.Sub(c.search.From).InexactFloat64()
	return critical.Goal{Precision: min(0.001, width/20), Updates: usualUpdates}
}

func (c *criticalCommand) run(cmd *cobra.Command, _ []string) error {
	notebook, err := c.prepare()
	if err != nil {
		return badInput(err)
	}
	if err := openRunner(cmd, c.runner); err != nil {
		return err
	}
	defer c.runner.Host.Close()
	ctx := cmd.Context()
	if c.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.limit)
		defer cancel()
	}
	result, err := c.find(ctx, cmd, notebook)
	switch timedOut := errors.Is(err, context.DeadlineExceeded); {
	case timedOut && result == nil:
		return errors.New("--time ran out before the range was scanned")
	case timedOut:
		result.Notes, err = append(result.Notes, "--time has run out"), nil
	case err != nil && c.out != "":
		err = fmt.Errorf("%w; %s has the runs so far, and the same command resumes", err, c.out)
	}
	if result == nil {
		return err
	}
	if c.plot != "" {
		err = errors.Join(err, result.Figure(&c.search).Save(c.plot))
	}
	return errors.Join(err, c.print(cmd, result))
}

func (c *criticalCommand) find(ctx context.Context, cmd *cobra.Command, n *critical.Notebook) (*critical.Result, error) {
	bar := newProgress(cmd, "this round")
	defer func() { bar.close() }()
	progress := func(share float64) {
		if bar.set(share); share == 1 {
			bar.close()
			bar = newProgress(cmd, "this round")
		}
	}
	tell := func(news string) { note(cmd, news) }
	return c.search.Find(ctx, critical.Lab{Runner: c.runner, Notebook: n, Tell: tell, Progress: progress}, c.goal())
}
