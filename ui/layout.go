//go:build cgo && !nogui

package ui

import (
	"image"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const sidebarWidth = 392

// layout divides the window, in its own units.
type layout struct {
	size     imgui.Vec2
	density  imgui.Vec2 // framebuffer pixels for one unit
	menu     float32    // where the menu bar ends
	status   float32    // where the status bar begins
	from, to imgui.Vec2 // the field
}

func (a *app) layOut() {
	io := imgui.CurrentIO()
	l := layout{size: io.DisplaySize(), density: io.DisplayFramebufferScale(), menu: imgui.FrameHeight()}
	l.status, l.to = l.size.Y-barHeight(), l.size
	if !a.overlayOff {
		l.from = imgui.Vec2{X: min(widget.Px(sidebarWidth), l.size.X*0.6), Y: l.menu + barHeight()}
		l.to.Y = max(l.from.Y, l.status-barHeight())
	}
	a.layout = l
}

func (l *layout) toPixels(p imgui.Vec2) image.Point {
	return image.Pt(int(math.Floor(float64(p.X*l.density.X))), int(math.Floor(float64(p.Y*l.density.Y))))
}

func (l *layout) toUnits(p image.Point) imgui.Vec2 {
	return imgui.Vec2{X: float32(p.X) / l.density.X, Y: float32(p.Y) / l.density.Y}
}

// cellBox returns the corners of the cells on screen.
func (a *app) cellBox(cells image.Rectangle) (from, to imgui.Vec2) {
	pixels := a.x.Camera.Pixels(cells)
	return a.layout.toUnits(pixels.Min), a.layout.toUnits(pixels.Max)
}

const barPadding = 4

func barHeight() float32 { return float32(int(imgui.FrameHeight() + widget.Px(2*barPadding))) }

// strip draws a bar one line high, from a corner to the window's right edge.
func (a *app) strip(name string, corner imgui.Vec2, contents func()) {
	to := imgui.Vec2{X: a.layout.size.X, Y: corner.Y + barHeight()}
	widget.Bar(name, corner, to, imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse, func() {
		imgui.SetCursorPosY(widget.Px(barPadding))
		imgui.AlignTextToFramePadding()
		contents()
	})
}

// floating draws a window that fits its contents, with the pivot at a place.
func floating(name string, at, pivot imgui.Vec2, contents func()) {
	imgui.SetNextWindowPosV(at, imgui.CondAlways, pivot)
	if imgui.BeginV(name, nil, imgui.WindowFlagsNoNavInputs|imgui.WindowFlagsNoDecoration|imgui.WindowFlagsAlwaysAutoResize|imgui.WindowFlagsNoMove|imgui.WindowFlagsNoFocusOnAppearing) {
		if imgui.IsWindowAppearing() {
			glfw.PostEmptyEvent() // ImGui shows it only in the frame after it is measured
		}
		contents()
	}
	imgui.End()
}

// fill makes the next widget take the rest of the line, but for so much.
func fill(but float32) { imgui.SetNextItemWidth(-max(widget.Px(but), 0.001)) }
