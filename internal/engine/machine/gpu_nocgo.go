//go:build !cgo

package machine

import "github.com/lifeplus/lifeplus/internal/engine/opengl"

func openDevice(_ *opengl.Context, choice string) (device, error) {
	if choice != "" {
		return nil, &opengl.NoSuchDevice{Choice: choice, Cause: errNoOpenGL}
	}
	return nil, errNoOpenGL
}

// Devices fails: this build has none.
func Devices() ([]opengl.Identity, error) { return nil, errNoOpenGL }
