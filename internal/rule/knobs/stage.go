package knobs

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/life"
)

// Stage is a plan's thresholds for some generations in which no ramp moves. It is
// not changed once made, so an engine need upload only when the pointer changes.
type Stage struct {
	Plan     *Plan
	Grouping *Grouping
	// It serves the steps that leave generations From to Until-1. Until may be Forever.
	From, Until uint64
	// Thresholds has one for each group. A later stage shares the pointers of those
	// that no ramp moves.
	Thresholds []*Thresholds
	Blocks     int // the most blocks that these thresholds need, at most Grouping.Blocks
}

// Thresholds are a group's, each from 0 to 2^32.
type Thresholds struct {
	// Columns and Rows are those of the plan's Plots, or 1 where the Group does not
	// vary that way.
	Columns, Rows int
	Values        []uint64 // row by row from the top

	ramped bool
	blocks int
}

// At returns the threshold in any plot of the plan.
func (t *Thresholds) At(column, row int) uint64 {
	return t.Values[min(row, t.Rows-1)*t.Columns+min(column, t.Columns-1)]
}

// Stage returns the stage that starts at a generation.
func (p *Plan) Stage(generation uint64) *Stage {
	s := &Stage{Plan: p, Grouping: p.Grouping()}
	s.Thresholds = make([]*Thresholds, s.Grouping.Groups)
	return s.At(generation)
}

// At returns the plan's stage for a generation, which is s if that holds. It
// works out only what a ramp moves.
func (s *Stage) At(generation uint64) *Stage {
	if s.From <= generation && generation < s.Until {
		return s
	}
	next := &Stage{Plan: s.Plan, Grouping: s.Grouping, From: generation}
	next.Until = s.Plan.Until(generation)
	for i, t := range s.Thresholds {
		if t == nil || t.ramped {
			t = s.Plan.thresholds(s.Grouping.First(i), s.Grouping.Each[i], generation)
		}
		next.Thresholds, next.Blocks = append(next.Thresholds, t), max(next.Blocks, t.blocks)
	}
	return next
}

func (p *Plan) thresholds(e life.Entry, g Group, generation uint64) *Thresholds {
	b, numbers := p.sourcesOf(e)
	t := &Thresholds{Columns: 1, Rows: 1, Values: numbers[:1]}
	if b.Formula != nil {
		t = p.workOut(b, generation)
	}
	if p.Painted() && g.Constant == 0 {
		under := *t
		t.Columns, t.Rows, t.Values = p.Plots().X, p.Plots().Y, make([]uint64, p.plotCount())
		for i, mark := range p.paint.marks {
			if t.Values[i] = numbers[mark]; mark == 0 {
				t.Values[i] = under.At(i%t.Columns, i/t.Columns)
			}
		}
	}
	t.blocks = blocks(t.Values)
	return t
}

// workOut evaluates a formula along the knobs that it uses.
func (p *Plan) workOut(b bound, generation uint64) *Thresholds {
	plots := b.apart(p.Plots())
	t := &Thresholds{Columns: plots.X, Rows: plots.Y, Values: make([]uint64, plots.X*plots.Y), ramped: b.ramped}
	ranges := make([]formula.Range, len(b.knobs))
	for i := range t.Values {
		plot := image.Pt(i%plots.X, i/plots.X)
		for j, k := range b.knobs {
			if i == 0 || k.Kind != Ramp {
				ranges[j] = k.at(plot, generation).bounds
			}
		}
		threshold, sure := b.Threshold(ranges)
		if !sure {
			threshold = formula.ThresholdOf(checked(b.Chance(b.arguments(plot, generation))))
		}
		t.Values[i] = threshold
	}
	return t
}
