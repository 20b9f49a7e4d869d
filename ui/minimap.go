//go:build cgo && !nogui

package ui

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const minimapSide = 130

func (a *app) wantsMinimap() bool {
	return a.x.Settings.Minimap && !a.overlayOff && a.x.InView() != a.x.Camera.World()
}

// drawMinimap shows the whole world while the field does not.
func (a *app) drawMinimap() {
	x, world, l := a.x, a.x.Camera.World(), &a.layout
	side := int(minimapSide * x.Scale)
	room, wanted := image.Pt(side, side), picture.View{Palette: x.View().Palette}
	if x.Status.Population < x.Status.Shape.Cells()/8 {
		wanted.Palette = picture.Plain() // averaged, so few cells would be too dim in color
	}
	if wanted.Scale = camera.Fitting(world.Max, room).Cells; a.wantsMinimap() {
		wanted.Area = world
	}
	a.minimap.Update(wanted, room)
	texture, shown := a.minimap.Picture()
	if wanted.Area.Empty() || shown.Area != world {
		return
	}
	perCell := widget.Px(minimapSide) / float32(max(world.Dx(), world.Dy()))
	onMap := func(cell image.Point) imgui.Vec2 { return vec(cell).Mul(perCell) }
	size := imgui.Vec2{X: max(onMap(world.Max).X, 1), Y: max(onMap(world.Max).Y, 1)}
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.Size(4, 4))
	defer imgui.PopStyleVar()
	floating("minimap", l.to.Sub(widget.Size(10, 10)), imgui.Vec2{X: 1, Y: 1}, func() {
		corner, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
		used := vec(shown.Size())
		list.AddImageV(texture.Ref(), corner, corner.Add(size), imgui.Vec2{}, imgui.Vec2{X: used.X / float32(texture.Size().X), Y: used.Y / float32(texture.Size().Y)}, widget.Packed(widget.White))
		list.AddRectV(corner.Add(onMap(x.InView().Min)).Sub(widget.Size(1, 1)), corner.Add(onMap(x.InView().Max)).Add(widget.Size(1, 1)), widget.Packed(widget.White), 0, 0, widget.Px(1))
		imgui.InvisibleButton("map", size)
		widget.Mark("minimap")
		if imgui.IsItemActive() {
			cell := imgui.MousePos().Sub(corner).Div(perCell)
			x.Camera.LookAt(float64(cell.X), float64(cell.Y))
		}
	})
}

func vec(p image.Point) imgui.Vec2 { return imgui.Vec2{X: float32(p.X), Y: float32(p.Y)} }
