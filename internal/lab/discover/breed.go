package discover

import (
	"math/rand/v2"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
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

// Rule draws each chance on its own.
func (d Dice) Rule(how Draw, n life.Neighborhood) knobs.Family {
	table := rule.Table{Neighborhood: n}
	for _, entry := range rule.EntriesOf(n) {
		if how == Uniform || how == Mixed && d.below(3) == 0 {
			table.Chances[entry] = percents[d.below(101)]
		} else {
			table.Chances[entry] = percents[100*d.below(2)]
		}
	}
	return knobs.FamilyOf(table.Rule())
}

// banded draws a rule like Life: cells are born in one range of counts and
// survive in another, with chance only at the ends of those.
func (d Dice) banded(n life.Neighborhood) knobs.Family {
	table := rule.Table{Neighborhood: n}
	for _, entryOf := range []func(int) rule.Entry{rule.Birth, rule.Survival} {
		a, b := d.below(n.MaxCount()+1), d.below(n.MaxCount()+1)
		for count := min(a, b); count <= max(a, b); count++ {
			table.Chances[entryOf(count)] = life.Certain()
		}
		table.Chances[entryOf([]int{a, b}[d.below(2)])] = percents[d.below(101)]
	}
	return knobs.FamilyOf(table.Rule())
}

// MostStray is the boldest that Mutant can be.
const MostStray = 100

// Mutant returns another rule. With stray at 1 it moves one chance by a
// hundredth; at MostStray up to six, to anywhere.
func (d Dice) Mutant(parent knobs.Family, stray int) knobs.Family {
	entries := parent.Entries()
	for {
		child := parent
		for range 1 + d.below(1+stray/20) {
			entry := entries[d.below(len(entries))]
			step := (1 + d.below(stray)) * (2*d.below(2) - 1)
			child = child.WithChance(entry, percents[min(100, max(0, percentOf(child.Number(entry))+step))])
		}
		if child != parent {
			return child
		}
	}
}

// offspring is the mutant of a search. Order needs entries that are certain, so it often makes one so.
func (d Dice) offspring(parent knobs.Family) knobs.Family {
	entries := parent.Entries()
	child := parent
	for left := 1 + d.below(3); left > 0 || child == parent; left-- {
		entry := entries[d.below(len(entries))]
		percent := []int{0, 100, d.below(101), percentOf(child.Number(entry)) + d.below(31) - 15}[d.below(4)]
		child = child.WithChance(entry, percents[min(100, max(0, percent))])
	}
	return child
}

// Changes returns the entries in which two rules differ.
func Changes(from, to knobs.Family) (entries []rule.Entry) {
	for _, entry := range finest(from, to) {
		if from.Number(entry) != to.Number(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// finest returns the entries of a rule, with the counts split that are so in another.
func finest(a, b knobs.Family) (entries []rule.Entry) {
	for _, entry := range rule.EntriesOf(b.Neighborhood()) {
		if a.Split(entry) || b.Split(entry) {
			entries = append(entries, entry.Arrangements()...)
		} else {
			entries = append(entries, entry)
		}
	}
	return entries
}

// tethered takes changes back at random until few enough are left.
func (d Dice) tethered(r, home knobs.Family) knobs.Family {
	const mostChanges = 4
	for changes := Changes(home, r); len(changes) > mostChanges; changes = Changes(home, r) {
		entry := changes[d.below(len(changes))]
		r = r.WithChance(entry, home.Number(entry))
	}
	return r
}
