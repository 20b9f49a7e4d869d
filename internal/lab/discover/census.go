package discover

import (
	"context"
	"math"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/life"
)

// Outcome is what becomes of a soup: a Kind, or one of the three below.
type Outcome string

// The outcomes of plain worlds.
const (
	Blank  Outcome = "blank"  // empty or full, perhaps by turns
	Frozen Outcome = "frozen" // under 5% restless
	Chaos  Outcome = "chaos"
)

// Outcomes returns all that a full soup can have.
func Outcomes() []Outcome {
	all := []Outcome{Blank, Frozen, Chaos}
	for _, kind := range listed {
		if kind != Colony {
			all = append(all, Outcome(kind))
		}
	}
	return all
}

// Ordered reports whether the outcome is a kind of order.
func (o Outcome) Ordered() bool { return o != Blank && o != Frozen && o != Chaos }

func (t Traits) outcome() Outcome {
	const trace, few = one / 200, one / 20
	switch {
	case t.Kind() != Plain:
		return Outcome(t.Kind())
	case t.Restless >= few:
		return Chaos
	case t.Density <= trace || t.Density >= one-trace:
		return Blank
	}
	return Frozen
}

// Specimen is a rule and what became of its soup.
type Specimen struct {
	Rule    life.Rule
	Outcome Outcome
	// The mean density of the last steps, and what it would be if cells were independent.
	Density, MeanField float64
}

// Foreseen reports whether the mean field has the density to within 0.02.
func (s Specimen) Foreseen() bool { return math.Abs(s.Density-s.MeanField) <= 0.02 }

func (t Trial) specimen(f footage) Specimen {
	s := Specimen{Rule: f.Rule, Outcome: f.traits().outcome()}
	for _, p := range f.film[1:] {
		s.Density += float64(p.count()) / float64(window*p.cells())
	}
	field, density := meanfield.Of(f.Rule), 0.5
	for left := t.Steps; left > 0; left-- {
		if density = field.Next(density); left <= window {
			s.MeanField += density / window
		}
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
			worlds[i] = World{Rule: dice.Rule(c.Draw, c.Neighborhood), Seed: ^c.Seed}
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
		if s.Outcome.Ordered() {
			worlds, places = append(worlds, World{Rule: s.Rule, Seed: c.Seed}), append(places, i)
		}
	}
	proved, err := observe(ctx, runner, Proof, worlds, Proof.specimen)
	for i, s := range proved {
		specimens[places[i]] = s
	}
	return err
}
