// Package discover searches the space of rules for order, and keeps what it
// finds in files that can be resumed and merged. docs/discover.md has the method.
package discover

import (
	"cmp"
	"context"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/life"
)

// Plan is all that decides a search's finds.
type Plan struct {
	Tries, Seed  uint64
	Neighborhood life.Neighborhood
	Fading       int        // the states beyond empty and alive
	Near         *life.Rule // or nil; it has that neighborhood and those states
}

// blank returns the rule of the plan's neighborhood and states in which nothing lives.
func (p *Plan) blank() life.Rule {
	r, _ := life.Rule{}.WithNeighborhood(p.Neighborhood).WithStates(2 + p.Fading) // checked when it was read
	return r
}

// MostTries is the limit of a plan.
const MostTries = 1_000_000_000

// Strands returns how many the plan has.
func (p *Plan) Strands() uint64 { return (p.Tries + StrandTries - 1) / StrandTries }

// All auditions have one seed, so that a rule has one niche. Proofs have the plan's.
func (p *Plan) auditionSeed() uint64 { return ^p.Seed }

// Find is a rule that showed one kind of order in its audition and in its proof.
type Find struct {
	World
	Name, About    string // empty unless someone has written them in
	Kind           measure.Regime
	measure.Traits // in the proof
	Niche          string
	Score          measure.Share // the lesser of the two trials', before rounding
	Try            uint64
	Lasts          Verdict
}

func (f *Find) beats(held *Find) bool {
	return cmp.Or(cmp.Compare(f.Score, held.Score), cmp.Compare(held.Try, f.Try)) > 0
}

// Search is a plan, or a shard of one, and how far it has come. Its finds are the
// best of each niche, which does not depend on the order in which they are offered.
type Search struct {
	Plan
	Shard    sweep.Shard
	Done     uint64 // the shard's strands that have ended
	Finished bool   // all have, and the finds are rounded
	Finds    []Find

	format  int // the version of the file that it was read from
	remarks remarks
	lossy   bool // its file has words of the user's for which there is no place any more
}

// Total returns the shard's strands.
func (s *Search) Total() uint64 { return s.Shard.Rows(s.Strands()) }

// wants returns the place for a find, and whether it deserves it.
func (s *Search) wants(f *Find) (int, bool) {
	i := slices.IndexFunc(s.Finds, func(held Find) bool { return held.Niche == f.Niche })
	return i, i < 0 || f.beats(&s.Finds[i])
}

func (s *Search) offer(f Find) {
	i, wanted := s.wants(&f)
	if !wanted {
		return
	}
	if i >= 0 {
		s.lossy = s.lossy || s.isRemarked(s.Finds[i])
		s.Finds = slices.Delete(s.Finds, i, i+1)
	}
	s.Finds = append(s.Finds, f)
	slices.SortFunc(s.Finds, func(a, b Find) int {
		byKind := cmp.Compare(slices.Index(listed, a.Kind), slices.Index(listed, b.Kind))
		return cmp.Or(byKind, cmp.Compare(b.Score, a.Score), cmp.Compare(a.Try, b.Try))
	})
}

var listed = []measure.Regime{
	measure.IslandsInChaos, measure.Waves, measure.Movers,
	measure.Labyrinth, measure.Lattice, measure.Domains, measure.Colony,
}

// Run finishes the search. progress is told the share of this call's work that is
// done, at moments when the search may be saved, as it may be after an error.
func (s *Search) Run(ctx context.Context, runner *lab.Runner, progress func(float64) error) error {
	const roundingCost, enduringCost = 2, 8 // in strands
	exploringCost := float64(s.Total() - s.Done)
	part := func(before, cost float64) func(float64) error {
		return func(done float64) error {
			return progress((before + done*cost) / (exploringCost + roundingCost + enduringCost))
		}
	}
	if err := s.Explore(ctx, runner, part(0, exploringCost)); err != nil {
		return err
	}
	if !s.Finished {
		if err := s.finish(ctx, runner, part(exploringCost, roundingCost)); err != nil {
			return err
		}
	}
	return s.endure(ctx, runner, part(exploringCost+roundingCost, enduringCost))
}

// Explore is Run without the rounding and the trial of endurance.
func (s *Search) Explore(ctx context.Context, runner *lab.Runner, progress func(float64) error) error {
	first, work := s.Done, float64(min(s.Tries, (s.Total()-s.Done)*StrandTries))
	abreast := uint64(max(1, runner.BatchSize(audition.shape())/roundTries))
	for s.Done < s.Total() {
		var strands []*strand
		for i := s.Done; i < min(s.Done+abreast, s.Total()); i++ {
			strands = append(strands, newStrand(&s.Plan, s.Shard.Number-1+i*s.Shard.Count))
		}
		for tried := uint64(roundTries); strands[0].tried < strands[0].end; tried += roundTries {
			if err := s.round(ctx, runner, strands); err != nil {
				return err
			}
			done := (s.Done-first)*StrandTries + uint64(len(strands))*tried
			if err := progress(min(1, float64(done)/work)); err != nil {
				return err
			}
		}
		s.Done += uint64(len(strands))
	}
	return nil
}

// round auditions the next tries of each strand, and proves those that could become finds.
func (s *Search) round(ctx context.Context, runner *lab.Runner, strands []*strand) error {
	var tries []try
	var worlds []World
	var owners []*strand
	for _, strand := range strands {
		for _, t := range strand.round() {
			tries, worlds, owners = append(tries, t), append(worlds, t.World), append(owners, strand)
		}
	}
	traits, err := Measure(ctx, runner, audition, worlds)
	if err != nil {
		return err
	}
	var hopefuls []Find
	for i, t := range tries {
		t.kind, t.leaning, t.niche = traits[i].Budding(), traits[i].Leaning(), nicheOf(traits[i])
		t.score = traits[i].Score(t.kind)
		if !owners[i].learn(t) || t.kind == measure.Unknown {
			continue
		}
		f := Find{World: t.World, Kind: t.kind, Niche: t.niche, Score: t.score, Try: t.number}
		f.Seed = s.Seed
		if _, wanted := s.wants(&f); wanted { // a proof can only lower the score
			hopefuls = append(hopefuls, f)
		}
	}
	return s.prove(ctx, runner, hopefuls)
}

func (s *Search) prove(ctx context.Context, runner *lab.Runner, hopefuls []Find) error {
	traits, err := Measure(ctx, runner, Proof, Worlds(hopefuls))
	if err != nil {
		return err
	}
	for i, f := range hopefuls {
		if f.Traits = traits[i]; f.Traits.Kind() == f.Kind {
			f.Score = min(f.Score, f.Traits.Score(f.Kind))
			s.offer(f)
		}
	}
	return nil
}

// Worlds returns those of the finds.
func Worlds(finds []Find) (worlds []World) {
	for _, f := range finds {
		worlds = append(worlds, f.World)
	}
	return worlds
}
