//go:build cgo && !nogui

package platform

import (
	"image"
	"strings"
	"testing"
)

func TestWithNoDesktopThereIsAnErrorAndNoPanic(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if err := startGLFW(false); err == nil || !strings.Contains(err.Error(), "DISPLAY is not set") {
		t.Errorf("the start gave %v", err)
	}
	if window, err := createWindow(image.Pt(1, 1), false, nil); window != nil || err == nil {
		t.Errorf("a window gave %v, %v", window, err)
	}
}
