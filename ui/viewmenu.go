//go:build cgo && !nogui

package ui

import (
	"fmt"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func (a *app) viewMenu() []command {
	x := a.x
	return []command{
		{name: "Fit the world", keys: keys(imgui.KeyF, ctrl|imgui.KeyF), run: x.Fit},
		{name: "Fit the selection", keys: keys(shift|imgui.KeyF, ctrl|shift|imgui.KeyF), run: func() { x.Camera.Fit(x.Selection) }, enabled: x.HasSelection},
		{name: "Go to the middle", keys: keys(imgui.KeyM, ctrl|imgui.KeyM), run: func() { x.Camera.Center(x.Camera.World()) }},
		{name: "Zoom in", keys: keys(imgui.KeyRightBracket, ctrl|imgui.KeyRightBracket), run: func() { x.Camera.ZoomMiddle(1) }, repeats: true},
		{name: "Zoom out", keys: keys(imgui.KeyLeftBracket, ctrl|imgui.KeyLeftBracket), run: func() { x.Camera.ZoomMiddle(-1) }, repeats: true},
		{name: "Zoom 1, 2, 4, 8, 16, 32", keys: keys(imgui.Key1, imgui.Key2, imgui.Key4, imgui.Key8, imgui.Key6, imgui.Key3),
			each: func(key int) { x.Camera.Zoom = camera.Zoom{Pixels: 1 << key, Cells: 1} }},
		{name: "Pan", keys: keys(imgui.KeyLeftArrow, imgui.KeyRightArrow, imgui.KeyUpArrow, imgui.KeyDownArrow), repeats: true,
			each: func(key int) {
				x.Camera.Pan([]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[key].Mul(int(60 * x.Scale)))
			}},
		{items: a.viewItems, divided: true},
		toggle("Grid lines", &x.Settings.Grid, imgui.KeyL, ctrl|imgui.KeyL),
		toggle("Minimap", &x.Settings.Minimap, imgui.KeyN),
		{name: "Hide the overlay", keys: keys(imgui.KeyO), run: a.toggleOverlay},
		{name: "Full screen", keys: keys(imgui.KeyF11), run: a.window.ToggleFullScreen, checked: a.window.FullScreen, everywhere: true},
		{items: a.scaleItems, everywhere: true},
	}
}

func (a *app) toggleOverlay() {
	if a.overlayOff = !a.overlayOff; a.overlayOff {
		a.x.Notices.Say("O brings the overlay back.")
	}
}

func (a *app) viewItems() {
	for _, v := range a.x.Views() {
		if widget.MenuItem(v.Name, "", v.Name == a.x.View().Name, true) {
			a.x.SetView(v)
		}
		widget.Tooltip(v.About)
	}
	imgui.Separator()
}

func (a *app) scaleItems() {
	widget.Menu("Text size", func() {
		for _, scale := range []float32{0, 1, 1.25, 1.5, 2, 3} {
			label := fmt.Sprintf("%g%%", 100*scale)
			if scale == 0 {
				label = "Automatic"
			}
			if widget.MenuItem(label, "", scale == a.x.Settings.Scale, true) {
				a.x.Settings.Scale = scale
			}
		}
	})
}
