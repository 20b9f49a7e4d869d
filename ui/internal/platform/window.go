//go:build cgo && !nogui

// Package platform opens the window, with OpenGL and ImGui in it, and runs its
// frames. All but Wake and the shared contexts' functions belong to the main thread.
package platform

import (
	"image"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
)

// Window is the one window of the program.
type Window struct {
	main       *glfw.Window
	shared     [2]*glfw.Window
	extensions map[string]bool
	windowed   image.Rectangle // where to return to from full screen
	extent     Extent
	minimized  bool
	title      string
	schedule   schedule
	presses    []press // that ImGui has not yet shown
	pressed    press
	focus      focus
	dropped    []string

	mu     sync.Mutex
	closed bool
}

// Close closes the window. The shared contexts must have been released.
func (w *Window) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return
	}
	w.closed = true
	detachImGui()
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

// Shared returns contexts for other threads, which share the window's textures.
func (w *Window) Shared() machine.Window {
	context := func(window *glfw.Window) opengl.Context {
		return opengl.Context{MakeCurrent: window.MakeContextCurrent, Release: glfw.DetachCurrentContext}
	}
	return machine.Window{Worlds: context(w.shared[0]), Trials: context(w.shared[1])}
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
