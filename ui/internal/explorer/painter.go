package explorer

import (
	"image"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// WidestPaint is the widest brush, in plots.
const WidestPaint = 32

// Paint is what the Paint tool gives to plots.
type Paint struct {
	Name string
	rule life.Rule // of a preset
	kind paintKind
}

type paintKind int

const (
	presentRule paintKind = iota
	presetRule
	noPaint
)

var presentPaint = Paint{Name: "The present rule"}

// Painter gives plots rules of their own, which stay when the world's changes.
type Painter struct {
	Paint Paint
	Size  int // of the brush, in plots

	world   *World
	rule    *Rule
	presets *Presets

	outlined *knobs.Plan
	outline  []image.Rectangle
}

// Paints returns all that the brush can hold.
func (p *Painter) Paints() []Paint {
	paints := []Paint{presentPaint, {Name: "Remove paint", kind: noPaint}}
	for _, preset := range p.presets.list() {
		if preset.still.States() == 2 || p.world.Status.Shape.Fading > 0 {
			paints = append(paints, Paint{preset.Name, preset.still, presetRule})
		}
	}
	return paints
}

func (p *Painter) side() int {
	return cpuref.PlotSide(p.world.Status.Shape.Width, p.world.Status.Shape.Height)
}

// Box returns the cells of the plots that the brush covers when it is on a cell.
func (p *Painter) Box(cell image.Point) image.Rectangle {
	side := p.side()
	corner := cell.Sub(image.Pt(1, 1).Mul((p.Size - 1) * side / 2))
	corner = corner.Sub(corner.Mod(image.Rect(0, 0, side, side)))
	return image.Rect(0, 0, p.Size*side, p.Size*side).Add(corner).Intersect(p.world.Status.Shape.Bounds())
}

// Clear gives all plots back to the world's rule.
func (p *Painter) Clear() {
	p.world.act("Remove paint", func(w *session.World) error {
		return w.Edit().ChangePlan(func(plan *knobs.Plan) (*knobs.Plan, error) {
			return plan.Unpaint(image.Rectangle{Max: plan.Size()}), nil
		})
	})
}

func (p *Painter) startStroke(pointer *Pointer) *drag {
	paint, last := p.Paint, pointer.Cell()
	if paint.kind == presentRule {
		paint.rule = p.rule.Chances()
		if !p.world.Status.Plan.Painted() {
			p.world.notices.Say("Painted plots keep this rule. Move a slider to change the rest.")
		}
	}
	if paint.rule.Arranged() && p.rule.Chances().Neighborhood() != (life.Neighborhood{}) {
		p.world.notices.Say(paint.Name + " has letters, which cannot go with this world's weights.")
		return &drag{move: nothing, release: nothing}
	}
	if paint.kind != noPaint && !p.world.Status.Plan.Painted() {
		p.world.notices.Say("Paint gives plots a rule, but no cells. Spray or Fill brings empty ones to life.")
	}
	p.world.begin(string(PaintPlots))
	p.apply(paint, []image.Rectangle{p.Box(last)})
	return &drag{release: p.world.end, move: func() {
		cell := pointer.Cell()
		p.apply(paint, p.boxesAfter(last, cell))
		last = cell
	}}
}

// boxesAfter returns the brush's places on the way from one cell to another, but for the first.
func (p *Painter) boxesAfter(from, to image.Point) (boxes []image.Rectangle) {
	way, last := to.Sub(from), p.Box(from)
	stops := 1 + 2*max(way.X, -way.X, way.Y, -way.Y)/p.side()
	for i := 1; i <= stops; i++ {
		if box := p.Box(from.Add(way.Mul(i).Div(stops))); box != last {
			boxes, last = append(boxes, box), box
		}
	}
	return boxes
}

func (p *Painter) apply(paint Paint, boxes []image.Rectangle) {
	if len(boxes) == 0 {
		return
	}
	change := func(plan *knobs.Plan) (_ *knobs.Plan, err error) {
		paint.rule = knobs.Fitted(paint.rule, plan.Rule())
		for _, box := range boxes {
			if paint.kind == noPaint {
				plan = plan.Unpaint(box)
			} else if plan, err = plan.Paint(box, paint.rule); err != nil {
				return nil, err
			}
		}
		return plan, nil
	}
	p.world.do(func(w *session.World) error { return w.Edit().ChangePlan(change) })
}

// Outline returns the borders between plots of different paint, as rectangles of
// cells that have no width or no height.
func (p *Painter) Outline() []image.Rectangle {
	plan := p.world.Status.Plan
	if !plan.Painted() {
		return nil
	}
	if plan != p.outlined {
		p.outlined, p.outline = plan, outlineOf(plan)
	}
	return p.outline
}

func outlineOf(plan *knobs.Plan) (borders []image.Rectangle) {
	_, marks := plan.AllPaint()
	plots := image.Rectangle{Max: plan.Plots()}
	mark := func(plot image.Point) uint16 {
		if !plot.In(plots) {
			return 0
		}
		return marks[plot.Y*plots.Dx()+plot.X]
	}
	corner := func(plot image.Point) image.Point {
		return image.Pt(min(plot.X*plan.Side(), plan.Size().X), min(plot.Y*plan.Side(), plan.Size().Y))
	}
	for y := range plots.Dy() + 1 {
		for x := range plots.Dx() + 1 {
			plot := image.Pt(x, y)
			if mark(plot) != mark(image.Pt(x-1, y)) {
				borders = append(borders, image.Rectangle{corner(plot), corner(image.Pt(x, y+1))})
			}
			if mark(plot) != mark(image.Pt(x, y-1)) {
				borders = append(borders, image.Rectangle{corner(plot), corner(image.Pt(x+1, y))})
			}
		}
	}
	return borders
}
