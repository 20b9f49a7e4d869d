//go:build cgo && !nogui

package panel

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/field"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const minimapSide = 110

// minimap shows the whole world while the field does not.
type minimap struct {
	stream   *field.Stream
	view     *explorer.View
	status   *session.Status
	settings *settings.Settings
	layout   *Layout
}

func (m *minimap) wanted() bool {
	return m.settings.Minimap && !m.layout.OverlayHidden && m.view.Cells() != m.view.Camera.World()
}

func (m *minimap) draw() {
	whole, side := m.view.Camera.World(), int(minimapSide*m.view.Scale)
	room := image.Pt(side, side)
	scale := camera.Fitting(whole.Max, room).Cells
	wanted := picture.View{Palette: m.view.Palette(), Scale: scale, Reveal: true}
	wanted.Palette.Past = picture.NoPast // it is drawn too seldom for that
	if m.wanted() {
		wanted.Area = whole
	}
	m.stream.Update(wanted, room)
	texture, shown := m.stream.Picture()
	if wanted.Area.Empty() || shown.Area != whole {
		return
	}
	perCell := widget.Px(minimapSide) / float32(max(whole.Dx(), whole.Dy()))
	size := imgui.Vec2{X: max(perCell*float32(whole.Dx()), 1), Y: max(perCell*float32(whole.Dy()), 1)}
	used, all := vec(shown.Size()), vec(texture.Size())
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, widget.Size(4, 4))
	defer imgui.PopStyleVar()
	widget.Floating("minimap", m.layout.to.Sub(widget.Size(10, 10)), imgui.Vec2{X: 1, Y: 1}, func() {
		corner, list, white := imgui.CursorScreenPos(), imgui.WindowDrawList(), widget.Packed(widget.White)
		share := imgui.Vec2{X: used.X / all.X, Y: used.Y / all.Y}
		list.AddImageV(texture.Ref(), corner, corner.Add(size), imgui.Vec2{}, share, white)
		from, to := corner.Add(vec(m.view.Cells().Min).Mul(perCell)), corner.Add(vec(m.view.Cells().Max).Mul(perCell))
		list.AddRectV(from.Sub(widget.Size(1, 1)), to.Add(widget.Size(1, 1)), white, 0, 0, widget.Px(1))
		imgui.InvisibleButton("map", size)
		widget.Mark("minimap")
		if imgui.IsItemActive() {
			cell := imgui.MousePos().Sub(corner).Div(perCell)
			m.view.Camera.LookAt(float64(cell.X), float64(cell.Y))
		}
	})
}
