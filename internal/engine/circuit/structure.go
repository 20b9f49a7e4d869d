package circuit

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Fate is Never, Always, or the index of a group of entries with one probability.
type Fate = rule.Fate

// The fates that need no random number.
const (
	Never  = rule.Never
	Always = rule.Always
)

// Structure is a rule without its probabilities: which entries are certain, and
// which share a chance.
type Structure struct {
	Neighborhood life.Neighborhood
	Fates        rule.Fates
	Groups       int
}

// Split returns the structure of a rule and the threshold of each group.
func Split(t rule.Table) (s Structure, thresholds []uint32) {
	s = Common([]rule.Table{t})
	for _, threshold := range s.Thresholds(t) {
		thresholds = append(thresholds, uint32(threshold))
	}
	return s, thresholds
}

// Thresholds returns that of each group in a rule that fits s.
func (s Structure) Thresholds(t rule.Table) []uint64 {
	thresholds := make([]uint64, s.Groups)
	for entry, group := range s.Fates[:rule.Entries] {
		if group >= 0 {
			thresholds[group] = t.Chances[entry].Threshold()
		}
	}
	return thresholds
}

// OfGrouping returns the structure that fits all plots and stages of a plan.
func OfGrouping(g knobs.Grouping) Structure { return Structure{g.Neighborhood, g.Fates, g.Count} }

// General returns the structure that fits every rule by counts: each entry is its own group.
func General(n life.Neighborhood) Structure {
	s := Structure{Neighborhood: n, Groups: rule.Entries}
	for entry := range rule.Entry(rule.AllEntries) {
		s.Fates[entry] = Fate(entry.ByCount())
	}
	return s
}

// EveryArrangement is General for rules by arrangement.
func EveryArrangement() Structure {
	s := Structure{Groups: 2 * rule.Arrangements}
	for entry := range s.Fates {
		s.Fates[entry] = max(Never, Fate(entry-rule.Entries))
	}
	return s
}

// Summed reports whether a Row of this structure holds sums, and not the bare neighbors.
func (s Structure) Summed() bool { return s.Neighborhood == life.Neighborhood{} && !s.Fates.Arranged() }

// Common returns the structure with the fewest groups that fits all of these
// rules, which have one neighborhood. A group may be certain in some of them.
func Common(tables []rule.Table) Structure {
	s := Structure{Neighborhood: tables[0].Neighborhood}
	var groups [][]uint64
	for entry := range rule.Entry(rule.Entries) {
		thresholds := make([]uint64, len(tables))
		for i := range tables {
			thresholds[i] = tables[i].Chances[entry].Threshold()
		}
		group := slices.IndexFunc(groups, func(g []uint64) bool { return slices.Equal(g, thresholds) })
		switch {
		case slices.Max(thresholds) == 0 || !entry.Occurs(s.Neighborhood):
			group = int(Never)
		case slices.Min(thresholds) == 1<<32:
			group = int(Always)
		case group < 0:
			group = len(groups)
			groups = append(groups, thresholds)
		}
		s.Fates[entry] = Fate(group)
	}
	s.Groups = len(groups)
	s.Fates.Complete()
	return s
}
