package discover

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

const (
	// StrandTries is the length of a strand: a search of its own, which learns
	// nothing from the others. Strands are what is sharded and resumed.
	StrandTries = 1000

	roundTries = 40  // are bred before any of them is run
	firstTries = 200 // of a strand are drawn at random
)

// try is a world that has had its audition.
type try struct {
	World
	number        uint64 // in the whole search, from 1
	kind, leaning measure.Regime
	niche         string
	score         measure.Share
}

// strand keeps the best try of each niche, and breeds from those.
type strand struct {
	plan       *Plan
	dice       Dice
	tried, end uint64 // numbers of tries
	best       []try
}

func newStrand(p *Plan, number uint64) *strand {
	first := number * StrandTries
	return &strand{plan: p, dice: NewDice(p.Seed, number), tried: first, end: min(first+StrandTries, p.Tries)}
}

// round returns the next tries, and none at the strand's end.
func (s *strand) round() (tries []try) {
	for ; len(tries) < roundTries && s.tried < s.end; s.tried++ {
		w := s.breed()
		w.Seed = s.plan.auditionSeed()
		tries = append(tries, try{World: w, number: s.tried + 1})
	}
	return tries
}

func (s *strand) breed() World {
	near := s.plan.Near
	if len(s.best) == 0 || s.tried%StrandTries < firstTries {
		return s.start(s.founder())
	}
	parent := s.parent()
	child := World{Rule: s.dice.offspring(parent.Rule), Patch: parent.Patch}
	if near != nil {
		child.Rule = s.dice.tethered(child.Rule, *near)
	}
	if child.Patch == 0 || !leavesSpaceEmpty(child.Rule) {
		return s.start(child.Rule)
	}
	return child
}

func (s *strand) founder() life.Rule {
	switch {
	case s.plan.Near != nil:
		return s.dice.offspring(*s.plan.Near)
	case s.dice.below(2) == 0:
		return s.dice.banded(s.plan.blank())
	}
	return s.dice.Rule(Mixed, s.plan.blank())
}

// parent draws a kind first, so that a rare one is bred as often as a common one. Patches get three turns.
func (s *strand) parent() try {
	turns := append(measure.Kinds(), measure.IslandsInChaos, measure.IslandsInChaos)
	if s.plan.blank().States() == 2 { // such a rule has no waves
		turns = slices.DeleteFunc(turns, func(k measure.Regime) bool { return k == measure.Waves })
	}
	for {
		kind := turns[s.dice.below(len(turns))]
		leaning := slices.DeleteFunc(slices.Clone(s.best), func(t try) bool { return t.leaning != kind })
		if len(leaning) > 0 {
			return leaning[s.dice.below(len(leaning))]
		}
	}
}

// start tries some of the rules that could have a colony as one.
func (s *strand) start(r life.Rule) World {
	if leavesSpaceEmpty(r) && s.dice.below(5) == 0 {
		return World{Rule: r, Patch: PatchSide}
	}
	return World{Rule: r}
}

func leavesSpaceEmpty(r life.Rule) bool {
	return r.Prob(life.Birth(0)) == life.Prob{} && r.Prob(life.Birth(1)) == life.Prob{} && !r.Split(life.Birth(1))
}

// learn reports whether a try is the best of its niche so far. Worlds without a trace of order are not bred from.
func (s *strand) learn(t try) bool {
	const trace = measure.One / 10
	i := slices.IndexFunc(s.best, func(held try) bool { return held.niche == t.niche })
	switch {
	case t.kind == measure.Unknown && t.score < trace, i >= 0 && t.score <= s.best[i].score:
		return false
	case i < 0:
		s.best = append(s.best, t)
	default:
		s.best[i] = t
	}
	return true
}
