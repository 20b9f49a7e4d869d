//go:build cgo && !linux && !nogui

package opengl

import (
	"fmt"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// GLFW must be called from the main thread.
func init() { runtime.LockOSThread() }

// Open returns a device whose context belongs to a hidden window. Call it, and
// Close, from the main goroutine.
func Open() (*Device, error) {
	if err := glfw.Init(); err != nil {
		return nil, fmt.Errorf("cannot reach the desktop for an OpenGL context: %w", err)
	}
	glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	for _, minor := range []int{3, 1} {
		glfw.WindowHint(glfw.ContextVersionMinor, minor)
		window, err := glfw.CreateWindow(1, 1, "Life+", nil, nil)
		if err != nil || window == nil {
			continue
		}
		d, err := Adopt(window.MakeContextCurrent, glfw.DetachCurrentContext)
		if err != nil {
			window.Destroy()
			return nil, err
		}
		d.afterClose = window.Destroy
		return d, nil
	}
	return nil, errTooOld
}
