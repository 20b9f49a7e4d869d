package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/job"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
)

type runCommand struct {
	*stepFlags
	job         job.Job
	keepsAges   bool
	agesForShow bool // only a picture or a film has asked for ages
}

func newRun() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [FILE] --steps N",
		Short: "Run a world without a window, and save it, a picture or a film",
		Long: `Run a random start or FILE (- for standard input) for some steps, and print the
result. A flag overrides what FILE says. Ctrl-C stops the run, and saves the
outputs at the generation reached. With --checkpoint, the same command goes on.

The result has a digest, which is a checksum of the cells: equal worlds have
equal digests, on every machine.

--out writes what its name ends in:
` + formatList(),
		Example: `  lifeplus run --size 4096 --rule slider --seed 1 --steps 1000 --json
  lifeplus run --rule mazes --size 256 --patch 40 --steps 600 --every 5 --scale 2 --out maze.gif
  lifeplus run --rule async --size 256 --steps 2000 --series course.csv --series-every 50 --measure regime
  lifeplus run --rule 'B3=b/S23,4=s' --across b=0:1 --up s=0:1 --steps 2000 --out coast.png
  lifeplus run gun.rle --steps 300 --out later.rle --out later.png
  lifeplus run --size 65536 --steps 1000000 --checkpoint big.npz --checkpoint-every 10m
  lifeplus run big.npz --steps 5000 --out big.npz`,
	}
	c := &runCommand{stepFlags: addStepFlags(cmd)}
	addOutputFlags(cmd, &c.job.Outputs)
	addCheckpointFlags(cmd, &c.job.Checkpoints)
	addSeriesFlags(cmd, &c.job.Series)
	cmd.RunE = c.run
	return cmd
}

func (c *runCommand) run(cmd *cobra.Command, args []string) error {
	j := &c.job
	defer j.Close()
	if err := c.prepare(cmd, args); err != nil {
		return err
	}
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	defer host.Close()
	err = j.Open(cmd.Context(), newSetup(cmd, host, c.engine))
	if errors.Is(err, machine.ErrTooLarge) && c.keepsAges && !cmd.Flags().Changed("ages") {
		return fmt.Errorf("%w; --ages=false needs far less", err)
	} else if err != nil {
		return err
	}
	whole, err := j.Run(cmd.Context())
	if !whole {
		return err
	}
	w := j.World
	report := runReport{worldReport: describeWorld(w.Shape(), w.State())}
	report.Interrupted = report.Generation < j.Last
	report.speedReport = describeSpeed(w.Info(), w.Effort(), report.Generation-j.First, w.Stepping)
	return errors.Join(c.print(cmd, w, report), err)
}

func (c *runCommand) prepare(cmd *cobra.Command, args []string) error {
	j := &c.job
	if err := checkOutputFlags(cmd, &j.Outputs); err != nil {
		return badInput(err)
	}
	c.agesForShow = c.options.Ages == nil && j.Outputs.ShowAges()
	if c.agesForShow {
		c.options.Ages = new(true)
	}
	s, err := c.start(cmd, args)
	if err != nil {
		return err
	}
	c.agesForShow = c.agesForShow && (s.Pattern == nil || !s.Pattern.Ages)
	c.keepsAges = s.Shape.Ages
	noteLostGeneration(cmd, s)
	j.Steps, j.AnySeed = *c.steps, c.options.Seed == nil && (s.Pattern == nil || s.Pattern.Seed == nil)
	j.Progress = func(work string) (pattern.Progress, func()) {
		bar := newProgress(cmd, work)
		return bar.set, bar.close
	}
	return badInput(j.Prepare(cmd.Context(), s, func(text string) { note(cmd, text) }))
}

// noteLostGeneration warns a user who seems to continue a run from a file of cells alone.
func noteLostGeneration(cmd *cobra.Command, s *start.Start) {
	bare := s.Pattern != nil && s.Pattern.Whole && s.Pattern.Seed == nil
	random := !s.State.Plan.Uniform() || !s.State.Rule().Deterministic()
	if given := cmd.Flags().Changed; bare && random && given("seed") && !given("generation") {
		note(cmd, fmt.Sprintf("%s carries no generation, so this run draws the random numbers of generation 0 on. "+
			"To continue an earlier run with this seed, give --generation, or save as .npz", s.Pattern.File))
	}
}

type runReport struct {
	worldReport
	contentReport
	speedReport
	Interrupted bool `json:"interrupted,omitempty"`
}

// ageless spares a world the digest of its ages, which takes many times as long as that of its cells.
type ageless struct{ engine.Engine }

func (a ageless) Shape() life.Shape {
	shape := a.Engine.Shape()
	shape.Ages = false
	return shape
}

func (c *runCommand) print(cmd *cobra.Command, e engine.Engine, r runReport) error {
	tally, err := e.Tally()
	if err != nil {
		return err
	}
	if c.agesForShow {
		e = ageless{e}
	}
	digests, err := life.Digest(e)
	if err != nil {
		return err
	}
	if r.contentReport = describeContent(tally, digests); c.json {
		return printJSON(cmd, r)
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "size\t%dx%d\nedge\t%s\n", r.Width, r.Height, r.Edge)
	if r.Grows != "" {
		fmt.Fprintf(w, "grows\tin %s, as on an endless plane\n", strings.Join(strings.Split(r.Grows, ""), " and "))
	}
	fmt.Fprintf(w, "rule\t%s\n", r.Rule)
	r.printKnobs(w)
	fmt.Fprintf(w, "seed\t%d\n", r.Seed)
	fmt.Fprintf(w, "generation\t%d\npopulation\t%d\ndigest\t%s\n", r.Generation, r.Population, r.Digest)
	if r.Fading != nil {
		fmt.Fprintf(w, "fading\t%d\nstate digest\t%s\n", *r.Fading, r.StateDigest)
	}
	if r.ColorDigest != "" {
		fmt.Fprintf(w, "color digest\t%s\n", r.ColorDigest)
	}
	if r.AgeDigest != "" {
		fmt.Fprintf(w, "age digest\t%s\n", r.AgeDigest)
	}
	fmt.Fprintf(w, "engine\t%s (%s)\nkernel\t%s\n", r.Engine, r.Device, r.Kernel)
	if r.Steps > 0 {
		fmt.Fprintf(w, "speed\t%s cells a second, for %.3f s\n", words.RateInFull(r.Rate), r.Seconds)
	}
	if r.Skipped > 0 {
		fmt.Fprintf(w, "skipped\t%s of them, in quiet areas\n", skippedShare(r.Kernel, r.Skipped))
	}
	return w.Flush()
}
