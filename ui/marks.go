//go:build cgo && !nogui

package ui

import (
	"image"
	"image/color"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/thumbs"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// ghostPicture is the texture of the cells that were last a ghost.
type ghostPicture struct {
	cells   *life.Grid
	texture widget.Texture
}

// drawMarks draws the selection, the ghost and the brush over the field.
func (a *app) drawMarks() {
	x, list := a.x, imgui.BackgroundDrawList()
	list.PushClipRect(a.layout.from, a.layout.to)
	defer list.PopClipRect()
	if x.HasSelection() {
		// Cut to what is near, since a float cannot place a far corner.
		from, to := a.cellBox(x.Selection.Intersect(x.Camera.Visible(8)))
		list.AddRectFilled(from, to, widget.Packed(widget.Faded(widget.Accent, 60)))
		list.AddRectV(from, to, widget.Packed(widget.White), 0, 0, widget.Px(1))
	}
	switch cell, onField := x.PointedCell(); {
	case x.Ghost != nil && x.Ghost.Cells != nil && (onField || !x.Ghost.Stays && imgui.IsAnyMouseDown()):
		a.drawGhost(list)
	case onField && x.Ghost == nil && x.Tool.Paints():
		from, to := a.cellBox(x.Brush().Box(cell))
		list.AddCircleV(from.Add(to).Mul(0.5), max(widget.Px(2), (to.X-from.X)/2), widget.Packed(widget.White), 0, widget.Px(1))
	}
}

func (a *app) drawGhost(list *imgui.DrawList) {
	const side = 2048
	ghost, picture := a.x.Ghost, &a.ghost
	if picture.cells != ghost.Cells {
		picture.cells = ghost.Cells
		picture.texture.Set(thumbs.Of(ghost.Patch, side))
	}
	from, to := a.cellBox(a.x.InView())
	list.PushClipRectV(from, to, true)
	defer list.PopClipRect()
	for _, corner := range edit.Corners(a.x.Status.Shape, ghost.Size(), a.x.GhostCorner()) {
		from, to := a.cellBox(image.Rectangle{corner, corner.Add(ghost.Size())})
		list.AddRectFilled(from, to, widget.Packed(color.RGBA{A: 120}))
		list.AddImageV(picture.texture.Ref(), from, to, imgui.Vec2{}, imgui.Vec2{X: 1, Y: 1}, widget.Packed(widget.Faded(widget.White, 200)))
		list.AddRect(from, to, widget.Packed(widget.Accent))
		widget.MarkArea("ghost", from, to)
	}
}
