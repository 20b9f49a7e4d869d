//go:build cgo && !nogui

package panel

import (
	"image"
	"image/color"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/rule/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// drawLandscape adds the painted plots, what the Pick and Paint tools aim at, and the knobs' values.
func (f *fieldPanel) drawLandscape(list *imgui.DrawList) {
	x, plan := f.x, f.x.World.Status.Plan
	near, cell := x.View.Camera.Visible(8), x.Pointer.Cell()
	frame := func(cells image.Rectangle, alpha uint8) {
		if cells = cells.Intersect(near); !cells.Empty() {
			from, to := f.box(cells)
			list.AddRectFilled(from, to, widget.Packed(widget.Faded(widget.White, alpha)))
			list.AddRectV(from, to, widget.Packed(widget.White), 0, 0, widget.Px(1.5))
		}
	}
	f.drawOutline(list)
	pointing := x.Pointer.OnField && x.Paster.Ghost == nil && cell.In(x.World.Status.Shape.Bounds())
	switch {
	case !x.Landscape.Box.Empty():
		frame(x.Landscape.Box, 40)
	case pointing && x.Tools.Tool == explorer.PaintPlots:
		frame(x.Painter.Box(cell), 40)
	case pointing && x.Tools.Tool == explorer.Pick && plan.Landscape():
		frame(plan.Area(plan.PlotAt(cell)), 0)
	}
	if f.layout.OverlayHidden || !x.Landscape.Laid() {
		return
	}
	recipe := plan.Recipe()
	for _, kind := range []knobs.Kind{knobs.Across, knobs.Up} {
		if s, laid := recipe.First(kind); laid {
			a := f.axisOf(list, plan, s)
			a.draw()
			if pointing {
				a.drawPointer(plan.PlotAt(cell))
			}
		}
	}
}

func (f *fieldPanel) drawOutline(list *imgui.DrawList) {
	if f.layout.OverlayHidden {
		return
	}
	ink, near := widget.Faded(widget.White, 110), f.x.View.Camera.Visible(8).Inset(-1)
	if f.x.Tools.Tool == explorer.PaintPlots {
		ink = widget.White
	}
	for _, border := range f.x.Painter.Outline() {
		if border.Inset(-1).Overlaps(near) {
			from, to := f.box(border)
			list.AddLineV(from, to, widget.Packed(ink), widget.Px(1))
		}
	}
}

// axis is the strip of a knob's values along the bottom or the left of the cells
// in view. It lies beside them where there is room, and otherwise over them.
type axis struct {
	list     *imgui.DrawList
	plan     *knobs.Plan
	setting  knobs.Setting
	from, to imgui.Vec2 // the strip
	origin   imgui.Vec2 // of the world
	cell     float32    // its side on screen
}

const axisWidth, axisHeight = 50, 24

func (f *fieldPanel) axisOf(list *imgui.DrawList, plan *knobs.Plan, s knobs.Setting) axis {
	a := axis{list: list, plan: plan, setting: s}
	origin, end := f.box(image.Rectangle{Max: plan.Size()})
	a.origin, a.cell = origin, (end.X-origin.X)/float32(plan.Size().X)
	left := max(origin.X, f.layout.from.X+widget.Px(axisWidth))
	bottom := min(end.Y, f.layout.to.Y-widget.Px(axisHeight))
	if s.Kind == knobs.Across {
		a.from = imgui.Vec2{X: max(origin.X, f.layout.from.X), Y: bottom}
		a.to = imgui.Vec2{X: min(end.X, f.layout.to.X), Y: bottom + widget.Px(axisHeight)}
	} else {
		a.from = imgui.Vec2{X: left - widget.Px(axisWidth), Y: max(origin.Y, f.layout.from.Y)}
		a.to = imgui.Vec2{X: left, Y: bottom}
	}
	return a
}

var axisGround = color.RGBA{22, 24, 30, 225}

func (a axis) across() bool { return a.setting.Kind == knobs.Across }

// foot returns where the strip meets the cells, so many cells along the world.
func (a axis) foot(cells float64) imgui.Vec2 {
	if a.across() {
		return imgui.Vec2{X: a.origin.X + a.cell*float32(cells), Y: a.from.Y}
	}
	return imgui.Vec2{X: a.to.X, Y: a.origin.Y + a.cell*float32(cells)}
}

// label returns the corners of a text that belongs to a foot.
func (a axis) label(foot imgui.Vec2, text string) (from, to imgui.Vec2) {
	size := imgui.CalcTextSize(text)
	if a.across() {
		from = foot.Add(imgui.Vec2{X: -size.X / 2, Y: widget.Px(6)})
	} else {
		from = imgui.Vec2{X: max(a.from.X+widget.Px(2), foot.X-size.X-widget.Px(8)), Y: foot.Y - size.Y/2}
	}
	from = imgui.Vec2{X: float32(int(from.X)), Y: float32(int(from.Y))}
	return from, from.Add(size)
}

func (a axis) draw() {
	a.list.AddRectFilled(a.from, a.to, widget.Packed(axisGround))
	apart, tick := widget.Px(64), imgui.Vec2{Y: widget.Px(5)}
	if !a.across() {
		apart, tick = widget.Px(40), imgui.Vec2{X: -widget.Px(5)}
	}
	var shown []string
	for _, t := range explorer.Ticks(a.plan, a.setting, float64(apart/a.cell)) {
		foot, text := a.foot(t.At), explorer.Brief(formula.Print(t.Value))
		if foot.X < a.from.X || foot.X > a.to.X || foot.Y < a.from.Y || foot.Y > a.to.Y {
			continue
		}
		corner, _ := a.label(foot, text)
		a.list.AddLineV(foot, foot.Add(tick), widget.Packed(widget.Muted), widget.Px(1))
		a.list.AddTextVec2(corner, widget.Packed(widget.Plain), text)
		shown = append(shown, text)
	}
	widget.Report("values "+string(a.setting.Kind), strings.Join(shown, " "))
	a.drawTitle()
}

// drawTitle names the knob, on the cells at the strip's far end.
func (a axis) drawTitle() {
	title := a.setting.Knob + " (" + explorer.Moved(a.plan.Family(), a.setting.Knob) + ")"
	corner := imgui.Vec2{X: a.to.X, Y: a.from.Y}.Add(widget.Size(10, 7))
	if a.across() {
		title += " →"
		corner = imgui.Vec2{X: a.to.X, Y: a.from.Y}.Sub(imgui.CalcTextSize(title)).Sub(widget.Size(10, 7))
	} else {
		title = "↑ " + title
	}
	a.pill(corner, corner.Add(imgui.CalcTextSize(title)), axisGround, title)
}

// drawPointer marks the value in a plot.
func (a axis) drawPointer(plot image.Point) {
	along := plot.Y
	if a.across() {
		along = plot.X
	}
	text := explorer.Brief(formula.Print(a.plan.ValuesAt(plot, 0)[a.setting.Knob]))
	from, to := a.label(a.foot((float64(along)+0.5)*float64(a.plan.Side())), text)
	a.pill(from, to, color.RGBA{48, 100, 180, 255}, text)
}

func (a axis) pill(from, to imgui.Vec2, ground color.RGBA, text string) {
	margin := widget.Size(5, 2)
	a.list.AddRectFilledV(from.Sub(margin), to.Add(margin), widget.Packed(ground), widget.Px(4), 0)
	a.list.AddTextVec2(from, widget.Packed(widget.White), text)
}

// drawPaintOptions is the toolbar's part for the Paint tool.
func drawPaintOptions(painter *explorer.Painter, notices *explorer.Notices) {
	imgui.SetNextItemWidth(widget.Px(140))
	widget.Choice("Paint with", &painter.Paint, painter.Paints(), func(p explorer.Paint) string { return p.Name })
	widget.Tooltip("The rule that the brush gives to plots")
	imgui.SameLine()
	imgui.SetNextItemWidth(widget.Px(100))
	notices.Warn(widget.Whole("Paint brush", "Size %d", &painter.Size, 1, explorer.WidestPaint))
}
