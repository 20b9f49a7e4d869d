package session

import (
	"hash/maphash"
	"image"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// Rest says that a world can never again do anything new by itself.
type Rest int

// The kinds of rest.
const (
	Restless Rest = iota // or not yet known to rest
	Dead
	Still
	Blinking // with period 2
)

// restWatcher proves that a world rests: its cells are the same two steps later,
// and none was left to chance on the way. It tries only after the tallies, which
// cost nothing, have stayed the same for far longer than a proof takes.
type restWatcher struct {
	world *World
	rest  Rest

	version    uint64 // of the world after its last step
	changed    uint64
	population map[uint64]uint64 // in even and in odd generations
	since      time.Time         // when the tallies last differed, or a proof failed
	failures   int

	proving int // the steps that the proof still needs
	hash    uint64
	seed    maphash.Seed
}

func (r *restWatcher) forget() {
	*r = restWatcher{world: r.world, population: map[uint64]uint64{}, since: time.Now(), seed: maphash.MakeSeed()}
}

// current returns the rest, unless the world has been changed since.
func (r *restWatcher) current() Rest {
	if r.version != r.world.version {
		return Restless
	}
	return r.rest
}

// note takes the tally of a batch, if there is one.
func (r *restWatcher) note(tally *engine.Tally) {
	parity := r.world.history.State().Generation % 2
	population, seen := r.population[parity]
	if tally == nil || tally.Changed != r.changed || seen && tally.Population != population {
		r.forget()
	}
	if tally != nil {
		r.changed, r.population[parity] = tally.Changed, tally.Population
	}
	r.version = r.world.version
}

// patience doubles for a while with each failure, as in a world with one glider.
func (r *restWatcher) patience() time.Duration {
	const least, cellsASecond, mostDoublings = time.Second / 2, 1 << 27, 4
	wait := least
	if r.changed != 0 { // only then are the cells read
		wait += time.Duration(r.world.history.Shape().Cells()/cellsASecond) * time.Second
	}
	return wait << min(r.failures, mostDoublings)
}

func (r *restWatcher) Due() uint64 {
	if r.proving > 0 {
		return 1
	}
	return run.Never
}

func (r *restWatcher) Stepped(uint64) error {
	if r.rest != Restless || r.proving == 0 && time.Since(r.since) < r.patience() {
		return nil
	}
	possible, err := r.prove(r.world.Engine())
	if err != nil || !possible {
		r.proving, r.since = 0, time.Now()
		r.failures++
	}
	return err
}

// prove takes the proof one generation further.
func (r *restWatcher) prove(e engine.Engine) (possible bool, err error) {
	if r.proving == 1 {
		hash, err := r.hashCells(e)
		if r.proving = 0; err == nil && hash == r.hash {
			r.rest = Blinking
		}
		return r.rest == Blinking, err
	}
	met, err := fatesMet(e)
	if err != nil || leftToChance(e, met) {
		return false, err
	}
	switch {
	case r.changed != 0 && e.Shape().Fading > 0: // no cell gets round three states in two steps
		return false, nil
	case r.proving == 2:
		r.proving = 1
	case r.changed != 0:
		r.proving = 2
		r.hash, err = r.hashCells(e)
	case !staysAsItIs(met):
		return false, nil
	case r.world.population == 0:
		r.rest = Dead
	default:
		r.rest = Still
	}
	return true, err
}

// fatesMet returns what becomes, everywhere in the world, of each entry that has cells.
// In a world too large to count by arrangement, a count whose arrangements differ is taken as chance.
func fatesMet(e engine.Engine) (map[life.Entry]rule.Fate, error) {
	const mostCounted = 1 << 24
	var cells []uint64
	if e.State().Plan.Grouping().Arranged() && e.Shape().Cells() <= mostCounted {
		sample, err := sampleOf(e, mostCounted)
		if err != nil {
			return nil, err
		}
		cells = sample.Cells[:]
	} else {
		census, err := e.Census()
		if err != nil {
			return nil, err
		}
		cells = make([]uint64, life.AllEntries)
		copy(cells, census[:])
		cells[life.Fading] = fadingIn(census, e.Shape())
	}
	met := map[life.Entry]rule.Fate{}
	for entry, fate := range fates(e) {
		if cells[entry] > 0 {
			met[life.Entry(entry)] = fate
		}
	}
	return met, nil
}

func fates(e engine.Engine) [life.AllEntries]rule.Fate {
	fates := e.State().Plan.From(e.State().Generation).Grouping().Fates
	for count := range life.Entry(life.Entries) {
		if slices.ContainsFunc(count.Arrangements(), func(a life.Entry) bool { return fates[a] != fates[count] }) {
			fates[count] = 0 // a group, and so a chance
		}
	}
	return fates
}

// leftToChance also holds while a ramp has still to move.
func leftToChance(e engine.Engine, met map[life.Entry]rule.Fate) bool {
	if state := e.State(); state.Plan.Until(state.Generation) != knobs.Forever {
		return true
	}
	for _, fate := range met {
		if fate != rule.Never && fate != rule.Always {
			return true
		}
	}
	return false
}

func staysAsItIs(met map[life.Entry]rule.Fate) bool {
	for entry, fate := range met {
		if (fate == rule.Always) != entry.Alive() {
			return false
		}
	}
	return true
}

func (r *restWatcher) hashCells(e engine.Engine) (uint64, error) {
	var hash maphash.Hash
	hash.SetSeed(r.seed)
	err := world.Bands(e, e.Shape().Bounds(), func(band *life.Grid, _ image.Point) error {
		for y := range band.Height {
			_, _ = hash.Write(band.Row(y)) // it never fails
		}
		return nil
	})
	return hash.Sum64(), err
}
