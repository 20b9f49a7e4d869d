package discover

import (
	"context"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
)

// Verdict says whether a find's order lasts.
type Verdict string

// The verdicts.
const (
	Untried Verdict = ""
	Lasting Verdict = "yes"
	Passing Verdict = "no"
)

// Tried reports whether the search is finished, and each find has a verdict.
func (s *Search) Tried() bool {
	return s.Finished && !slices.ContainsFunc(s.Finds, func(f Find) bool { return f.Lasts == Untried })
}

// endure gives each find its verdict, on seeds that the search has not used.
func (s *Search) endure(ctx context.Context, runner *lab.Runner, progress func(float64) error) error {
	done := 0
	for finds := range slices.Chunk(s.Finds, runner.BatchSize(Endurance.shape())) {
		if err := s.judge(ctx, runner, finds); err != nil {
			return err
		}
		done += len(finds)
		if err := progress(float64(done) / float64(len(s.Finds))); err != nil {
			return err
		}
	}
	return nil
}

func (s *Search) judge(ctx context.Context, runner *lab.Runner, finds []Find) (err error) {
	var open []candidate
	for i, f := range finds {
		if f.Lasts == Untried {
			open = append(open, candidate{find: &finds[i], world: f.World})
		}
	}
	untried := slices.Clone(open)
	open, err = sift(ctx, runner, Endurance, s.Seed+1, open, candidate.endures)
	// Regions that swallow each other outlast one run in three by luck, as bands round the
	// torus. A world of half the side shows their end four times as soon.
	small := Trial{Endurance.Side / 2, Endurance.Steps}
	for seed := s.Seed + 2; seed != s.Seed+4 && err == nil; seed++ {
		open, err = sift(ctx, runner, small, seed, open, func(c candidate) bool {
			return c.traits.Clearness(c.find.Kind) >= measure.One/2
		})
	}
	if err != nil {
		return err
	}
	for _, c := range untried {
		c.find.Lasts = Passing
	}
	for _, c := range open {
		c.find.Lasts = Lasting
	}
	return nil
}

// endures asks for a margin, so that other seeds agree, and for half of the proof's score, which what fades lacks.
func (c candidate) endures() bool {
	kind := c.find.Kind
	return c.traits.Kind() == kind && c.traits.Clearness(kind) >= measure.One*11/10 &&
		2*c.traits.Score(kind) >= c.find.Traits.Score(kind)
}
