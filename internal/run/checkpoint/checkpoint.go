// Package checkpoint saves a long run now and then, and sees that a run's files
// destroy no earlier work.
//
// A checkpoint carries its origin: a checksum of the start of the run that began
// the file. So a command that is given again, as a cluster does, knows its own
// checkpoint, and goes on from it or leaves it alone. Any other world in the file
// is set aside.
package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Options say where and how often to save. Without an interval it is every five minutes.
type Options struct {
	Path       string // "" for no checkpoints
	EverySteps uint64
	EveryTime  time.Duration
}

// Check reports options that cannot work.
func (o Options) Check() error {
	if o.Path == "" && o != (Options{}) {
		return errors.New("--checkpoint-every needs --checkpoint FILE.npz")
	}
	if o.Path != "" && !isNPZ(o.Path) {
		return fmt.Errorf("a checkpoint must hold the whole world, so its name must end in .npz, and %q does not", o.Path)
	}
	return nil
}

func isNPZ(path string) bool {
	format, _ := save.FormatOf(path)
	return format.Ending == string(pattern.FormatNPZ)
}

// Run is the run whose files are kept.
type Run struct {
	From    *start.Start
	Steps   uint64
	AnySeed bool     // nobody chose From's seed, so that of an unfinished checkpoint takes its place
	Outputs []string // the files that it writes at its end
	Note    func(string)
	// Save writes the present world, with its origin, to a file.
	Save func(path string, origin uint64) error
}

// Keeper is the watcher that saves checkpoints.
type Keeper struct {
	Options
	run      Run
	origin   uint64           // 0 if unknown
	held     *pattern.Pattern // what the file holds, until this run has written it
	saved    *uint64          // the generation in the file from then on
	at, done uint64           // the world's generation, and the steps watched
	last     time.Time
}

// Open claims the checkpoint and the outputs for the job.
func Open(ctx context.Context, job *claim.Job, o Options, r Run) (*Keeper, error) {
	if o.EverySteps == 0 && o.EveryTime == 0 {
		o.EveryTime = 5 * time.Minute
	}
	k := &Keeper{Options: o, run: r, at: r.From.State.Generation, last: time.Now()}
	err := job.Take(o.Path, func(path string) (err error) {
		k.held, err = openSaved(ctx, path)
		return err
	})
	for _, path := range r.Outputs {
		if err == nil && !job.Has(path) {
			err = job.Take(path, nil)
		}
	}
	if err != nil || o.Path == "" {
		return k, err
	}
	return k, k.findOrigin(ctx)
}

func openSaved(ctx context.Context, path string) (*pattern.Pattern, error) {
	p, err := pattern.Open(ctx, path, nil)
	if err == nil && p.Seed == nil {
		return nil, fmt.Errorf("%s holds something other than a saved world", path)
	}
	return p, err
}

func (k *Keeper) findOrigin(ctx context.Context) (err error) {
	from := k.run.From
	if k.isStart(k.Path) {
		if from.Pattern.Ages == from.Shape.Ages {
			k.origin = from.Pattern.Origin
		}
		return nil
	}
	k.origin, err = from.Checksum(ctx)
	if k.run.AnySeed && k.held != nil && k.held.Origin == k.origin && k.held.Generation < k.end() {
		from.State.Seed = *k.held.Seed
	}
	return err
}

func (k *Keeper) end() uint64 { return k.run.From.State.Generation + k.run.Steps }

// isStart reports whether the run goes on from the world in this file.
func (k *Keeper) isStart(path string) bool {
	return k.run.From.Continues() && claim.Same(path, k.run.From.Pattern.File)
}

// isOwn reports whether a saved world, which may be nil, lies on this run's way.
func (k *Keeper) isOwn(p *pattern.Pattern) bool {
	return p != nil && k.origin != 0 && p.Origin == k.origin && *p.Seed == k.run.From.State.Seed
}

// Ahead reports whether the file holds a later generation of this run, which is left there.
func (k *Keeper) Ahead() bool { return k.isOwn(k.held) && k.held.Generation > k.at }

// Resume returns the start of the run: the checkpoint, if the same command has left one on its
// way and canFollow, which speaks for the run's other watchers, accepts it.
func (k *Keeper) Resume(canFollow func(checkpoint *pattern.Pattern) bool) (*start.Start, error) {
	if !k.Ahead() {
		return k.run.From, nil
	}
	generation := k.held.Generation
	if generation > k.end() || k.hasFilm() || !canFollow(k.held) {
		k.run.Note(fmt.Sprintf("%s has this run at generation %d, and is left as it is until the run gets there; "+
			"to go on from there, give it as FILE", k.Path, generation))
		return k.run.From, nil
	}
	k.run.Note(fmt.Sprintf("%s has this run at generation %d, so it goes on from there", k.Path, generation))
	k.at, k.saved = generation, &generation
	return start.New(start.Options{}, k.held)
}

// Latest returns the start from which a lost world is rebuilt soonest.
func (k *Keeper) Latest(ctx context.Context) (*start.Start, error) {
	if k.saved == nil {
		return k.run.From, nil
	}
	p, err := openSaved(ctx, k.Path)
	if err != nil {
		return nil, err
	}
	if p.Generation != *k.saved {
		return nil, fmt.Errorf("%s is no longer this run's checkpoint", k.Path)
	}
	return start.New(start.Options{}, p)
}

// Origin returns what a world that this run saves should carry.
func (k *Keeper) Origin() uint64 { return k.origin }

// Due returns the steps to the next checkpoint, if they are counted in steps.
func (k *Keeper) Due() uint64 {
	if k.EverySteps == 0 {
		return math.MaxUint64
	}
	return k.EverySteps - k.done%k.EverySteps
}

// Stepped saves when that is due. It only warns of a failure: the run is worth more than one checkpoint.
func (k *Keeper) Stepped(steps uint64) error {
	k.at += steps
	k.done += steps
	due := k.EverySteps > 0 && k.done%k.EverySteps == 0 || k.EveryTime > 0 && time.Since(k.last) >= k.EveryTime
	if !due || k.at == k.end() {
		return nil
	}
	if err := k.Save(); err != nil {
		k.run.Note(fmt.Sprintf("%v; the run goes on", err))
	}
	return nil
}

// Save writes the checkpoint, unless it has this generation or a later one.
func (k *Keeper) Save() error {
	if k.Path == "" || k.Ahead() || k.saved != nil && *k.saved == k.at {
		return nil
	}
	defer func() { k.last = time.Now() }()
	if k.held != nil && !k.isOwn(k.held) && !k.isStart(k.Path) {
		if err := k.setAside(k.Path, k.held.Generation, "holds another run"); err != nil {
			return err
		}
	}
	k.held = nil
	if err := k.run.Save(k.Path, k.origin); err != nil {
		return err
	}
	k.saved = new(k.at)
	return nil
}
