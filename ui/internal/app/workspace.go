//go:build cgo && !nogui

package app

import (
	"fmt"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// OpenWindow opens the window as it was left.
func OpenWindow(saved settings.Workspace) (*platform.Window, error) {
	window, err := platform.Open(platform.Extent{Size: image.Pt(saved.Width, saved.Height), Maximized: saved.Maximized})
	if err == nil {
		widget.LoadDocks(saved.Docks)
	}
	return window, err
}

// keepWorkspace saves the layout, and tells only of the first failure.
func (a *app) keepWorkspace() {
	imgui.CurrentIO().SetWantSaveIniSettings(false)
	extent := a.window.Extent()
	err := a.x.Settings.SaveWorkspace(settings.Workspace{
		Width: extent.Size.X, Height: extent.Size.Y, Maximized: extent.Maximized, Docks: widget.Docks(),
	})
	if err != nil && !a.workspaceFailed {
		a.x.Notices.Warn(fmt.Errorf("the layout is not being kept for next time: %w", err))
	}
	a.workspaceFailed = err != nil
}
