//go:build cgo && !nogui

package platform

import (
	"fmt"
	"image"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/internal/engine/opengl"
)

const headless = "'lifeplus run' needs no window"

// Open opens the window, as near to an extent as the desktop allows.
func Open(extent Extent) (*Window, error) {
	w := &Window{extent: extent}
	if err := w.create(true); err != nil {
		return nil, err
	}
	ignoreGLFWErrors()
	startImGui()
	if err := w.setUp(); err != nil {
		return nil, err
	}
	return w, nil
}

// Renew replaces a window whose context is lost by a new one in its place. The
// shared contexts must have been released. After an error the window is closed.
func (w *Window) Renew() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	width, height := w.main.GetSize()
	x, y := w.main.GetPos()
	detachImGui()
	for _, old := range append(w.shared[:], w.main) {
		old.Destroy()
	}
	w.title, w.schedule, w.minimized, w.closed = "", schedule{}, false, true
	if err := w.create(true); err != nil {
		return err
	}
	w.main.SetSize(width, height)
	w.main.SetPos(x, y)
	if err := w.setUp(); err != nil {
		return err
	}
	w.closed = false
	return nil
}

func (w *Window) setUp() error {
	w.main.SetIcon([]image.Image{icon()})
	w.listen()
	w.followExtent()
	w.schedule.period = framePeriod()
	err := attachImGui(w.main)
	if err != nil {
		glfw.Terminate()
	}
	return err
}

// Check opens a hidden window for a moment, and returns its renderer and version.
func Check() (string, error) {
	if err := new(Window).create(false); err != nil {
		return "", err
	}
	defer glfw.Terminate()
	return renderer() + ", OpenGL " + gl.GoStr(gl.GetString(gl.VERSION)), nil
}

func renderer() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }

func (w *Window) create(visible bool) error {
	if err := startGLFW(visible); err != nil {
		return fmt.Errorf("%w; %s", err, headless)
	}
	if err := w.createContexts(visible); err != nil {
		glfw.Terminate()
		return fmt.Errorf("the window needs OpenGL 4.1: update the graphics driver, or install Mesa (libgl1-mesa-dri) to draw in software; %s (%w)", headless, err)
	}
	return nil
}

func (w *Window) createContexts(visible bool) (err error) {
	if w.main, err = createWindow(firstSize(w.extent.Size), visible, nil); err != nil {
		return err
	}
	for i := range w.shared {
		if w.shared[i], err = createWindow(image.Pt(1, 1), false, w.main); err != nil {
			return err
		}
	}
	w.main.SetSizeLimits(leastWidth, leastHeight, glfw.DontCare, glfw.DontCare)
	w.main.MakeContextCurrent()
	glfw.SwapInterval(1)
	if err := gl.Init(); err != nil {
		return err
	}
	w.extensions = opengl.Extensions()
	return nil
}

// framePeriod returns the least time between frames. Drawing in software takes
// the cores that the world needs, so it is done less often.
func framePeriod() time.Duration {
	if opengl.IsSoftware(renderer()) {
		return time.Second / 30
	}
	return time.Second / 150
}
