package knobs

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/life"
)

// bound is a formula with the knobs that it uses.
type bound struct {
	*formula.Formula
	entry                life.Entry // the first that has it
	knobs                []*knob
	across, down, ramped bool
}

// formula returns the plan's formula that prints so, or else none.
func (p *Plan) formula(text string) bound {
	if i := slices.IndexFunc(p.formulas, func(b bound) bool { return b.String() == text }); i >= 0 {
		return p.formulas[i]
	}
	return bound{}
}

// bind gives the plan its formulas. It shares those that an earlier plan has read.
func (p *Plan) bind(earlier *Plan) (err error) {
	if p.rule == earlier.rule {
		for _, b := range earlier.formulas {
			p.add(b.Formula, b.entry)
		}
		return nil
	}
	for entry := range life.Entry(life.AllEntries) {
		text := p.rule.Formula(entry)
		if text == "" || p.formula(text).Formula != nil {
			continue
		}
		f := earlier.formula(text).Formula
		if f == nil {
			if f, err = formula.Parse(text); err != nil {
				return err
			}
		}
		p.add(f, entry)
	}
	return nil
}

func (p *Plan) add(f *formula.Formula, first life.Entry) {
	b := bound{Formula: f, entry: first}
	for _, name := range b.Knobs() {
		k := p.knob(name)
		b.knobs = append(b.knobs, k)
		b.across, b.down, b.ramped = b.across || k.Kind == Across, b.down || k.Kind == Up, b.ramped || k.Kind == Ramp
	}
	p.formulas = append(p.formulas, b)
}

// apart returns how many columns and rows the formula can tell apart.
func (b bound) apart(all image.Point) image.Point {
	if !b.across {
		all.X = 1
	}
	if !b.down {
		all.Y = 1
	}
	return all
}

func (b bound) arguments(plot image.Point, generation uint64) (all []decimal.Decimal) {
	for _, k := range b.knobs {
		all = append(all, k.at(plot, generation).exact)
	}
	return all
}

// The work that a check may take: a unit for each character of a formula that is
// bounded, and exactCost for each that is worked out. It is some seconds.
const (
	checkBudget = 1 << 30
	exactCost   = 500
)

// check finds a chance that fails in some plot at some generation. There can be
// billions, so it bounds whole boxes of them, and halves those that are in doubt.
// It passes over what is as it was in an earlier plan.
func (p *Plan) check(earlier *Plan, plots image.Point) error {
	if err := p.bind(earlier); err != nil {
		return err
	}
	budget := checkBudget
	for _, b := range p.formulas {
		c := checker{plan: p, bound: b, budget: &budget, plots: plots}
		if slices.Equal(b.knobs, earlier.formula(b.String()).knobs) {
			continue
		}
		c.ranges = make([]formula.Range, len(c.knobs))
		starts := []uint64{0, life.MaxGeneration + 1}
		for _, k := range c.knobs {
			for _, m := range k.Marks {
				starts = append(starts, m.Generation)
			}
		}
		slices.Sort(starts)
		starts = slices.Compact(starts)
		// Between marks every knob only rises or only falls, so a box's corners enclose it.
		for i := range len(starts) - 1 {
			if err := c.span(starts[i], starts[i+1]-1); err != nil {
				return err
			}
		}
	}
	return nil
}

type checker struct {
	bound
	plan   *Plan
	ranges []formula.Range // of the knobs in the present box
	budget *int
	plots  image.Point // of the plan, or of a grid that stands for it
}

// span checks all plots from one generation to another, with no mark between.
func (c *checker) span(first, last uint64) error {
	for i, k := range c.knobs {
		if k.Kind == Ramp || k.Kind == Set {
			c.ranges[i] = k.at(image.Point{}, first).bounds.Join(k.at(image.Point{}, last).bounds)
		}
	}
	all := image.Rectangle{Max: c.apart(c.plots)}
	if until(c.knobs, first) > last {
		return c.box(all, first)
	}
	if c.sound(all) {
		return nil
	}
	middle := first + (last-first)/2
	if err := c.span(first, middle); err != nil {
		return err
	}
	if next := until(c.knobs, middle); next <= last {
		return c.span(next, last)
	}
	return nil
}

// box checks some plots at one generation.
func (c *checker) box(plots image.Rectangle, generation uint64) error {
	first, second := plots, plots
	switch {
	case *c.budget < 0:
		return fmt.Errorf("%s takes too long to check for all values of its knobs: simplify it, or use fewer",
			c.Formula)
	case c.sound(plots):
		return nil
	case plots.Dx() > plots.Dy():
		first.Max.X = plots.Min.X + plots.Dx()/2
		second.Min.X = first.Max.X
	case plots.Dy() > 1:
		first.Max.Y = plots.Min.Y + plots.Dy()/2
		second.Min.Y = first.Max.Y
	default:
		return c.exactly(plots.Min, generation)
	}
	if err := c.box(first, generation); err != nil {
		return err
	}
	return c.box(second, generation)
}

func (c *checker) sound(plots image.Rectangle) bool {
	for i, k := range c.knobs {
		if k.laid() {
			c.ranges[i] = k.at(plots.Min, 0).bounds.Join(k.at(plots.Max.Sub(image.Pt(1, 1)), 0).bounds)
		}
	}
	*c.budget -= len(c.String())
	return c.Sound(c.ranges)
}

func (c *checker) exactly(plot image.Point, generation uint64) error {
	*c.budget -= exactCost * len(c.String())
	if _, err := c.Chance(c.arguments(plot, generation)); err == nil {
		return nil
	}
	_, err := c.plan.rule.ProbAt(c.entry, c.plan.ValuesAt(plot, generation)) // which names the entry too
	if c.plan.size == (image.Point{}) {
		return err
	}
	var place []string
	corner := c.plan.Area(plot).Min
	if c.across {
		place = append(place, fmt.Sprint("x=", corner.X))
	}
	if c.down {
		place = append(place, fmt.Sprint("y=", corner.Y))
	}
	if c.ramped {
		place = append(place, fmt.Sprint("generation ", generation))
	}
	if place == nil {
		return err
	}
	return fmt.Errorf("%w (at %s)", err, strings.Join(place, ", "))
}
