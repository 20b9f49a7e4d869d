//go:build cgo && !nogui

package desktop

import (
	"strings"
	"testing"
)

func TestWithNoDesktopThereIsAnErrorAndNoPanic(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if err := Init(); err == nil || !strings.Contains(err.Error(), "DISPLAY is not set") {
		t.Errorf("Init gave %v", err)
	}
	if window, err := Create(Hidden(nil)); window != nil || err == nil {
		t.Errorf("Create gave %v, %v", window, err)
	}
}
