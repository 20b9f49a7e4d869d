package discover

import (
	"math/rand/v2"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/life"
)

// Dice draws rules. It takes only raw words from its generator, whose sequence is fixed for good.
type Dice struct{ source *rand.PCG }

// NewDice returns one of a seed's many streams.
func NewDice(seed, stream uint64) Dice { return Dice{rand.NewPCG(seed, stream)} }

func (d Dice) below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// percents are the chances that are drawn: every hundredth.
var percents = func() (all [101]life.Prob) {
	for i := range all {
		all[i] = life.MustProb(decimal.New(int64(i), -2).String())
	}
	return all
}()

func percentOf(p life.Prob) int { return int((100*p.Threshold() + 1<<31) >> 32) }

// Draw is a way to draw a rule at random.
type Draw string

// The ways, by what each chance may be.
const (
	Uniform Draw = "uniform" // any hundredth
	Mixed   Draw = "mixed"   // 0, 1 or any hundredth, a third of the time each
	Certain Draw = "certain" // 0 or 1
)

// Draws returns them all.
func Draws() []Draw { return []Draw{Uniform, Mixed, Certain} }

// Rule draws each chance of birth and survival on its own, for the neighborhood and the states of r.
func (d Dice) Rule(how Draw, r life.Rule) life.Rule {
	for _, entry := range life.EntriesOf(r.Neighborhood()) {
		if how == Uniform || how == Mixed && d.below(3) == 0 {
			r = r.With(entry, percents[d.below(101)])
		} else {
			r = r.With(entry, percents[100*d.below(2)])
		}
	}
	return r
}

// banded draws a rule like Life: cells are born in one range of counts and
// survive in another, with chance only at the ends of those.
func (d Dice) banded(r life.Rule) life.Rule {
	n := r.Neighborhood()
	for _, entryOf := range []func(int) life.Entry{life.Birth, life.Survival} {
		a, b := d.below(n.MaxCount()+1), d.below(n.MaxCount()+1)
		for count := min(a, b); count <= max(a, b); count++ {
			r = r.With(entryOf(count), life.Certain())
		}
		r = r.With(entryOf([]int{a, b}[d.below(2)]), percents[d.below(101)])
	}
	return r
}

// MostStray is the boldest that Mutant can be.
const MostStray = 100

// Mutant returns another rule. With stray at 1 it moves one chance by a
// hundredth; at MostStray up to six, to anywhere.
func (d Dice) Mutant(parent life.Rule, stray int) life.Rule {
	entries := parent.Entries()
	for {
		child := parent
		for range 1 + d.below(1+stray/20) {
			entry := entries[d.below(len(entries))]
			step := (1 + d.below(stray)) * (2*d.below(2) - 1)
			child = child.With(entry, percents[min(100, max(0, percentOf(child.Prob(entry))+step))])
		}
		if child != parent {
			return child
		}
	}
}

// offspring is the mutant of a search. Order needs entries that are certain, so it often makes one so.
func (d Dice) offspring(parent life.Rule) life.Rule {
	entries := parent.Entries()
	child := parent
	for left := 1 + d.below(3); left > 0 || child == parent; left-- {
		entry := entries[d.below(len(entries))]
		percent := []int{0, 100, d.below(101), percentOf(child.Prob(entry)) + d.below(31) - 15}[d.below(4)]
		child = child.With(entry, percents[min(100, max(0, percent))])
	}
	return child
}

// Changes returns the entries in which two rules differ.
func Changes(from, to life.Rule) (entries []life.Entry) {
	for _, entry := range finest(from, to) {
		if from.Prob(entry) != to.Prob(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// finest returns the entries of a rule, with the counts split that are so in another.
func finest(a, b life.Rule) (entries []life.Entry) {
	for _, entry := range life.EntriesOf(b.Neighborhood()) {
		if a.Split(entry) || b.Split(entry) {
			entries = append(entries, entry.Arrangements()...)
		} else {
			entries = append(entries, entry)
		}
	}
	if b.States() > 2 {
		entries = append(entries, life.Fading)
	}
	return entries
}

// tethered takes changes back at random until few enough are left.
func (d Dice) tethered(r, home life.Rule) life.Rule {
	const mostChanges = 4
	for changes := Changes(home, r); len(changes) > mostChanges; changes = Changes(home, r) {
		entry := changes[d.below(len(changes))]
		r = r.With(entry, home.Prob(entry))
	}
	return r
}
