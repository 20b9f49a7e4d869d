//go:build cgo && !nogui

// Package platform opens the window, with OpenGL and ImGui in it, and runs its
// frames. All but Wake and SharedContext's functions belong to the main thread.
package platform

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/internal/opengl"
)

// GLFW works only on the thread that the program started on.
func init() { runtime.LockOSThread() }

// Window is the one window of the program.
type Window struct {
	main, shared *glfw.Window
	windowed     image.Rectangle // where to return to from full screen
	title        string
	schedule     schedule
	presses      []time.Time // of the left button, that ImGui has not yet shown
	pressed      time.Time
	dropped      []string

	mu     sync.Mutex
	closed bool
}

const headless = "'lifeplus run' needs no window"

// Open opens the window.
func Open() (w *Window, err error) {
	if err := initGLFW(); err != nil {
		return nil, err
	}
	w = &Window{}
	if err := w.create(); err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("the window needs OpenGL 4.1: update the graphics driver, or install Mesa (libgl1-mesa-dri) to draw in software; %s (%w)", headless, err)
	}
	ignoreGLFWErrors()
	w.main.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if button == glfw.MouseButtonLeft && action == glfw.Press {
			w.presses = append(w.presses, time.Now())
		}
	})
	w.main.SetKeyCallback(separateModifiers)
	w.main.SetDropCallback(func(_ *glfw.Window, paths []string) { w.dropped = paths })
	w.schedule.period = framePeriod()
	if err := startImGui(w.main); err != nil {
		glfw.Terminate()
		return nil, err
	}
	return w, nil
}

func initGLFW() (err error) {
	// With no display Init only logs, and the next call panics.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("cannot open the display %q: start from a desktop with X11 or XWayland, or connect with ssh -X; %s", os.Getenv("DISPLAY"), headless)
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
	if opengl.IsSoftware(gl.GoStr(gl.GetString(gl.RENDERER))) {
		return time.Second / 30
	}
	return time.Second / 150
}

// Close closes the window. The shared context must have been released.
func (w *Window) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	stopImGui()
	glfw.Terminate()
}

// Wake asks for a frame. Any goroutine may call it.
func (w *Window) Wake() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		glfw.PostEmptyEvent()
	}
}

// SharedContext returns the functions with which another thread binds and
// releases a context that shares the window's textures.
func (w *Window) SharedContext() (makeCurrent, release func()) {
	return w.shared.MakeContextCurrent, glfw.DetachCurrentContext
}

// Closing reports whether the user has asked to close the window.
func (w *Window) Closing() bool { return w.main.ShouldClose() }

// SetClosing asks to close the window, or takes the request back.
func (w *Window) SetClosing(closing bool) { w.main.SetShouldClose(closing) }

// SetTitle names the window.
func (w *Window) SetTitle(title string) {
	if title != w.title {
		w.title = title
		w.main.SetTitle(title)
	}
}

// Dropped returns the files dropped on the window since the last call.
func (w *Window) Dropped() []string {
	paths := w.dropped
	w.dropped = nil
	return paths
}
