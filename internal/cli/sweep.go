package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
)

type sweepCommand struct {
	plan     sweep.Plan
	rule     *knobs.Spec
	sizes    []image.Point
	edge     *life.Edge
	seed     *uint64
	shard    sweep.Shard
	runner   *lab.Runner
	times    string
	measures *measure.Set
	from     sweepStart
	*sweepOutputs
}

func newSweep() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep [FILE] --rule RULE --vary NAME=VALUES --out FILE.csv",
		Short: "Measure a rule along one or two parameters, with error bars and a plot",
		Long: `Run many small worlds across one or two parameters. A probability in the rule may
be a lower-case name (a knob), 1- and a name, or a formula in parentheses. --vary
gives a knob, or fill, its values, and --set gives any other knob one. Worlds start
as soups, or from FILE, --pattern or --patch.

--out gets a row for each size, point and run. Beside it goes a summary with
standard errors, susceptibility and Binder cumulant. After an interruption or a
kill, the same command resumes. Rows are the same on every engine.`,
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
	c := &sweepCommand{shard: sweep.Whole()}
	c.addPlanFlags(cmd)
	cmd.Flags().Func("shard", "run only part `I/N` of the rows, I from 1 to N, for 'sweep merge' to join", into(&c.shard, sweep.ParseShard))
	c.runner = addRunnerFlags(cmd)
	c.sweepOutputs = addSweepOutputFlags(cmd)
	cmd.RunE = c.run
	cmd.AddCommand(newMerge())
	return cmd
}

func (c *sweepCommand) addPlanFlags(cmd *cobra.Command) {
	p, flags := &c.plan, cmd.Flags()
	c.rule = &knobs.Spec{Family: knobs.FamilyOf(life.Conway())}
	p.Fill, p.Runs, p.Protocol = life.MustProb("0.5"), 4, lab.Protocol{Warmup: 1000, Steps: 1000, Samples: 4}
	flags.SortFlags = false
	flags.Var(&ruleValue{&c.rule}, "rule", "a `RULE` with knobs, such as B3=a/S23,4=(1-a^2), or a preset (default B3/S23)")
	flags.Func("vary", "`NAME=VALUES`, as a comma list, from:to:step, from:to:x2 or from:to:log9; give it twice for a plane",
		appendTo(&p.Axes, sweep.ParseAxis))
	addKnobFlags(cmd, &p.Set, knobs.Set)
	flags.Func("size", "a `LIST` of sizes, each WxH or N, or a range like 16:256:x2 (default 128)",
		func(text string) (err error) {
			if text, err = listOfRange(text); err != nil {
				return err
			}
			for size := range strings.SplitSeq(text, ",") {
				err = cmp.Or(err, appendTo(&c.sizes, start.ParseSize)(size))
			}
			return err
		})
	flags.Func("edge", "the `EDGE`: torus, dead or mirror (default torus)", intoNew(&c.edge, life.ParseEdge))
	flags.Func("fill", "the `DENSITY` of the random start (default 0.5)", into(&p.Fill, life.ParseProb))
	flags.Func("runs", "the runs `N` at each point (default 4)", into(&p.Runs, parseCount))
	flags.Func("warmup", "the steps `N` to discard (default 1000)", into(&p.Warmup, parseCount))
	flags.Func("steps", "the steps `N` to measure after them (default 1000)", into(&p.Steps, parseCount))
	flags.Func("seed", "the seed `N` from which each row's is derived (default a fresh one)", intoNew(&c.seed, parseCount))
	addMeasureFlag(cmd, &c.measures, "what to measure besides density and activity (default regime for a plane)")
	flags.Func("samples", "how many times `N` in --steps those are taken (default 4)", into(&p.Samples, parseCount))
	flags.StringVar(&c.times, "times", "",
		"the `GENERATIONS` of the time series: log, a list or a range (default log with --series)")
	c.from.addFlags(cmd)
}

