package discover

import (
	"context"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// finish rounds each chance in turn to 0 or 1, and then those that are left to
// tenths, wherever the find keeps its behavior. It changes all finds or none.
func (s *Search) finish(ctx context.Context, runner *lab.Runner, progress func(float64) error) error {
	finds, entries := slices.Clone(s.Finds), s.blank().Entries()
	if s.Near != nil {
		entries = s.Near.Entries()
	}
	for digits := range 2 {
		for i, entry := range entries {
			if err := s.roundEntry(ctx, runner, finds, entry, int32(digits)); err != nil {
				return err
			}
			if err := progress(float64(digits*len(entries)+i) / float64(2*len(entries))); err != nil {
				return err
			}
		}
	}
	s.Finds, s.Finished = finds, true
	return nil
}

// candidate is a find, and the world that it would become.
type candidate struct {
	find   *Find
	world  World
	traits measure.Traits
}

func (s *Search) roundEntry(ctx context.Context, r *lab.Runner, finds []Find, entry life.Entry, digits int32) error {
	var open []candidate
	for i, f := range finds {
		chance := f.Rule.Prob(entry)
		rounded := life.MustProb(decimal.RequireFromString(chance.String()).Round(digits).String())
		given := s.Near != nil && chance == s.Near.Prob(entry)
		if triedBefore := digits > 0 && percentOf(rounded)%100 == 0; rounded != chance && !given && !triedBefore {
			world := World{Rule: f.Rule.With(entry, rounded), Patch: f.Patch}
			open = append(open, candidate{find: &finds[i], world: world})
		}
	}
	open, err := sift(ctx, r, audition, s.auditionSeed(), open, func(o candidate) bool {
		return o.holds() && nicheOf(o.traits) == o.find.Niche
	})
	if err != nil {
		return err
	}
	open, err = sift(ctx, r, Proof, s.Seed, open, func(o candidate) bool {
		return o.holds() && o.traits.Kind() == o.find.Kind
	})
	for _, o := range open {
		o.find.World, o.find.Traits = o.world, o.traits
	}
	return err
}

// holds reports whether the rounded rule has nine tenths of the find's score.
func (o candidate) holds() bool {
	return 10*o.traits.Score(o.find.Kind) >= 9*o.find.Score
}

// sift returns the candidates that pass a trial.
func sift(
	ctx context.Context, runner *lab.Runner, t Trial, seed uint64, open []candidate, passes func(candidate) bool,
) (passed []candidate, err error) {
	worlds := make([]World, len(open))
	for i := range open {
		open[i].world.Seed = seed
		worlds[i] = open[i].world
	}
	all, err := Measure(ctx, runner, t, worlds)
	for i, traits := range all {
		if open[i].traits = traits; passes(open[i]) {
			passed = append(passed, open[i])
		}
	}
	return passed, err
}
