//go:build cgo && !nogui

package panel

import (
	"image"
	"image/color"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/formula"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// axis is the strip of a knob's values along the bottom or the left of the cells
// in view. It lies beside them where there is room, and otherwise over them.
type axis struct {
	list     *imgui.DrawList
	plan     *knobs.Plan
	setting  knobs.Setting
	from, to imgui.Vec2 // the strip
	origin   imgui.Vec2 // of the world
	cell     float32    // its side on screen

	pointed                string // the value under the pointer, if there is one
	pointedFrom, pointedTo imgui.Vec2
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

func (a *axis) across() bool { return a.setting.Kind == knobs.Across }

// foot returns where the strip meets the cells, so many cells along the world.
func (a *axis) foot(cells float64) imgui.Vec2 {
	if a.across() {
		return imgui.Vec2{X: a.origin.X + a.cell*float32(cells), Y: a.from.Y}
	}
	return imgui.Vec2{X: a.to.X, Y: a.origin.Y + a.cell*float32(cells)}
}

// label returns the corners of a text that belongs to a foot.
func (a *axis) label(foot imgui.Vec2, text string) (from, to imgui.Vec2) {
	size := imgui.CalcTextSize(text)
	if a.across() {
		from = foot.Add(imgui.Vec2{X: -size.X / 2, Y: widget.Px(6)})
	} else {
		from = imgui.Vec2{X: max(a.from.X+widget.Px(5), foot.X-size.X-widget.Px(8)), Y: foot.Y - size.Y/2}
	}
	from = imgui.Vec2{X: float32(int(from.X)), Y: float32(int(from.Y))}
	return from, from.Add(size)
}

func (a *axis) draw() {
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
		a.list.AddLineV(foot, foot.Add(tick), widget.Packed(widget.Muted), widget.Px(1))
		if from, to := a.label(foot, text); !a.nearPointed(from, to) {
			a.list.AddTextVec2(from, widget.Packed(widget.Plain), text)
		}
		shown = append(shown, text)
	}
	widget.Report("values "+string(a.setting.Kind), strings.Join(shown, " "))
	a.drawTitle()
	if a.pointed != "" {
		a.pill(a.pointedFrom, a.pointedTo, color.RGBA{48, 100, 180, 255}, a.pointed)
	}
}

func (a *axis) nearPointed(from, to imgui.Vec2) bool {
	margin := widget.Size(7, 2)
	from, to = from.Sub(margin), to.Add(margin)
	return from.X < a.pointedTo.X && to.X > a.pointedFrom.X && from.Y < a.pointedTo.Y && to.Y > a.pointedFrom.Y
}

// drawTitle names the knob, on the cells at the strip's far end.
func (a *axis) drawTitle() {
	title := a.setting.Knob + " (" + explorer.Moved(a.plan.Rule(), a.setting.Knob) + ")"
	corner := imgui.Vec2{X: a.to.X, Y: a.from.Y}.Add(widget.Size(10, 7))
	if a.across() {
		title += " →"
		corner = imgui.Vec2{X: a.to.X, Y: a.from.Y}.Sub(imgui.CalcTextSize(title)).Sub(widget.Size(10, 7))
	} else {
		title = "↑ " + title
	}
	a.pill(corner, corner.Add(imgui.CalcTextSize(title)), axisGround, title)
}

// pointAt has draw mark the value in a plot.
func (a *axis) pointAt(plot image.Point) {
	along := plot.Y
	if a.across() {
		along = plot.X
	}
	a.pointed = explorer.Brief(formula.Print(a.plan.ValuesAt(plot, 0)[a.setting.Knob]))
	a.pointedFrom, a.pointedTo = a.label(a.foot((float64(along)+0.5)*float64(a.plan.Side())), a.pointed)
}

func (a *axis) pill(from, to imgui.Vec2, ground color.RGBA, text string) {
	margin := widget.Size(5, 2)
	a.list.AddRectFilledV(from.Sub(margin), to.Add(margin), widget.Packed(ground), widget.Px(4), 0)
	a.list.AddTextVec2(from, widget.Packed(widget.White), text)
}