// completePlan fills in what no single flag decides.
func (c *sweepCommand) completePlan(cmd *cobra.Command, args []string) error {
	p, given := &c.plan, cmd.Flags().Changed
	if err := c.adoptFile(cmd, args); err != nil {
		return err
	}
	p.UseRule(*c.rule)
	if file := c.from.pattern; file != nil && file.Plan != nil && !given("rule") {
		p.OfferKnobs(file.Plan.Recipe())
	}
	bounds := cmp.Or(c.rule.Bounds, &ruletext.Bounds{Size: image.Pt(128, 128)})
	if c.sizes == nil {
		c.sizes = []image.Point{bounds.Size}
	}
	for _, size := range c.sizes {
		shape := life.Shape{Width: size.X, Height: size.Y, Edge: *cmp.Or(c.edge, &bounds.Edge)}
		if err := shape.Validate(); err != nil {
			return err
		}
		p.Shapes = append(p.Shapes, shape)
	}
	if c.measures != nil {
		p.Measures = *c.measures
	} else if len(p.Axes) == 2 && max(p.Warmup, p.Steps) >= measure.Window {
		p.Measures = measure.Regimes
	}
	if err := c.placeStart(cmd); err != nil {
		return err
	}
	if err := c.chooseTimes(); err != nil {
		return err
	}
	if err := p.Validate(); err != nil {
		return err
	}
	p.Complete()
	switch {
	case given("fill") && p.VariesFill():
		return errors.New("give either --fill or --vary fill, not both")
	case c.out == "":
		return errors.New("say where the rows go, as in --out sweep.csv")
	case c.shard.Count > 1 && c.seed == nil:
		return errors.New("--shard needs --seed, the same for every shard")
	case c.shard.Count > 1 && (c.summary != "" || c.plot != "" || c.series != "" || c.view.Fit != nil):
		return errors.New("a shard has only some of the runs: " +
			"give --summary and --plot to 'lifeplus sweep merge', and so --series and --fit")
	}
	return c.check()
}

func (c *sweepCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.completePlan(cmd, args); err != nil {
		return badInput(err)
	}
	if c.seed != nil {
		c.plan.Seed = *c.seed
	} else if id, seed := sweep.Identify(c.out); id != "" {
		c.plan.Seed = seed
	} else {
		c.plan.Seed = freshSeed()
	}
	if err := openRunner(cmd, c.runner); err != nil {
		return err
	}
	defer c.runner.Host.Close()
	if err := c.plan.CheckFits(c.runner); err != nil {
		return err
	}
	journal, err := sweep.Open(c.out, &c.plan, c.shard)
	if err != nil {
		return blameFile(err)
	}
	if err := cmp.Or(c.fill(cmd, journal), journal.Close()); err != nil || c.shard.Count > 1 {
		return err
	}
	summary, err := sweep.Summarize(cmd.Context(), []string{c.out})
	if err != nil {
		return blameFile(err)
	}
	return c.report(cmd, summary)
}

func (c *sweepCommand) fill(cmd *cobra.Command, journal *sweep.Journal) error {
	text := fmt.Sprintf("%s with seed %d", words.Plural(int(journal.Total()), "row"), c.plan.Seed)
	if journal.Done() > 0 {
		text += fmt.Sprintf("; %s has %d of them already", c.out, journal.Done())
	}
	note(cmd, text)
	bar := newProgress(cmd, "sweeping")
	defer bar.close()
	err := journal.Run(cmd.Context(), c.runner, bar.set)
	if err != nil {
		return fmt.Errorf("%w; %s has %d of %d rows, and the same command resumes", err, c.out, journal.Done(), journal.Total())
	}
	return nil
}

// blameFile makes a fault in a sweep's file the user's to mend.
func blameFile(err error) error {
	if _, ok := errors.AsType[sweep.FileError](err); ok {
		return badInput(err)
	}
	return err
}
