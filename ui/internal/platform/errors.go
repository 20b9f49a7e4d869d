//go:build cgo && !nogui

package platform

// extern void *glfwSetErrorCallback(void *);
import "C"

// ignoreGLFWErrors stops the binding from hearing of GLFW's errors. It keeps each
// for its next call, on whatever thread, and panics there. Once the window is
// open they are harmless: ImGui causes one just by reading an empty clipboard.
func ignoreGLFWErrors() { C.glfwSetErrorCallback(nil) }
