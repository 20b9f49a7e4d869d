package knobs

import (
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/life"
)

// Grouping sorts the entries so that one kernel serves all plots and all stages.
// It does not depend on the knobs' values, so it outlasts the drag of a slider.
// It is comparable, as a key for kernels.
type Grouping struct {
	Neighborhood life.Neighborhood
	Fates        rule.Fates                   // Never and Always hold everywhere and always
	Count        int                          // of groups
	Groups       [2 * rule.Arrangements]Group // the first Count
	Blocks       int                          // the most blocks of four random bits that a cell can need
}

// Group is entries that always have the same chance as each other. In some plots
// or stages it may be 0 or 1.
type Group struct {
	Across, Down bool // it may differ between columns, and between rows, of plots
	// Constant is the threshold of a chance that is the same number in the family
	// and in all paint, which a kernel may have built in. Otherwise it is 0.
	Constant uint32
}

// source is where an entry's thresholds come from.
type source struct {
	formula *formula.Formula
	plain   []uint64 // by a plot's mark: the family's, unless there is a formula, and then each paint's
}

func (s source) equal(t source) bool { return s.formula == t.formula && slices.Equal(s.plain, t.plain) }

// Grouping returns the plan's grouping.
func (p *Plan) Grouping() Grouping {
	g, _ := p.group()
	return g
}

func (p *Plan) group() (g Grouping, sources []source) {
	g.Neighborhood = p.family.Neighborhood()
	for entry := range rule.Entry(rule.AllEntries) {
		if entry >= rule.Entries && !p.arranged {
			g.Fates.Complete()
			break
		}
		s := source{p.family.formulas[entry], []uint64{p.family.numbers[entry].Threshold()}}
		typical := p.family.typical(entry) // so that a count never needs a group of its own
		for i := range p.paint.rules {
			s.plain = append(s.plain, p.paint.rules[i].numbers[typical].Threshold())
		}
		constant := s.formula == nil && slices.Min(s.plain) == slices.Max(s.plain)
		switch known := slices.IndexFunc(sources, s.equal); {
		case !entry.Occurs(g.Neighborhood) || constant && s.plain[0] == 0:
			g.Fates[entry] = rule.Never
		case constant && s.plain[0] == 1<<32:
			g.Fates[entry] = rule.Always
		case known >= 0:
			g.Fates[entry] = rule.Fate(known)
		default:
			g.Fates[entry], g.Groups[g.Count] = rule.Fate(g.Count), p.groupOf(s, constant)
			g.Count, g.Blocks, sources = g.Count+1, max(g.Blocks, s.blocks()), append(sources, s)
		}
	}
	return g, sources
}

func (p *Plan) groupOf(s source, constant bool) Group {
	switch {
	case constant:
		return Group{Constant: uint32(s.plain[0])}
	case p.Painted():
		return Group{Across: true, Down: true}
	}
	b := p.bind(s.formula)
	return Group{Across: b.across, Down: b.down}
}

func (s source) blocks() int {
	if s.formula != nil {
		return 8
	}
	return blocks(s.plain)
}

func blocks(thresholds []uint64) int {
	var all uint32
	for _, t := range thresholds {
		all |= uint32(t)
	}
	return 8 - bits.TrailingZeros32(all)/4
}
