// Package job is a whole run with its files: it claims them, goes on from its own checkpoint, writes a series and
// films on the way, and saves what it has however it ends. It is what "lifeplus run" does.
package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/lab/series"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/checkpoint"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

// Options are what a run is asked for, besides its start.
type Options struct {
	Steps       uint64
	Outputs     run.Outputs
	Checkpoints checkpoint.Options
	Series      series.Options
	AnySeed     bool // nobody chose the start's seed
	// Progress shows the work that is named, until done is called.
	Progress func(work string) (set pattern.Progress, done func())
}

// Job is a run that has its files.
type Job struct {
	Options
	World *run.World // from Run on
	First uint64     // the generation at which it began, or went on
	Last  uint64     // at which it is to end

	claims   claim.Job
	from     *start.Start
	keeper   *checkpoint.Keeper
	recorder *series.Recorder
}

// Prepare checks the options and claims the files. Every error is one of bad input. Close must follow in any case.
func (j *Job) Prepare(ctx context.Context, from *start.Start, note func(string)) (err error) {
	j.Outputs.Look = cmp.Or(j.Outputs.Look, from.Look)
	if err := j.Outputs.Check(from.Shape, from.State.Plan, note); err != nil {
		return err
	}
	if err := cmp.Or(j.Checkpoints.Check(), j.Series.Claim(&j.claims)); err != nil {
		return err
	}
	j.keeper, err = checkpoint.Open(ctx, &j.claims, j.Checkpoints, checkpoint.Run{
		From: from, Steps: j.Steps, AnySeed: j.AnySeed, Outputs: j.Outputs.Paths, Note: note,
		Save: func(path string, origin uint64) error { return j.save(ctx, path, origin) },
	})
	if err != nil {
		return err
	}
	if err := j.checkRoom(from.Shape, note); err != nil {
		return err
	}
	j.from, err = j.keeper.Resume(func(p *pattern.Pattern) bool { return j.Series.CanFollow(from, p) })
	if err == nil {
		j.First, j.Last = j.from.State.Generation, from.State.Generation+j.Steps
	}
	return err
}

// checkRoom refuses a run whose results cannot fit on the disk.
func (j *Job) checkRoom(shape life.Shape, note func(string)) error {
	paths, kept := j.Outputs.Of(save.KindWorld), j.keeper.Path
	if kept == "" {
		return save.CheckRoom(shape, paths...)
	}
	if err := save.CheckRoom(shape, append([]string{kept}, paths...)...); err != nil {
		return err
	}
	// A short run saves only once, so this is no reason to refuse it.
	if save.CheckRoom(shape, kept, kept) != nil {
		note("the disk has room for only one " + kept + ", and replacing it takes two: " +
			"checkpoints after the first will fail")
	}
	return nil
}

// Open makes the world, and begins its films and its series.
func (j *Job) Open(ctx context.Context, setup run.Setup) (err error) {
	set, done := j.Progress("loading")
	j.World, err = setup.Open(ctx, j.from, set)
	if done(); err != nil {
		return err
	}
	j.World.Origin = func() (*start.Start, error) { return j.keeper.Latest(ctx) }
	if err := j.Outputs.StartFilms(j.World); err != nil {
		return err
	}
	if j.recorder, err = series.Begin(j.World, j.from, j.Series); err != nil {
		return err
	}
	j.World.Watch(j.recorder)
	j.World.Watch(j.keeper)
	return nil
}

// Run takes the steps and writes every file, whichever of them fail. If it is interrupted or
// the world can grow no more, it saves that generation and fails. It reports whether the world is still whole.
func (j *Job) Run(ctx context.Context) (whole bool, err error) {
	set, done := j.Progress("running")
	j.World.Watch(run.Progress(func(steps uint64) { set(float64(steps) / float64(j.Last-j.First)) }))
	err = j.World.Run(ctx, j.Last-j.First)
	done()
	if lost := j.World.Confirm(); lost != nil && !errors.Is(err, engine.ErrLost) {
		err = lost
	}
	ctx = context.WithoutCancel(ctx)
	_, outgrown := errors.AsType[*run.Outgrown](err)
	if err != nil && !outgrown && !errors.Is(err, context.Canceled) { // the world is lost, but not what was seen of it
		return false, errors.Join(err, j.recorder.Finish(false), j.saveOutputs(ctx, false))
	}
	lastWord := err == nil && !j.keeper.Ahead()
	return true, errors.Join(j.keeper.Save(), j.saveOutputs(ctx, true), j.recorder.Finish(lastWord), j.explain(err))
}

// explain says where a run has stopped, and how to go on.
func (j *Job) explain(stop error) error {
	if stop == nil {
		return nil
	}
	generation := j.World.State().Generation
	file, left := "", j.Last-generation
	if j.keeper.Path != "" && !j.keeper.Ahead() {
		file = j.keeper.Path
	}
	if errors.Is(stop, context.Canceled) {
		err := fmt.Errorf("interrupted at generation %d, with %d steps to go", generation, left)
		if file != "" {
			err = fmt.Errorf("%w; to go on, run %s for those steps", err, file)
		}
		return err
	}
	advice := "To go on against a wall, add --edge dead and a --size that fits"
	if saved := cmp.Or(append([]string{file}, j.Outputs.Of(save.KindWorld)...)...); saved != "" {
		advice = fmt.Sprintf("It is saved in %s. To go on against a wall, run that with --edge dead --steps %d; "+
			"with more memory, leave out --edge", saved, left)
	}
	if j.World.Shape().Ages {
		advice += ". With --ages=false it needs a fifth of the memory"
	}
	return fmt.Errorf("%w. %s", stop, advice)
}

func (j *Job) saveOutputs(ctx context.Context, whole bool) error {
	if err := j.keeper.MakeWay(ctx); err != nil {
		return err
	}
	errs := []error{j.Outputs.FinishFilms()}
	if whole {
		for _, path := range j.Outputs.Of(save.KindWorld) {
			errs = append(errs, j.save(ctx, path, j.keeper.Origin()))
		}
		errs = append(errs, j.Outputs.Draw(ctx, j.World))
	}
	return errors.Join(errs...)
}

func (j *Job) save(ctx context.Context, path string, origin uint64) error {
	set, done := j.Progress("saving")
	defer done()
	marked := pattern.Bookmarked{World: j.World, Bookmark: j.recorder.Bookmark(), Origin: origin}
	about := j.World.About
	about.Look = j.Outputs.Look
	return save.World(context.WithoutCancel(ctx), path, marked, about, set)
}

// Close frees the world and lets go of the files.
func (j *Job) Close() {
	j.Outputs.DiscardFilms()
	if j.World != nil {
		j.World.Close()
	}
	j.claims.Release()
}
