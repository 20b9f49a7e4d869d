package explorer

import (
	"image"
	"math"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Landscape reads a world whose rule depends on the place, and picks places of it.
type Landscape struct {
	Box image.Rectangle // the cells being dragged over; empty if none are

	world   *World
	view    *View
	wasLaid bool

	described   place
	description string
}

// place is all that a plot's rule depends on.
type place struct {
	plan       *knobs.Plan
	plot       image.Point
	generation uint64
}

// Laid reports whether some knob lies across or up the world.
func (l *Landscape) Laid() bool {
	return l.world.Status.Plan.Has(knobs.Across) || l.world.Status.Plan.Has(knobs.Up)
}

// appeared reports whether knobs have been laid out since the last call.
func (l *Landscape) appeared() bool {
	was := l.wasLaid
	l.wasLaid = l.Laid()
	return l.wasLaid && !was
}

// meetLandscape brings all of a new landscape into view, unless its world starts with
// a view of its own. A click on it should pick a place, and not clear the world.
func (x *Explorer) meetLandscape(starting bool) {
	if !starting {
		x.View.Fit()
	}
	if x.Tools.Tool == Click {
		x.Tools.lend(Pick)
	}
}

// Describe returns the knobs' values and the rule at a cell, rounded for the eye.
// It is empty if the world has one rule.
func (l *Landscape) Describe(cell image.Point) string {
	plan := l.world.Status.Plan
	if !plan.Landscape() {
		return ""
	}
	at := place{plan: plan, plot: plan.PlotAt(cell)}
	if plan.Has(knobs.Ramp) {
		at.generation = l.world.Status.Generation
	}
	if at != l.described {
		l.described, l.description = at, at.describe()
	}
	return l.description
}

func (p place) describe() string {
	if rule, painted := p.plan.PaintAt(p.plot); painted {
		return Brief(rule.String()) + ", painted"
	}
	text, values := p.plan.RuleAt(p.plot, p.generation).String(), p.plan.ValuesAt(p.plot, p.generation)
	joint := " at "
	for _, s := range p.plan.Settings() {
		if s.Kind != knobs.Set {
			text += joint + s.Knob + "=" + values[s.Knob].String()
			joint = ", "
		}
	}
	return Brief(text)
}

// Pick makes the rule at a cell the whole world's. Its knobs stay, set to their values there.
func (l *Landscape) Pick(cell image.Point) {
	if !l.world.Status.Plan.Landscape() {
		l.world.notices.Say("This world has one rule. Lay a slider across it first, with its ▼ button under More.")
		return
	}
	note := "The whole world now follows " + l.Describe(cell) + ". "
	if l.world.Status.Plan.Painted() {
		note += "All paint is removed. "
	}
	l.world.notices.Say(note + undoKey() + " goes back.")
	l.change("Pick a place", func(p *knobs.Plan) (*knobs.Plan, error) { return p.Pinned(p.PlotAt(cell)) })
}

// Spread lays the part of the knobs' ranges that some cells have over the whole world.
func (l *Landscape) Spread(cells image.Rectangle) {
	if !l.Laid() {
		l.world.notices.Say("No knob lies across or up the world, so there is no range to spread.")
		return
	}
	l.change("Spread a range", func(p *knobs.Plan) (*knobs.Plan, error) {
		// A single column or row has one value, so its neighbors give the range.
		first, last := p.PlotAt(cells.Min), p.PlotAt(cells.Max.Sub(image.Pt(1, 1)))
		var margin image.Point
		if first.X == last.X {
			margin.X = p.Side()
		}
		if first.Y == last.Y {
			margin.Y = p.Side()
		}
		zoomed, err := p.Zoomed(image.Rectangle{cells.Min.Sub(margin), cells.Max.Add(margin)})
		if err != nil {
			return nil, err
		}
		return zoomed.WithPaintOf(p, image.Point{}), nil
	})
}

func (l *Landscape) change(action string, change func(*knobs.Plan) (*knobs.Plan, error)) {
	l.world.act(action, func(w *session.World) error { return w.Edit().ChangePlan(change) })
}

// startPick is the Pick tool: a click picks a place, and a drag spreads a box.
func (l *Landscape) startPick(p *Pointer) *drag {
	from, corner, world := p.at, p.Cell(), l.world.Status.Shape.Bounds()
	dragged := false
	return &drag{
		move: func() {
			slop := 4 * float64(l.view.Scale)
			dragged = dragged || math.Hypot(float64(p.at.X-from.X), float64(p.at.Y-from.Y)) > slop
			if dragged {
				l.Box = cellBox(corner).Union(cellBox(p.Cell())).Intersect(world)
			}
		},
		release: func() {
			switch {
			case !l.Box.Empty():
				l.Spread(l.Box)
			case !dragged && corner.In(world):
				l.Pick(corner)
			}
			l.Box = image.Rectangle{}
		},
	}
}

// Tick is a round value of a knob, and where it lies: in cells from the left or the top.
type Tick struct {
	Value decimal.Decimal
	At    float64
}

// Ticks returns round values of a knob that lies across or up, about so many cells apart or more.
func Ticks(plan *knobs.Plan, s knobs.Setting, apart float64) (ticks []Tick) {
	side, plots := float64(plan.Side()), plan.Plots().X
	if s.Kind == knobs.Up {
		plots = plan.Plots().Y
	}
	// FROM and TO are the values in the middles of the end plots.
	start, length := side/2, side*float64(plots-1)
	if s.Kind == knobs.Up {
		start, length = start+length, -length
	}
	rise := s.To.Sub(s.From)
	least := rise.Abs().InexactFloat64() * max(apart, side/2) / math.Abs(length)
	if !(least > 0) || math.IsInf(least, 0) { // there is one value, or one plot
		return []Tick{{s.From, start + length/2}}
	}
	step := roundStep(least)
	low, high := s.Extent()
	for value := low.Div(step).Ceil().Mul(step); value.LessThanOrEqual(high); value = value.Add(step) {
		ticks = append(ticks, Tick{value, start + length*value.Sub(s.From).Div(rise).InexactFloat64()})
	}
	if len(ticks) < 2 {
		return []Tick{{s.From, start}, {s.To, start + length}}
	}
	return ticks
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is no less than least.
func roundStep(least float64) decimal.Decimal {
	power := int32(math.Floor(math.Log10(least)))
	for _, digit := range []int64{1, 2, 5} {
		if step := decimal.New(digit, power); step.InexactFloat64() >= least {
			return step
		}
	}
	return decimal.New(10, power)
}
