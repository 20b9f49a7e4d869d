package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/checkpoint"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
)

type runCommand struct {
	*stepFlags
	*outputs
	checkpoints checkpoint.Options
	series      series.Options

	keeper      *checkpoint.Keeper
	recorder    *series.Recorder
	agesForShow bool // only a picture or a film has asked for ages
}

func newRun() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [FILE] --steps N",
		Short: "Run a world without a window, and save it, a picture or a film",
		Long: `Run a random start or FILE (- for standard input) for some steps, and print the
result. A flag overrides what FILE says. Ctrl-C stops the run, and saves the
outputs at the generation reached.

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
	c := &runCommand{stepFlags: addStepFlags(cmd), outputs: addOutputFlags(cmd)}
	addCheckpointFlags(cmd, &c.checkpoints)
	addSeriesFlags(cmd, &c.series)
	cmd.RunE = c.run
	return cmd
}

func (c *runCommand) run(cmd *cobra.Command, args []string) error {
	var job claim.Job
	defer job.Release()
	if err := cmp.Or(c.outputs.check(cmd), c.checkpoints.Check(), c.series.Claim(&job)); err != nil {
		return badInput(err)
	}
	c.agesForShow = c.options.Ages == nil && c.showsAges()
	if c.agesForShow {
		c.options.Ages = new(true)
	}
	s, err := c.start(cmd, args)
	if err != nil {
		return err
	}
	c.agesForShow = c.agesForShow && (s.Pattern == nil || !s.Pattern.Ages)
	noteLostGeneration(cmd, s)
	if err := c.plan(cmd, s); err != nil {
		return badInput(err)
	}
	var w *run.Held
	tell := func(text string) { note(cmd, text) }
	end := s.State.Generation + *c.steps
	c.keeper, err = checkpoint.Open(cmd.Context(), &job, c.checkpoints, checkpoint.Run{
		From: s, Steps: *c.steps, Outputs: c.paths, Note: tell,
		AnySeed: c.options.Seed == nil && (s.Pattern == nil || s.Pattern.Seed == nil),
		Save:    func(path string, origin uint64) error { return saveWorld(cmd, path, c.marked(w, origin), s.About) },
	})
	if err != nil {
		return err
	}
	if err := c.checkRoom(cmd, s.Shape); err != nil {
		return badInput(err)
	}
	s, err = c.keeper.Resume(func(p *pattern.Pattern) bool { return c.series.CanFollow(s, p) })
	if err != nil {
		return err
	}
	*c.steps = end - s.State.Generation
	host, err := newHost(cmd)
	if err != nil {
		return err
	}
	defer host.Close()
	began := time.Now()
	e, err := openWorld(cmd, host, c.engine, s)
	if errors.Is(err, machine.ErrTooLarge) && s.Shape.Ages && !cmd.Flags().Changed("ages") {
		return fmt.Errorf("%w; --ages=false needs far less", err)
	} else if err != nil {
		return err
	}
	opening := time.Since(began)
	w = run.Hold(e)
	w.Rebuild = func(generation uint64) (engine.Engine, error) { return c.rebuild(cmd, host, generation) }
	defer w.Close()
	if why := e.Info().Note; why != "" {
		note(cmd, "using the CPU: "+why)
	}
	defer c.discardFilms()
	if err := c.startFilms(w); err != nil {
		return err
	}
	if c.recorder, err = series.Begin(host, w, s, c.series, tell); err != nil {
		return err
	}
	loop := c.newLoop(cmd, w, s)
	loop.Watch(run.NewTuner(cmd.Context(), host, c.engine, w, loop, opening))
	err = c.advance(cmd, loop)
	if lost := w.Confirm(); lost != nil && !errors.Is(err, engine.ErrLost) {
		err = lost
	}
	e = w.Engine()
	report := runReport{worldReport: describeWorld(e.Shape(), e.State())}
	report.Interrupted = errors.Is(err, context.Canceled)
	report.speedReport = report.speed(e.Info(), report.Generation-s.State.Generation, loop.Stepping)
	if report.Interrupted {
		err = fmt.Errorf("interrupted at generation %d, with %d steps to go", report.Generation, *c.steps-report.Steps)
		if c.keeper.Path != "" && !c.keeper.Ahead() {
			err = fmt.Errorf("%w; to go on, run %s for those steps", err, c.keeper.Path)
		}
	} else if err != nil { // the world is lost, but not what was seen of it
		return errors.Join(err, c.recorder.Finish(false), c.saveOutputs(cmd, nil, s.About))
	}
	// Every file is written, whichever of them fail.
	saveErr := errors.Join(c.keeper.Save(), c.saveOutputs(cmd, w, s.About),
		c.recorder.Finish(!report.Interrupted && !c.keeper.Ahead()))
	return errors.Join(saveErr, c.print(cmd, e, report), err)
}

// marked returns the world as it is to be saved.
func (c *runCommand) marked(w *run.Held, origin uint64) pattern.World {
	return pattern.Bookmarked{World: w.Engine(), Bookmark: c.recorder.Bookmark(), Origin: origin}
}

// saveOutputs writes only the films of a lost world, which is nil.
func (c *runCommand) saveOutputs(cmd *cobra.Command, w *run.Held, about pattern.About) error {
	if err := c.keeper.MakeWay(context.WithoutCancel(cmd.Context())); err != nil {
		return err
	}
	if w == nil {
		return c.finishFilms()
	}
	return errors.Join(c.save(cmd, w.Engine(), c.marked(w, c.keeper.Origin()), about), c.finishFilms())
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

// checkRoom refuses a run whose results cannot fit on the disk.
func (c *runCommand) checkRoom(cmd *cobra.Command, shape life.Shape) error {
	paths := c.byKind[save.KindWorld]
	if c.keeper.Path == "" {
		return save.CheckRoom(shape, paths...)
	}
	if err := save.CheckRoom(shape, append([]string{c.keeper.Path}, paths...)...); err != nil {
		return err
	}
	// A short run saves only once, so this is no reason to refuse it.
	if save.CheckRoom(shape, c.keeper.Path, c.keeper.Path) != nil {
		note(cmd, "the disk has room for only one "+c.keeper.Path+", and replacing it takes two: checkpoints after the first will fail")
	}
	return nil
}

// newLoop returns the run with the watchers of its outputs.
func (c *runCommand) newLoop(cmd *cobra.Command, w *run.Held, s *start.Start) *run.Loop {
	loop := &run.Loop{Step: w.Step}
	loop.Watch(c.recorder)
	if s.WatchEdge || s.SavedDeadEdge {
		loop.Watch(run.WatchEdge(w, func(generation uint64) {
			if s.WatchEdge || generation > s.State.Generation {
				note(cmd, fmt.Sprintf("generation %d: %s", generation, run.EdgeNote))
			}
		}))
	}
	if len(c.films) > 0 {
		loop.Watch(run.Every(c.every, func(uint64) error { return c.record(cmd, w) }))
	}
	loop.Watch(c.keeper)
	return loop
}

func (c *runCommand) advance(cmd *cobra.Command, loop *run.Loop) error {
	steps := *c.steps
	bar := newProgress(cmd, "running")
	defer bar.close()
	loop.Watch(run.Progress(func(done uint64) { bar.set(float64(done) / float64(steps)) }))
	return loop.Run(cmd.Context(), steps)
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
	population, err := e.Population()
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
	if r.contentReport = describeContent(population, digests); c.json {
		return printJSON(cmd, r)
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "size\t%dx%d\nedge\t%s\nrule\t%s\n", r.Width, r.Height, r.Edge, r.Rule)
	r.printKnobs(w)
	fmt.Fprintf(w, "seed\t%d\n", r.Seed)
	fmt.Fprintf(w, "generation\t%d\npopulation\t%d\ndigest\t%s\n", r.Generation, r.Population, r.Digest)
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
