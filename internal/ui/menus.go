//go:build cgo && !nogui

package ui

import (
	"fmt"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/save"
	"github.com/lifeplus/lifeplus/internal/ui/internal/camera"
	"github.com/lifeplus/lifeplus/internal/ui/widget"
)

const (
	ctrl  = imgui.ModCtrl
	shift = imgui.ModShift
)

func (a *app) makeMenus() []menu {
	return []menu{
		{name: "File", commands: a.fileMenu()},
		{name: "Control", commands: a.controlMenu()},
		{name: "Edit", commands: a.editMenu()},
		{name: "Tools", commands: a.toolMenu()},
		{name: "View", commands: a.viewMenu()},
		{name: "Effects", commands: a.effectMenu()},
		{name: "Window", commands: a.windowMenu()},
		{name: "Help", commands: []command{
			{name: "Keys and mouse", keys: keys(imgui.KeyF1, imgui.KeyH, shift|imgui.KeySlash), run: func() { a.helpOpen = true }},
		}},
	}
}

func (a *app) fileMenu() []command {
	x, recording := a.x, func() bool { return a.x.Recording != nil }
	return []command{
		{name: "New world…", keys: keys(ctrl | imgui.KeyN), run: a.askNewWorld},
		{name: "Open…", keys: keys(ctrl | imgui.KeyO), run: func() { a.browser.Open("Open a pattern or world", x.Open) }},
		{name: "Open under this rule and edge…", run: func() { a.browser.Open("Open only the cells", x.OpenCells) }},
		{name: "Open the clipboard", keys: keys(ctrl | shift | imgui.KeyO), run: func() { x.OpenText(imgui.ClipboardText()) }},
		{items: a.recentItems},
		{name: "Save…", keys: keys(ctrl | imgui.KeyS), run: a.askSaveWorld, divided: true},
		{name: "Screenshot…", keys: keys(imgui.KeyF12), run: func() { a.askSave("Save a screenshot", fileTypes(save.KindPicture), x.Screenshot) }},
		{name: "Record a film…", run: a.askRecord, enabled: func() bool { return !recording() }},
		{name: "Stop recording", run: x.StopRecording, enabled: recording},
		{name: "Copy as command", keys: keys(ctrl | shift | imgui.KeyC), run: func() { a.copyCommand(true) }, divided: true},
		{name: "Copy a command that opens its start", run: func() { a.copyCommand(false) }},
		{name: "Quit", keys: keys(ctrl | imgui.KeyQ), run: func() { a.window.SetClosing(true) }, divided: true, everywhere: true},
	}
}

func (a *app) controlMenu() []command {
	x := a.x
	return []command{
		{name: "Run or pause", keys: keys(imgui.KeySpace, imgui.KeyEnter, imgui.KeyKeypadEnter), run: x.ToggleRun},
		{name: "Step", keys: keys(imgui.KeyTab), run: x.Step, repeats: true},
		{name: "Step back", keys: keys(shift | imgui.KeyTab), run: x.StepBack, repeats: true},
		{name: "Back to the start", keys: keys(ctrl | imgui.KeyR), run: func() { x.Seek(0) }, enabled: x.CanGoBack},
		{name: "Another future", run: x.AnotherFuture},
		{name: "Faster", keys: keys(imgui.KeyEqual, shift|imgui.KeyEqual, imgui.KeyKeypadAdd), run: func() { x.SetSpeed(x.Speed().Faster()) }, repeats: true, divided: true},
		{name: "Slower", keys: keys(imgui.KeyMinus, shift|imgui.KeyMinus, imgui.KeyKeypadSubtract), run: func() { x.SetSpeed(x.Speed().Slower()) }, repeats: true},
		{name: "Clear the world", run: x.Clear, divided: true},
		{name: "Fill from a new seed", run: x.Refill},
	}
}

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

func (a *app) windowMenu() []command {
	return []command{
		{items: a.screenItems, everywhere: true},
		toggle("Pattern library", &a.patterns.open, imgui.KeyP).afterLine(),
		toggle("Plots", &a.plots.open, imgui.KeyG),
		toggle("Neighborhood", &a.weightsOpen, imgui.KeyW),
		toggle("About this pattern", &a.about.open, imgui.KeyI, ctrl|imgui.KeyI),
		toggle("GPU vs CPU", &a.engines.open),
	}
}
