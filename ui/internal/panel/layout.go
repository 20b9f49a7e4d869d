//go:build cgo && !nogui

package panel

import (
	"image"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const (
	sidebarWidth = 332
	barPadding   = 4
)

// Layout divides the window, in its own units.
type Layout struct {
	OverlayHidden bool
	Presenting    bool // and so the overlay is hidden too
	MenuBottom    float32

	wide      bool // the gallery has the sidebar's place
	captioned bool // there are words below a field that has no overlay
	size      imgui.Vec2
	density   imgui.Vec2      // framebuffer pixels for one unit
	left      float32         // the sidebar's right edge
	from, to  imgui.Vec2      // the field
	room      image.Rectangle // its pixels, were no panel or gallery open
}

// Update follows the window's size and the docked panels, and returns the field's
// pixels. covered says that another screen fills the window.
func (l *Layout) Update(covered bool) image.Rectangle {
	l.size, l.density = imgui.CurrentIO().DisplaySize(), imgui.CurrentIO().DisplayFramebufferScale()
	l.MenuBottom, l.left = imgui.FrameHeight(), widget.Px(sidebarWidth)
	bottom := max(l.MenuBottom+1, l.size.Y-barHeight())
	if l.wide { // as far as leaves the field over half of the window
		l.left = max(l.left, min(widget.Px(720), l.size.X*(1-0.52*l.size.Y/(bottom-l.MenuBottom))))
	}
	l.left = float32(int(min(l.left, l.size.X*0.6)))
	l.from, l.to = imgui.Vec2{X: l.left, Y: l.MenuBottom}, imgui.Vec2{X: l.size.X, Y: bottom}
	narrow := imgui.Vec2{X: min(l.left, widget.Px(sidebarWidth)), Y: l.from.Y}
	l.room = image.Rectangle{l.toPixels(narrow), l.toPixels(l.to)}
	if !l.OverlayHidden && !covered {
		l.from, l.to = widget.DockSpace(l.from, l.to)
	} else if widget.HideDockSpace(); l.OverlayHidden {
		l.from, l.to = imgui.Vec2{}, l.size
		if l.captioned {
			l.to.Y -= float32(int(widget.Px(44)))
		}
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

// strip draws a bar one line high, from a corner to the window's bottom right.
func (l *Layout) strip(name string, corner imgui.Vec2, contents func()) {
	widget.Bar(name, corner, l.size, imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse, func() {
		imgui.SetCursorPosY((l.size.Y - corner.Y - imgui.FrameHeight()) / 2)
		imgui.AlignTextToFramePadding()
		contents()
	})
}

// fill makes the next widget take the rest of the line, but for so much.
func fill(but float32) { imgui.SetNextItemWidth(-max(widget.Px(but), 0.001)) }

func vec(p image.Point) imgui.Vec2 { return imgui.Vec2{X: float32(p.X), Y: float32(p.Y)} }
