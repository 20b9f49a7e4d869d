// Package rule sorts a rule's entries by what a step must do about them.
//
// Cells of an entry whose chance is 0 or 1 need no random number. The other entries form groups, one for each
// different chance. That is the rule's Structure, and an engine builds its code from it: logic that finds each
// group's cells, and then one comparison with a threshold for each group. Rules that differ only in their
// thresholds can share that code. The packages below give knobs their values, and read rules as people write them.
package rule

import (
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// Fate is Never, Always, or the index of a group.
type Fate int8

// The fates that need no random number.
const (
	Never  Fate = -1
	Always Fate = -2
)

// Structure is a rule without its thresholds. It is comparable, as a key for kernels.
type Structure struct {
	Neighborhood life.Neighborhood
	Fates        [life.AllEntries]Fate
	Groups       int
	Fading       int // as in a life.Shape. The fate of life.Fading is that of moving on
}

// StructureOf returns the one with the fewest groups that fits all these rules, which have one
// neighborhood and one number of states. A group's chance may be 0 or 1 in some of them.
func StructureOf(rules ...life.Rule) Structure {
	s := Structure{Neighborhood: rules[0].Neighborhood(), Fading: rules[0].States() - 2}
	alike := func(a, b life.Entry) bool {
		for i := range rules {
			if rules[i].Prob(a).Threshold() != rules[i].Prob(b).Threshold() || rules[i].Formula(a) != rules[i].Formula(b) {
				return false
			}
		}
		return true
	}
	always := func(e life.Entry, threshold uint64) bool {
		for i := range rules {
			if rules[i].Prob(e).Threshold() != threshold || rules[i].Formula(e) != "" {
				return false
			}
		}
		return true
	}
	var firsts []life.Entry // of the groups
	for a := life.Entry(life.Entries); a < life.AllEntries; a++ {
		switch {
		case !a.Occurs(s.Neighborhood) || always(a, 0):
			s.Fates[a] = Never
		case always(a, 1<<32):
			s.Fates[a] = Always
		default:
			group := slices.IndexFunc(firsts, func(first life.Entry) bool { return alike(first, a) })
			if group < 0 {
				group, firsts = len(firsts), append(firsts, a)
			}
			s.Fates[a] = Fate(group)
		}
	}
	for count := range life.Entry(life.Entries) {
		s.Fates[count] = s.Fates[count.Arrangements()[0]]
	}
	s.Groups = len(firsts)
	return s
}

// General returns the structure that fits every rule by counts with two states: each count is its own group.
func General(n life.Neighborhood) Structure {
	s := Structure{Neighborhood: n, Groups: life.Entries}
	for entry := range life.Fading {
		s.Fates[entry] = Fate(entry.ByCount())
	}
	s.Fates[life.Fading] = Never
	return s
}

// Generalized returns the structure that fits all rules like those of s: with its neighborhood and
// states, and by counts unless s is by arrangement. The fading cells are its last group.
func (s Structure) Generalized() Structure {
	general := General(s.Neighborhood)
	if s.Arranged() {
		general = everyArrangement()
	}
	if s.Fading > 0 {
		general.Fading, general.Fates[life.Fading] = s.Fading, Fate(general.Groups)
		general.Groups++
	}
	return general
}

// Intricate reports whether there are more groups than a rule by counts can have.
func (s *Structure) Intricate() bool { return s.Groups > life.Entries+min(s.Fading, 1) }

// everyArrangement is General for rules by arrangement.
func everyArrangement() Structure {
	s := Structure{Groups: 2 * life.Arrangements}
	for entry := range s.Fates {
		s.Fates[entry] = max(Never, Fate(entry-life.Entries))
	}
	s.Fates[life.Fading] = Never
	return s
}

// First returns the first arrangement in a group.
func (s *Structure) First(group int) life.Entry {
	return life.Entry(life.Entries + slices.Index(s.Fates[life.Entries:], Fate(group)))
}

// Thresholds returns that of each group, in a rule without knobs that fits s.
func (s *Structure) Thresholds(r life.Rule) []uint64 {
	thresholds := make([]uint64, s.Groups)
	for group := range thresholds {
		thresholds[group] = r.Prob(s.First(group)).Threshold()
	}
	return thresholds
}

// Arranged reports whether letters make a difference. The fates of counts then say nothing.
func (s Structure) Arranged() bool {
	for a := life.Entry(life.Entries); a < life.Fading; a++ {
		if s.Fates[a] != s.Fates[a.ByCount()] {
			return true
		}
	}
	return false
}

// Summed reports whether a step needs only the plain sum of a cell's neighbors.
func (s Structure) Summed() bool { return s.Neighborhood == life.Neighborhood{} && !s.Arranged() }

// MayLive reports whether a cell with the entry's count can be alive after a step.
func (s *Structure) MayLive(e life.Entry) bool {
	return slices.ContainsFunc(e.Arrangements(), func(a life.Entry) bool { return s.Fates[a] != Never })
}
