//go:build cgo && !nogui

package panel

import (
	"image"
	"image/color"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/field"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/thumbs"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// fieldPanel shows the cells, with the selection, the ghost and the brush over them.
type fieldPanel struct {
	picture *field.Field
	x       *explorer.Explorer
	layout  *Layout
	window  *platform.Window

	ghostCells   *life.Grid
	ghostTexture widget.Texture
	axes         [2]axisStrip
}

func (f *fieldPanel) close() {
	f.picture.Close()
	f.ghostTexture.Close()
	f.axes[0].texture.Close()
	f.axes[1].texture.Close()
}

func (f *fieldPanel) draw() {
	f.readPointer()
	if view := f.x.View; !view.Camera.Port.Empty() {
		f.picture.Draw(&view.Camera, view.Palette(), view.Lens(view.Camera.Zoom), f.window.Size().Y)
	}
	widget.MarkArea("field", f.layout.from, f.layout.to)
	f.drawMarks()
}

// readPointer passes the mouse to the explorer, unless the overlay has it.
func (f *fieldPanel) readPointer() {
	input, pointer := imgui.CurrentIO(), f.x.Pointer
	if !imgui.IsMousePosValid() {
		pointer.Release()
		pointer.Move(image.Point{}, false)
		return
	}
	pixel := f.layout.toPixels(imgui.MousePos())
	pointer.Move(pixel, !input.WantCaptureMouse() && pixel.In(f.x.View.Camera.Port))
	switch {
	case !imgui.IsAnyMouseDown():
		pointer.Release()
	case !pointer.OnField || input.WantTextInput(): // that click only ends the typing
	case imgui.IsMouseClickedBool(imgui.MouseButtonLeft):
		if when, focusing := f.window.Pressed(); focusing {
			pointer.Grab()
		} else {
			f.x.Tools.Press(when)
		}
	case imgui.IsMouseClickedBool(imgui.MouseButtonRight), imgui.IsMouseClickedBool(imgui.MouseButtonMiddle):
		pointer.Grab()
	}
	if pointer.OnField {
		pointer.Wheel(input.MouseWheel())
	}
}

func (f *fieldPanel) box(cells image.Rectangle) (from, to imgui.Vec2) {
	return f.layout.Box(f.x.View.Camera.Pixels(cells))
}

// ink returns a color that stands out from the empty cells.
func (f *fieldPanel) ink() color.RGBA {
	if f.x.View.Palette().Empty.G > 140 {
		return widget.Black
	}
	return widget.White
}

func (f *fieldPanel) drawMarks() {
	x, list, white := f.x, imgui.BackgroundDrawList(), widget.Packed(f.ink())
	f.drawAxes(list)
	list.PushClipRect(f.layout.Box(x.View.Camera.Port))
	defer list.PopClipRect()
	f.drawLandscape(list)
	if x.Selection.Any() {
		// Cut to what is near, since a float cannot place a far corner.
		from, to := f.box(x.Selection.Area.Intersect(x.View.Camera.Visible(8)))
		list.AddRectFilled(from, to, widget.Packed(widget.Faded(widget.Accent, 60)))
		list.AddRectV(from, to, white, 0, 0, widget.Px(1))
	}
	switch ghost := x.Paster.Ghost; {
	case ghost != nil && ghost.Cells != nil && (x.Pointer.OnField || !ghost.Stays && imgui.IsAnyMouseDown()):
		f.drawGhost(list, ghost)
	case ghost == nil && x.Pointer.OnField && x.Tools.Tool.Paints():
		from, to := f.box(x.Tools.Brush().Box(x.Pointer.Cell()))
		list.AddCircleV(from.Add(to).Mul(0.5), max(widget.Px(2), (to.X-from.X)/2), white, 0, widget.Px(1))
	}
}

func (f *fieldPanel) drawGhost(list *imgui.DrawList, ghost *explorer.Ghost) {
	const side = 2048
	if f.ghostCells != ghost.Cells {
		f.ghostCells = ghost.Cells
		f.ghostTexture.Set(thumbs.Of(ghost.Patch, side))
	}
	from, to := f.box(f.x.View.Cells())
	list.PushClipRectV(from, to, true)
	defer list.PopClipRect()
	tint := widget.Packed(widget.Faded(widget.White, 200))
	for _, corner := range edit.Corners(f.x.World.Status.Shape, ghost.Size(), f.x.Paster.Corner()) {
		from, to := f.box(image.Rectangle{corner, corner.Add(ghost.Size())})
		list.AddRectFilled(from, to, widget.Packed(color.RGBA{A: 120}))
		list.AddImageV(f.ghostTexture.Ref(), from, to, imgui.Vec2{}, imgui.Vec2{X: 1, Y: 1}, tint)
		list.AddRect(from, to, widget.Packed(widget.Accent))
		widget.MarkArea("ghost", from, to)
	}
}
