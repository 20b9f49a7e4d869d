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
	s.Neighborhood = rule.Neighborhood
	for state := range s.Fates {
		for count := range s.Fates[state] {
			t, fate := rule.Chance(state == 1, count).Threshold(), Never
			switch {
			case t == 0 || count > rule.Neighborhood.MaxCount():
			case t == 1<<32:
				fate = Always
			default:
				if !slices.Contains(thresholds, uint32(t)) {
					thresholds = append(thresholds, uint32(t))
				}
				fate = Fate(slices.Index(thresholds, uint32(t)))
			}
			s.Fates[state][count] = fate
		}
	}
	s.Groups = len(thresholds)
	return s, thresholds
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
