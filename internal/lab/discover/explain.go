package discover

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

// Inquiry asks which entries a rule's order rests on, by moving one at a time.
type Inquiry struct {
	World           // the seed is that of the first run; the others count up
	Runs  int       // for each rule
	By    life.Prob // how far a chance is moved, up and down
}

// Explanation is the answer.
type Explanation struct {
	Kind               measure.Regime // the commonest in the runs
	Score              lab.Estimate
	Density, MeanField lab.Estimate
	Frozen, Restless   Shares // the cells of each entry at the end, in all runs
	Interventions      []Intervention
}

// Shares counts cells by entry: by count, and also by arrangement.
type Shares [life.AllEntries]uint64

// Intervention is a rule with one chance moved, and its score for the original's kind.
type Intervention struct {
	Entry life.Entry
	Rule  life.Rule
	Score lab.Estimate
}

// Answer runs the rule, and then each intervention on the same seeds.
func (q Inquiry) Answer(ctx context.Context, runner *lab.Runner, progress func(float64)) (*Explanation, error) {
	e, err := q.baseline(ctx, runner)
	if err != nil {
		return nil, err
	}
	e.Interventions = q.interventions()
	for i, moved := range e.Interventions {
		traits, err := Measure(ctx, runner, Proof, q.runsOf(moved.Rule))
		if err != nil {
			return nil, err
		}
		e.Interventions[i].Score = meanScore(traits, e.Kind)
		progress(float64(i+1) / float64(len(e.Interventions)))
	}
	return e, nil
}

func (q Inquiry) runsOf(r life.Rule) (worlds []World) {
	for run := range uint64(q.Runs) {
		worlds = append(worlds, World{r, q.Seed + run, q.Patch})
	}
	return worlds
}

func (q Inquiry) baseline(ctx context.Context, runner *lab.Runner) (*Explanation, error) {
	runs, err := observe(ctx, runner, Proof, q.runsOf(q.Rule), func(f footage) footage { return f })
	if err != nil {
		return nil, err
	}
	e, votes := &Explanation{}, map[measure.Regime]int{}
	var traits []measure.Traits
	var densities, foreseen []float64
	for _, f := range runs {
		t, s := f.traits(), Proof.specimen(f)
		traits, densities, foreseen = append(traits, t), append(densities, s.Density), append(foreseen, s.MeanField)
		if votes[t.Kind()]++; votes[t.Kind()] > votes[e.Kind] {
			e.Kind = t.Kind()
		}
		e.count(f)
	}
	e.Score, e.Density, e.MeanField = meanScore(traits, e.Kind), lab.Mean(densities), lab.Mean(foreseen)
	return e, nil
}

// count takes the last two steps, so that both phases of what flips are seen.
func (e *Explanation) count(f footage) {
	if f.Rule.States() > 2 {
		return // a film does not tell empty cells from fading ones
	}
	restless := f.Restless()
	for _, p := range f.Film[len(f.Film)-2:] {
		for i := range Proof.Side * Proof.Side {
			cell, census := image.Pt(i%Proof.Side, i/Proof.Side), &e.Frozen
			if restless.At(cell.X, cell.Y) {
				census = &e.Restless
			}
			alive, around := p.At(cell.X, cell.Y), life.Around(Proof.shape(), cell, p.At)
			census[life.EntryOf(f.Rule.Neighborhood(), alive, around)]++
			census[life.ArrangementOf(alive, around)]++
		}
	}
}

func (q Inquiry) interventions() (all []Intervention) {
	by := decimal.RequireFromString(q.By.String())
	for _, entry := range q.Rule.Entries() {
		chance := decimal.RequireFromString(q.Rule.Prob(entry).String())
		for _, moved := range []decimal.Decimal{chance.Sub(by), chance.Add(by)} {
			// Nine places keep the chance above the least that can happen.
			p := life.MustProb(decimal.Max(decimal.Zero, decimal.Min(moved, decimal.New(1, 0))).Round(9).String())
			if p != q.Rule.Prob(entry) {
				all = append(all, Intervention{Entry: entry, Rule: q.Rule.With(entry, p)})
			}
		}
	}
	return all
}

func meanScore(runs []measure.Traits, kind measure.Regime) lab.Estimate {
	var scores []float64
	for _, t := range runs {
		scores = append(scores, t.Score(kind).Float64())
	}
	return lab.Mean(scores)
}

// Gravest returns the interventions that leave the least order, one for each of so many entries.
func (e *Explanation) Gravest(entries int) (gravest []Intervention) {
	byScore := func(a, b Intervention) int { return cmp.Compare(a.Score.Value, b.Score.Value) }
	for _, moved := range slices.SortedStableFunc(slices.Values(e.Interventions), byScore) {
		alike := func(other Intervention) bool { return other.Entry == moved.Entry }
		if len(gravest) < entries && !slices.ContainsFunc(gravest, alike) {
			gravest = append(gravest, moved)
		}
	}
	return gravest
}
