// Package offscreen makes an OpenGL context that draws to no screen, on systems
// that have no EGL: with CGL on macOS, and with WGL on Windows. Unlike GLFW these
// work on any thread, so a sweep or Python may open the GPU, or open it again
// after a reset, from wherever it runs.
package offscreen

import "errors"

var errRefused = errors.New("the system gives no OpenGL 4.1: update the graphics driver, or use --engine cpu")

// Bind makes a context current on the calling thread, to which its goroutine must
// be locked. The same thread calls release.
func Bind() (release func(), err error) { return bind() }
