//go:build cgo && !nogui

package platform

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const leastWidth, leastHeight = 640, 400

// Extent is how large the window is. The zero value asks for the default.
type Extent struct {
	Size      image.Point // while it is neither maximized nor full screen
	Maximized bool
}

// Extent returns the one to open with next time. It may be asked of a window whose display is lost.
func (w *Window) Extent() Extent { return w.extent }

// Minimized reports whether the window is out of sight, so that Frame draws nothing.
func (w *Window) Minimized() bool { return w.minimized }

func (w *Window) followExtent() {
	w.main.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		if width > 0 && !w.FullScreen() && w.main.GetAttrib(glfw.Maximized) == glfw.False {
			w.extent.Size = image.Pt(width, height)
		}
	})
	w.main.SetMaximizeCallback(func(_ *glfw.Window, maximized bool) { w.extent.Maximized = maximized })
	w.main.SetIconifyCallback(func(_ *glfw.Window, minimized bool) { w.minimized = minimized })
	if w.extent.Maximized {
		w.main.Maximize()
	}
}

// firstSize returns as much of the wish as fits, or else most of the desktop, or all of a small one.
func firstSize(wish image.Point) image.Point {
	least := image.Pt(1280, 720)
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return least
	}
	_, _, width, height := monitor.GetWorkarea()
	if width <= 0 || height <= 0 {
		return least
	}
	if wish.X >= leastWidth && wish.Y >= leastHeight {
		return image.Pt(min(wish.X, width), min(wish.Y, height))
	}
	return image.Pt(max(width*5/6, min(width, least.X)), max(height*5/6, min(height, least.Y)))
}

// Size returns the framebuffer's size in pixels.
func (w *Window) Size() image.Point { return image.Pt(w.main.GetFramebufferSize()) }

// Scale returns how much larger than usual text must be to be readable here,
// in the window's units.
func (w *Window) Scale() float32 {
	scale, _ := w.main.GetContentScale()
	width, height := w.main.GetSize()
	if pixels := w.Size().X; pixels > 0 && width > 0 {
		scale *= float32(width) / float32(pixels)
	}
	// X11 often reports no scale on a dense screen; a very large window tells.
	quarters := min(4*width/1600, 4*height/900)
	return max(1, scale, float32(quarters)/4)
}

// FullScreen reports whether the window fills a monitor.
func (w *Window) FullScreen() bool { return w.main.GetMonitor() != nil }

// ToggleFullScreen fills the monitor that the window is on, or leaves it.
func (w *Window) ToggleFullScreen() {
	if r := w.windowed; w.FullScreen() {
		w.main.SetMonitor(nil, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), glfw.DontCare)
		return
	}
	w.windowed = image.Rectangle{Max: image.Pt(w.main.GetSize())}.Add(image.Pt(w.main.GetPos()))
	if monitor := monitorAt(w.windowed.Min.Add(w.windowed.Size().Div(2))); monitor != nil {
		mode := monitor.GetVideoMode()
		w.main.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

func monitorAt(p image.Point) *glfw.Monitor {
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); p.Sub(image.Pt(monitor.GetPos())).In(image.Rect(0, 0, mode.Width, mode.Height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}
