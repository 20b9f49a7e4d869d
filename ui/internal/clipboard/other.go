//go:build cgo && !nogui && !linux

package clipboard

// Start leaves ImGui with GLFW's clipboard: here the system holds the text.
func Start() {}
