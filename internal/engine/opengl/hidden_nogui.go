//go:build cgo && !linux && nogui

package opengl

import "errors"

// openers fails: without EGL a context needs a hidden window.
func openers() ([]opener, error) {
	return nil, errors.New("on this system the GPU needs GLFW: build without -tags nogui")
}
