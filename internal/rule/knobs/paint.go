package knobs

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// MaxPaints is the most different rules that plots can be painted with.
const MaxPaints = 1024

// paint is the painted plots. Plans share it, so it is never changed in place.
type paint struct {
	rules []life.Rule // those in use, without knobs, in the order of their first plots
	marks []uint16    // for each plot, 0 or 1 + an index of rules; nil if there are none
}

// newPaint keeps marks, and renumbers them.
func newPaint(rules []life.Rule, marks []uint16) (p paint) {
	renumbered := make([]uint16, 1+len(rules))
	for i, mark := range marks {
		if mark != 0 && renumbered[mark] == 0 {
			p.rules = append(p.rules, rules[mark-1])
			renumbered[mark] = uint16(len(p.rules))
		}
		marks[i] = renumbered[mark]
	}
	if p.rules != nil {
		p.marks = marks
	}
	return p
}

// in returns the paint with the neighborhood and the states of a rule, which all plots share.
func (p paint) in(like life.Rule) paint {
	if p.rules == nil || alike(p.rules[0], like) {
		return p
	}
	p.rules = slices.Clone(p.rules)
	for i := range p.rules {
		p.rules[i] = Fitted(p.rules[i], like)
	}
	return p
}

func alike(a, b life.Rule) bool {
	return a.Neighborhood() == b.Neighborhood() && a.States() == b.States()
}

// Fitted returns a rule as it can be painted beside another: with that one's neighborhood and number of states.
func Fitted(r, beside life.Rule) life.Rule {
	r, _ = r.WithNeighborhood(beside.Neighborhood()).WithStates(beside.States()) // any rule's number is valid
	return r
}

// coated returns the plan with other paint.
func (p *Plan) coated(with paint) *Plan {
	next := *p
	next.paint, next.known = with, &known{}
	return &next
}

// Painted reports whether any plot is painted.
func (p *Plan) Painted() bool { return p.paint.marks != nil }

// PaintedPlots returns how many plots are painted.
func (p *Plan) PaintedPlots() (n int) {
	for _, mark := range p.paint.marks {
		n += int(min(mark, 1))
	}
	return n
}

// PaintAt returns the rule that a plot is painted with, if it is.
func (p *Plan) PaintAt(plot image.Point) (r life.Rule, painted bool) {
	if !p.Painted() || p.paint.marks[p.index(plot)] == 0 {
		return r, false
	}
	return p.paint.rules[p.paint.marks[p.index(plot)]-1], true
}

// Paint gives a rule without knobs to every plot that a rectangle of cells touches. It returns
// p itself if that changes nothing.
func (p *Plan) Paint(cells image.Rectangle, r life.Rule) (*Plan, error) {
	rules := p.paint.rules
	if !slices.Contains(rules, r) {
		rules = append(slices.Clone(rules), r)
	}
	marks, changed := p.marked(cells, uint16(1+slices.Index(rules, r)))
	if !changed {
		return p, nil
	}
	return p.WithPaint(rules, marks)
}

// Unpaint gives those plots back to the rule. It returns p itself if none is painted.
func (p *Plan) Unpaint(cells image.Rectangle) *Plan {
	marks, changed := p.marked(cells, 0)
	if !changed {
		return p
	}
	return p.coated(newPaint(p.paint.rules, marks))
}

func (p *Plan) marked(cells image.Rectangle, mark uint16) (marks []uint16, changed bool) {
	if cells = cells.Intersect(image.Rectangle{Max: p.size}); cells.Empty() {
		return nil, false
	}
	marks = make([]uint16, p.plotCount())
	copy(marks, p.paint.marks)
	first, last := p.PlotAt(cells.Min), p.PlotAt(cells.Max.Sub(image.Pt(1, 1)))
	for y := first.Y; y <= last.Y; y++ {
		for i := p.index(image.Pt(first.X, y)); i <= p.index(image.Pt(last.X, y)); i++ {
			marks[i], changed = mark, changed || marks[i] != mark
		}
	}
	return marks, changed
}

// WithPaintOf takes over the paint, if any, of a plan whose world has its corner
// at offset in this one. A plot takes the paint that lay under its middle.
func (p *Plan) WithPaintOf(other *Plan, offset image.Point) *Plan {
	if !other.Painted() {
		return p
	}
	marks := make([]uint16, p.plotCount())
	for i := range marks {
		area := p.Area(image.Pt(i%p.Plots().X, i/p.Plots().X))
		if middle := area.Min.Add(area.Size().Div(2)).Sub(offset); middle.In(image.Rectangle{Max: other.size}) {
			marks[i] = other.paint.marks[other.index(other.PlotAt(middle))]
		}
	}
	return p.coated(newPaint(other.paint.rules, marks).in(p.rule))
}

// AllPaint returns the painted rules and, for each plot row by row, 0 or 1 + the
// index of its rule. Both are nil if no plot is painted.
func (p *Plan) AllPaint() (rules []life.Rule, marks []uint16) {
	return slices.Clone(p.paint.rules), slices.Clone(p.paint.marks)
}

// WithPaint replaces all paint by that which AllPaint would return.
func (p *Plan) WithPaint(rules []life.Rule, marks []uint16) (*Plan, error) {
	switch {
	case marks == nil:
	case len(marks) != p.plotCount():
		return nil, fmt.Errorf("the paint is for %d plots, and the world has %d", len(marks), p.plotCount())
	case int(slices.Max(marks)) > len(rules):
		return nil, fmt.Errorf("a plot is painted with rule %d, of %d", slices.Max(marks), len(rules))
	}
	next := p.coated(newPaint(rules, slices.Clone(marks)))
	switch {
	case len(next.paint.rules) > MaxPaints:
		return nil, fmt.Errorf("plots can be painted with at most %d different rules", MaxPaints)
	case slices.ContainsFunc(next.paint.rules, func(r life.Rule) bool { return !alike(r, p.rule) }):
		return nil, errors.New("all plots must have the same neighborhood and number of states")
	case slices.ContainsFunc(next.paint.rules, func(r life.Rule) bool { return r.Knobs() != nil }):
		return nil, errors.New("plots can be painted only with rules that have no knobs")
	}
	return next, nil
}
