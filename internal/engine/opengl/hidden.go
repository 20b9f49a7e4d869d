//go:build cgo && !linux && !nogui

package opengl

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/lifeplus/lifeplus/internal/engine/opengl/desktop"
)

// openers returns the one device that the system gives a hidden window.
func openers() ([]opener, error) { return []opener{openHidden}, nil }

func openHidden() (*Device, error) {
	if err := desktop.Init(); err != nil {
		return nil, err
	}
	window, err := desktop.Create(desktop.Hidden(nil))
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", errTooOld, err)
	}
	d, err := adopt(Context{window.MakeContextCurrent, glfw.DetachCurrentContext})
	if err != nil {
		window.Destroy()
		return nil, err
	}
	d.afterClose = window.Destroy
	return d, nil
}
