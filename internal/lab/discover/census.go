package discover

import (
	"context"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Specimen is a rule and what became of its soup.
type Specimen struct {
	Rule    life.Rule
	Outcome measure.Regime
	// The mean density of the last steps, and what it would be if cells were independent.
	Density, MeanField float64
}

// Ordered reports whether the outcome is a kind of order. What is left of a whole soup in one corner is none.
func (s Specimen) Ordered() bool {
	return s.Outcome != measure.Colony && slices.Contains(listed, s.Outcome)
}

// Foreseen reports whether the mean field has the density to within 0.02.
func (s Specimen) Foreseen() bool { return math.Abs(s.Density-s.MeanField) <= 0.02 }

func (t Trial) specimen(f footage) Specimen {
	s := Specimen{Rule: f.Rule, Outcome: f.Regime(f.Rule, f.Period(f.Rule))}
	for _, p := range f.Film[1:] {
		s.Density += float64(p.Count()) / float64(measure.FilmSteps*t.Side*t.Side)
	}
	for _, density := range meanfield.Of(f.Rule).Course(0.5, int(t.Steps))[t.Steps-measure.FilmSteps:] {
		s.MeanField += density / measure.FilmSteps
	}
	return s
}

// Census is a sample of the space of rules.
type Census struct {
	Rules, Seed  uint64
	Draw         Draw
	Neighborhood life.Neighborhood
}

// Take auditions each rule. One that shows order is then judged by its proof, as a find is.
func (c Census) Take(ctx context.Context, runner *lab.Runner, progress func(float64)) (all []Specimen, err error) {
	dice := NewDice(c.Seed, 0)
	for left := c.Rules; left > 0; left = c.Rules - uint64(len(all)) {
		worlds := make([]World, min(left, uint64(max(256, runner.BatchSize(audition.shape())))))
		for i := range worlds {
			worlds[i] = World{Rule: dice.Rule(c.Draw, life.Rule{}.WithNeighborhood(c.Neighborhood)), Seed: ^c.Seed}
		}
		specimens, err := observe(ctx, runner, audition, worlds, audition.specimen)
		if err != nil {
			return nil, err
		}
		if err := c.prove(ctx, runner, specimens); err != nil {
			return nil, err
		}
		all = append(all, specimens...)
		progress(float64(len(all)) / float64(c.Rules))
	}
	return all, nil
}

func (c Census) prove(ctx context.Context, runner *lab.Runner, specimens []Specimen) error {
	var worlds []World
	var places []int
	for i, s := range specimens {
		if s.Ordered() {
			worlds, places = append(worlds, World{Rule: s.Rule, Seed: c.Seed}), append(places, i)
		}
	}
	proved, err := observe(ctx, runner, Proof, worlds, Proof.specimen)
	for i, s := range proved {
		specimens[places[i]] = s
	}
	return err
}
