//go:build cgo && !nogui

package panel

import (
	"image"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const (
	sidebarWidth = 392
	barPadding   = 4
)

// Layout divides the window, in its own units.
type Layout struct {
	OverlayHidden bool
	MenuBottom    float32

	size      imgui.Vec2
	density   imgui.Vec2 // framebuffer pixels for one unit
	statusTop float32
	left      float32         // the sidebar's right edge
	from, to  imgui.Vec2      // the field
	room      image.Rectangle // its pixels, were no panel docked
}

// Update follows the window's size and the docked panels, and returns the field's
// pixels. covered says that another screen fills the window.
func (l *Layout) Update(covered bool) image.Rectangle {
	l.size, l.density = imgui.CurrentIO().DisplaySize(), imgui.CurrentIO().DisplayFramebufferScale()
	l.MenuBottom, l.statusTop = imgui.FrameHeight(), l.size.Y-barHeight()
	l.left = float32(int(min(widget.Px(sidebarWidth), l.size.X*0.6)))
	from := imgui.Vec2{X: l.left, Y: l.MenuBottom + barHeight()}
	to := imgui.Vec2{X: l.size.X, Y: max(from.Y, l.statusTop-barHeight())}
	l.room = image.Rectangle{l.toPixels(from), l.toPixels(to)}
	switch {
	case l.OverlayHidden:
		widget.HideDockSpace()
		l.from, l.to = imgui.Vec2{}, l.size
	case covered:
		widget.HideDockSpace()
		l.from, l.to = from, to
	default:
		l.from, l.to = widget.DockSpace(from, to)
	}
	return image.Rectangle{l.toPixels(l.from), l.toPixels(l.to)}
}

// FieldMiddle returns the middle of the field.
func (l *Layout) FieldMiddle() imgui.Vec2 { return l.from.Add(l.to).Mul(0.5) }

func (l *Layout) toPixels(p imgui.Vec2) image.Point {
	return image.Pt(int(math.Floor(float64(p.X*l.density.X))), int(math.Floor(float64(p.Y*l.density.Y))))
}

// Box returns the corners of the pixels.
func (l *Layout) Box(pixels image.Rectangle) (from, to imgui.Vec2) {
	toUnits := func(p image.Point) imgui.Vec2 {
		return imgui.Vec2{X: float32(p.X) / l.density.X, Y: float32(p.Y) / l.density.Y}
	}
	return toUnits(pixels.Min), toUnits(pixels.Max)
}

func barHeight() float32 { return float32(int(imgui.FrameHeight() + widget.Px(2*barPadding))) }

// strip draws a bar one line high, from a corner to the window's right edge.
func (l *Layout) strip(name string, corner imgui.Vec2, contents func()) {
	to := imgui.Vec2{X: l.size.X, Y: corner.Y + barHeight()}
	widget.Bar(name, corner, to, imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse, func() {
		imgui.SetCursorPosY(widget.Px(barPadding))
		imgui.AlignTextToFramePadding()
		contents()
	})
}

// fill makes the next widget take the rest of the line, but for so much.
func fill(but float32) { imgui.SetNextItemWidth(-max(widget.Px(but), 0.001)) }

func vec(p image.Point) imgui.Vec2 { return imgui.Vec2{X: float32(p.X), Y: float32(p.Y)} }
