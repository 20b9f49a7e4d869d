// Package desktop makes OpenGL contexts with GLFW, for the window and for the
// engine where there is no EGL. All of it belongs to the main thread.
package desktop
