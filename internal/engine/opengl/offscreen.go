//go:build cgo && !linux

package opengl

import "github.com/lifeplus/lifeplus/internal/engine/opengl/offscreen"

// openers returns the one device that the system gives.
func openers() ([]opener, error) { return []opener{openOffscreen}, nil }

func openOffscreen() (*Device, error) {
	var release func()
	bind := func() (err error) {
		release, err = offscreen.Bind()
		return err
	}
	return start(bind, func() { release() }, nil)
}
