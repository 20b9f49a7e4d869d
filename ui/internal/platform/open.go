//go:build cgo && !nogui

package platform

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/internal/engine/opengl"
)

const headless = "'lifeplus run' needs no window"

// Open opens the window.
func Open() (w *Window, err error) {
	if w, err = openBare(glfw.True); err != nil {
		return nil, err
	}
	ignoreGLFWErrors()
	w.main.SetIcon([]image.Image{icon()})
	w.listen()
	w.schedule.period = framePeriod()
	if err := startImGui(w.main); err != nil {
		glfw.Terminate()
		return nil, err
	}
	return w, nil
}

// Check opens a hidden window for a moment, and returns its renderer's name.
func Check() (string, error) {
	if _, err := openBare(glfw.False); err != nil {
		return "", err
	}
	defer glfw.Terminate()
	return renderer(), nil
}

func openBare(visible int) (*Window, error) {
	if err := initGLFW(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.Visible, visible)
	w := &Window{}
	if err := w.create(); err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("the window needs OpenGL 4.1: update the graphics driver, or install Mesa (libgl1-mesa-dri) to draw in software; %s (%w)", headless, err)
	}
	return w, nil
}

func renderer() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }

func initGLFW() (err error) {
	// With no display Init only logs, and the next call panics.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			cause := "DISPLAY is not set"
			if name := os.Getenv("DISPLAY"); name != "" {
				cause = name + " does not answer"
			}
			err = fmt.Errorf("cannot open the display (%s): start from a desktop with X11 or XWayland, or connect with ssh -X; %s", cause, headless)
		}
	}()
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.GetPrimaryMonitor()
	return nil
}

func (w *Window) create() (err error) {
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "lifeplus")
	glfw.WindowHintString(glfw.X11InstanceName, "lifeplus")
	size := firstSize()
	if w.main, err = createWindow(size, nil); err != nil {
		return err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	if w.shared, err = createWindow(image.Pt(1, 1), w.main); err != nil {
		return err
	}
	w.main.SetSizeLimits(640, 400, glfw.DontCare, glfw.DontCare)
	w.main.MakeContextCurrent()
	glfw.SwapInterval(1)
	return gl.Init()
}

func createWindow(size image.Point, share *glfw.Window) (window *glfw.Window, err error) {
	// The binding panics on the errors that it does not expect.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if window, err = glfw.CreateWindow(size.X, size.Y, "Life+", nil, share); window == nil && err == nil {
		err = errors.New("the system refused a window")
	}
	return window, err
}

// framePeriod returns the least time between frames. Drawing in software takes
// the cores that the world needs, so it is done less often.
func framePeriod() time.Duration {
	if opengl.IsSoftware(renderer()) {
		return time.Second / 30
	}
	return time.Second / 150
}
