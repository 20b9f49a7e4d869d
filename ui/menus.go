//go:build cgo && !nogui

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/ui/internal/effects"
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

func (a *app) windowMenu() []command {
	return []command{
		{items: a.screenItems, everywhere: true},
		toggle("Pattern library", &a.patterns.open, imgui.KeyP).afterLine(),
		toggle("Plots", &a.plots.open, imgui.KeyG),
		toggle("Neighborhood", &a.weightsOpen, imgui.KeyW),
		toggle("About this pattern", &a.about.open, imgui.KeyI, ctrl|imgui.KeyI),
		toggle("GPU vs CPU", &a.race.open),
	}
}

func (a *app) effectMenu() (commands []command) {
	for _, effect := range effects.All() {
		commands = append(commands, command{name: effect.Name, run: func() { a.x.Show(effect) }})
	}
	return commands
}
