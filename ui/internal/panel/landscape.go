//go:build cgo && !nogui

package panel

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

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
			if pointing {
				a.pointAt(plan.PlotAt(cell))
			}
			a.draw()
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

// drawPaintOptions is the toolbar's part for the Paint tool.
func drawPaintOptions(painter *explorer.Painter, notices *explorer.Notices) {
	imgui.SetNextItemWidth(widget.Px(140))
	widget.Choice("Paint with", &painter.Paint, painter.Paints(), func(p explorer.Paint) string { return p.Name })
	widget.Tooltip("The rule that the brush gives to plots")
	imgui.SameLine()
	imgui.SetNextItemWidth(widget.Px(100))
	notices.Warn(widget.Whole("Paint brush", "Size %d", &painter.Size, 1, explorer.WidestPaint))
}
