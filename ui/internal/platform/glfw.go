//go:build cgo && !nogui

package platform

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// GLFW works only on the thread that the program started on.
func init() { runtime.LockOSThread() }

// startGLFW may be called again.
func startGLFW(visible bool) error {
	err := guarded(func() error {
		// On macOS GLFW would otherwise leave the working directory, if the program is
		// in a bundle, and put an icon in the Dock even for a window that never shows.
		glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
		glfw.InitHint(glfw.CocoaMenubar, glfwBool(visible))
		if err := glfw.Init(); err != nil {
			return err
		}
		glfw.GetPrimaryMonitor() // with no desktop Init only logs, and the next call panics
		return nil
	})
	switch {
	case err == nil:
		return nil
	case runtime.GOOS != "linux":
		return fmt.Errorf("cannot reach the desktop: %w", err)
	}
	cause := "DISPLAY is not set"
	if name := os.Getenv("DISPLAY"); name != "" {
		cause = name + " does not answer"
	}
	return fmt.Errorf("cannot open the display (%s): start from a desktop with X11 or XWayland, or connect with ssh -X", cause)
}

func glfwBool(on bool) int {
	if on {
		return glfw.True
	}
	return glfw.False
}

// createWindow makes one with the best context that the driver has. Some drivers
// give just the version asked for, so it asks for 4.3, which has compute shaders,
// before 4.1; and for each, to be told of resets before it does without.
// The context shares the objects of share, unless that is nil.
func createWindow(size image.Point, visible bool, share *glfw.Window) (window *glfw.Window, err error) {
	for _, minor := range []int{3, 1} {
		for _, robustness := range []int{glfw.LoseContextOnReset, glfw.NoRobustness} {
			err = guarded(func() (err error) {
				setHints(visible, minor, robustness)
				window, err = glfw.CreateWindow(size.X, size.Y, "Life+", nil, share)
				return err
			})
			if window != nil {
				return window, nil
			}
		}
	}
	return nil, cmp.Or(err, errors.New("the system refused a window"))
}

func setHints(visible bool, minor, robustness int) {
	glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfwBool(visible))
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, minor)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ContextRobustness, robustness)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "lifeplus")
	glfw.WindowHintString(glfw.X11InstanceName, "lifeplus")
}

// guarded turns into an error what the binding would panic on, and keeps it from logging.
func guarded(call func() error) (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return call()
}
