//go:build cgo && !nogui

package panel

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// drawLandscape adds the painted plots, and what the Pick and Paint tools aim at.
func (f *fieldPanel) drawLandscape(list *imgui.DrawList) {
	x, plan := f.x, f.x.World.Status.Plan
	near, cell := x.View.Camera.Visible(8), x.Pointer.Cell()
	frame := func(cells image.Rectangle, alpha uint8) {
		if cells = cells.Intersect(near); !cells.Empty() {
			from, to := f.box(cells)
			list.AddRectFilled(from, to, widget.Packed(widget.Faded(widget.White, alpha)))
			list.AddRectV(from, to, widget.Packed(f.ink()), 0, 0, widget.Px(1.5))
		}
	}
	f.drawOutline(list)
	pointing := x.Pointer.OnField && !f.layout.Presenting && x.Paster.Ghost == nil && cell.In(x.World.Status.Shape.Bounds())
	switch {
	case !x.Landscape.Box.Empty():
		frame(x.Landscape.Box, 40)
	case pointing && x.Tools.Tool == explorer.PaintPlots:
		frame(x.Painter.Box(cell), 40)
	case pointing && x.Tools.Tool == explorer.Pick && plan.Landscape():
		frame(plan.Area(plan.PlotAt(cell)), 0)
	}
}

func (f *fieldPanel) drawOutline(list *imgui.DrawList) {
	const mostBorders = 2000 // a photograph has far more, which would hide it
	if f.layout.OverlayHidden || len(f.x.Painter.Outline()) > mostBorders {
		return
	}
	ink, near := widget.Faded(f.ink(), 110), f.x.View.Camera.Visible(8).Inset(-1)
	if f.x.Tools.Tool == explorer.PaintPlots {
		ink = f.ink()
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
