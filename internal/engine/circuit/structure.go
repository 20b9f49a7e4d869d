package circuit

import (
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// Fate is Never, Always, or the index of a group of entries with one probability.
type Fate int8

// The fates that need no random number.
const (
	Never  Fate = -1
	Always Fate = -2
)

// Structure is a rule without its probabilities: which entries are certain, and
// which share a chance.
type Structure struct {
	Neighborhood life.Neighborhood
	Fates        [2][9]Fate // by state and count
	Groups       int
}

// Split returns the structure of a rule and the threshold of each group.
func Split(rule life.Rule) (s Structure, thresholds []uint32) {
	s = Common([]life.Rule{rule})
	for _, p := range s.Chances(rule) {
		thresholds = append(thresholds, uint32(p.Threshold()))
	}
	return s, thresholds
}

// Chances returns the probability of each group in a rule that fits s.
func (s Structure) Chances(rule life.Rule) []life.Prob {
	chances := make([]life.Prob, s.Groups)
	for state, fates := range s.Fates {
		for count, group := range fates {
			if group >= 0 {
				chances[group] = rule.Chance(state == 1, count)
			}
		}
	}
	return chances
}

// General returns the structure that fits every rule: entry (state, count) is
// group 9·state + count.
func General(n life.Neighborhood) Structure {
	s := Structure{Neighborhood: n, Groups: 18}
	for group := range s.Groups {
		s.Fates[group/9][group%9] = Fate(group)
	}
	return s
}

// Common returns the structure with the fewest groups that fits all of these
// rules, which have one neighborhood. A group may be certain in some of them.
func Common(rules []life.Rule) Structure {
	s := Structure{Neighborhood: rules[0].Neighborhood}
	var groups [][]uint64
	for entry := range 18 {
		thresholds := make([]uint64, len(rules))
		for i := range rules {
			thresholds[i] = rules[i].Chance(entry >= 9, entry%9).Threshold()
		}
		group := slices.IndexFunc(groups, func(g []uint64) bool { return slices.Equal(g, thresholds) })
		switch {
		case slices.Max(thresholds) == 0 || entry%9 > s.Neighborhood.MaxCount():
			group = int(Never)
		case slices.Min(thresholds) == 1<<32:
			group = int(Always)
		case group < 0:
			group, groups = len(groups), append(groups, thresholds)
		}
		s.Fates[entry/9][entry%9] = Fate(group)
	}
	s.Groups = len(groups)
	return s
}

// Decide returns the cells that are surely alive after a step, and the cells
// of each group.
func (c *Circuit) Decide(s Structure, rows [3]Row) (sure Wire, groups []Wire) {
	t := c.count(s.Neighborhood, rows)
	synthesis := newSynthesizer(c, t.wires)
	cellsWith := func(fate Fate) Wire {
		var on, off uint32
		for state, fates := range s.Fates {
			for count, f := range fates {
				if f == fate {
					on |= t.rows(state == 1, count)
				} else {
					off |= t.rows(state == 1, count)
				}
			}
		}
		return synthesis.find(on, off, s.Groups == 0).wire
	}
	for group := range s.Groups {
		groups = append(groups, cellsWith(Fate(group)))
	}
	return cellsWith(Always), groups
}
