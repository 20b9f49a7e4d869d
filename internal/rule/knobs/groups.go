package knobs

import (
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// Grouping is the structure that fits all plots and all stages of a plan, so that one kernel serves them.
// It does not depend on the knobs' values, so it outlasts the drag of a slider. It is comparable, as a key for kernels.
type Grouping struct {
	rule.Structure
	Each   [life.AllEntries - life.Entries]Group // for the structure's groups
	Blocks int                                   // the most blocks of four random bits that a cell can need
}

// Group is entries that always have the same chance as each other. In some plots
// or stages it may be 0 or 1.
type Group struct {
	Across, Down bool // it may differ between columns, and between rows, of plots
	// Constant is the threshold of a chance that is the same number in the rule
	// and in all paint, which a kernel may have built in. Otherwise it is 0.
	Constant uint32
}

// Grouping returns the plan's grouping, which must not be changed.
func (p *Plan) Grouping() *Grouping {
	if g := p.known.grouping.Load(); g != nil {
		return g
	}
	g := &Grouping{Structure: rule.StructureOf(append([]life.Rule{p.rule}, p.paint.rules...)...)}
	for group := range g.Groups {
		b, numbers := p.sourcesOf(g.First(group))
		switch {
		case b.Formula == nil && slices.Min(numbers) == slices.Max(numbers):
			g.Each[group].Constant = uint32(numbers[0])
		case p.Painted():
			g.Each[group] = Group{Across: true, Down: true}
		default:
			g.Each[group] = Group{Across: b.across, Down: b.down}
		}
		if g.Blocks = max(g.Blocks, blocks(numbers)); b.Formula != nil {
			g.Blocks = 8
		}
	}
	p.known.grouping.Store(g)
	return g
}

// sourcesOf returns where an entry's thresholds come from: its formula if it has one, and its
// number by a plot's mark, which is the rule's and then each paint's.
func (p *Plan) sourcesOf(e life.Entry) (b bound, numbers []uint64) {
	numbers = []uint64{p.rule.Prob(e).Threshold()}
	for i := range p.paint.rules {
		numbers = append(numbers, p.paint.rules[i].Prob(e).Threshold())
	}
	return p.formula(p.rule.Formula(e)), numbers
}

// Constants returns the groups' thresholds if they are all constant, as a plain rule's are.
func (g *Grouping) Constants() (thresholds []uint32, all bool) {
	for _, group := range g.Each[:g.Groups] {
		thresholds = append(thresholds, group.Constant)
	}
	return thresholds, !slices.Contains(thresholds, 0)
}

func blocks(thresholds []uint64) int {
	var all uint32
	for _, t := range thresholds {
		all |= uint32(t)
	}
	return 8 - bits.TrailingZeros32(all)/4
}
