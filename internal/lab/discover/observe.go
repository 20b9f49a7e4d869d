package discover

import (
	"context"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
	"github.com/lifeplus/lifeplus/internal/sys/parallel"
	"github.com/lifeplus/lifeplus/life"
)

// PatchSide is the side of the soup from which a colony starts.
const PatchSide = 24

// World is a rule and its start: a soup of density 0.5 on a torus.
type World struct {
	Rule  life.Rule // without knobs
	Seed  uint64
	Patch int // the side of the soup, in the middle of an empty world; 0 fills it all
}

// Trial is the side of a world, a multiple of 64, and its steps, an even number.
type Trial struct {
	Side  int
	Steps uint64
}

var (
	audition = Trial{128, 400} // which every try gets
	// Proof is the trial in which a find has held, and from which its traits are.
	Proof = Trial{192, 1200}
	// Endurance is the trial through which a find that lasts keeps its order.
	Endurance = Trial{256, 12_000}
)

func (t Trial) shape() life.Shape { return life.Shape{Width: t.Side, Height: t.Side} }

// open starts the worlds.
func (t Trial) open(runner *lab.Runner, worlds []World) (batch.Batch, error) {
	soups, half := make([]batch.World, len(worlds)), life.MustProb("0.5")
	for i, w := range worlds {
		soups[i] = batch.World{State: engine.Plain(w.Rule, w.Seed), Fill: half, Steps: t.Steps}
	}
	b, err := runner.Host.OpenBatch(runner.Engine, t.shape(), soups)
	if err != nil || !slices.ContainsFunc(worlds, func(w World) bool { return w.Patch > 0 }) {
		return b, err
	}
	if err := t.cutPatches(b, worlds); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (t Trial) cutPatches(b batch.Batch, worlds []World) error {
	soups, err := b.Read()
	if err != nil {
		return err
	}
	cut := life.NewGrid(soups.Width, soups.Height)
	for i, w := range worlds {
		margin := 0
		if w.Patch > 0 {
			margin = max(0, t.Side-w.Patch) / 2
		}
		kept := t.shape().Bounds().Inset(margin).Add(image.Pt(0, i*t.Side))
		cut.Copy(kept.Min, soups, kept)
	}
	return b.Write(cut)
}

// footage is what is kept of a world's run.
type footage struct {
	World
	measure.Film
	halfTime measure.Bitmap
}

func (f footage) traits() measure.Traits {
	t := f.Traits(f.Rule)
	if f.Patch == 0 {
		return t
	}
	// A blot in an empty world is uneven whatever its rule.
	return measure.Traits{Density: t.Density, Activity: t.Activity, Restless: t.Restless, Colony: f.colony()}
}

// colony scores a colony by its restless cells, and gives 0 to one that has grown since half time or lost its border.
func (f footage) colony() measure.Share {
	const farthest, slack = 44, 2
	reach := f.Last().Reach()
	if reach > farthest || reach > f.halfTime.Reach()+slack || f.Film[len(f.Film)-2].Reach() > farthest {
		return 0
	}
	return min(measure.One, measure.ShareOf(f.Restless().Count(), 2*PatchSide*PatchSide))
}

// observe runs the worlds, and returns what see makes of each.
func observe[T any](ctx context.Context, r *lab.Runner, t Trial, worlds []World, see func(footage) T) ([]T, error) {
	seen := make([]T, 0, len(worlds))
	for together := range slices.Chunk(worlds, r.BatchSize(t.shape())) {
		stacks, err := lab.AgainIfLost(func() ([]*life.Grid, error) { return t.shoot(ctx, r, together) })
		if err != nil {
			return nil, err
		}
		more := make([]T, len(together))
		parallel.OnAllCores(len(together), func(i int) { more[i] = see(t.footageOf(together[i], stacks, i)) })
		seen = append(seen, more...)
	}
	return seen, nil
}

// shoot returns the worlds at half time, and then at each step of the window.
func (t Trial) shoot(ctx context.Context, runner *lab.Runner, worlds []World) (stacks []*life.Grid, err error) {
	b, err := t.open(runner, worlds)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	loop := run.Loop{Batch: b.Skip, Gauge: pace.Gauge{First: measure.FilmSteps}}
	legs := append([]uint64{t.Steps / 2, t.Steps/2 - measure.FilmSteps}, slices.Repeat([]uint64{1}, measure.FilmSteps)...)
	for _, steps := range legs {
		if err := loop.Run(ctx, steps); err != nil {
			return nil, err
		}
		stack, err := b.Read()
		if err != nil {
			return nil, err
		}
		stacks = append(stacks, stack)
	}
	return stacks, nil
}

func (t Trial) footageOf(w World, stacks []*life.Grid, i int) footage {
	f := footage{World: w, halfTime: measure.BitmapOf(stacks[0], t.Side, i)}
	for _, stack := range stacks[1:] {
		f.Film = append(f.Film, measure.BitmapOf(stack, t.Side, i))
	}
	return f
}

// Measure returns the traits of each world at the end of a trial.
func Measure(ctx context.Context, runner *lab.Runner, t Trial, worlds []World) ([]measure.Traits, error) {
	return observe(ctx, runner, t, worlds, footage.traits)
}
