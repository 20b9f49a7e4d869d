//go:build cgo && !nogui

package ui

import (
	"image"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/ui/internal/edit"
)

func (a *app) editMenu() []command {
	x, selected := a.x, a.x.HasSelection
	turn := func(name string, key imgui.Key, t edit.Turn) command {
		return command{name: name, keys: keys(key), run: func() { x.Turn(t) }, enabled: x.CanTurn}
	}
	// While commands wait, the status may not yet know of something to undo.
	return []command{
		{name: "Undo", keys: keys(ctrl|imgui.KeyZ, imgui.KeyZ), run: x.Undo, repeats: true,
			enabled: func() bool { return x.Status.Undo != "" || x.Status.Busy }, detail: func() string { return x.Status.Undo }},
		{name: "Redo", keys: keys(ctrl|shift|imgui.KeyZ, ctrl|imgui.KeyY, shift|imgui.KeyZ), run: x.Redo, repeats: true,
			enabled: func() bool { return x.Status.Redo != "" || x.Status.Busy }, detail: func() string { return x.Status.Redo }},
		{name: "Cut", keys: keys(ctrl | imgui.KeyX), run: func() { x.Copy(true, imgui.SetClipboardText) }, enabled: selected, divided: true},
		{name: "Copy", keys: keys(ctrl | imgui.KeyC), run: func() { x.Copy(false, imgui.SetClipboardText) }, enabled: selected},
		{name: "Paste", keys: keys(ctrl|imgui.KeyV, imgui.KeyV), run: func() { x.Paste(imgui.ClipboardText()) }},
		{name: "Select all", keys: keys(ctrl|imgui.KeyA, imgui.KeyA), run: x.SelectAll, divided: true},
		{name: "Select nothing", keys: keys(ctrl|imgui.KeyK, imgui.KeyK), run: func() { x.Selection = image.Rectangle{} }, enabled: selected},
		{name: "Clear the selection", keys: keys(imgui.KeyDelete, imgui.KeyBackspace), run: x.ClearSelection, enabled: selected},
		{name: "Fill it", run: x.FillSelection, enabled: selected},
		{name: "Fill it at random", keys: keys(ctrl | imgui.Key5), run: x.RandomizeSelection, enabled: selected},
		{name: "Invert it", keys: keys(shift | imgui.KeyI), run: x.InvertSelection, enabled: selected},
		turn("Flip left to right", imgui.KeyX, edit.LeftRight).afterLine(),
		turn("Flip top to bottom", imgui.KeyY, edit.TopBottom),
		turn("Rotate clockwise", shift|imgui.KeyPeriod, edit.Clockwise),
		turn("Rotate anticlockwise", shift|imgui.KeyComma, edit.Anticlockwise),
		{name: "Resize the world…", run: a.askResize, divided: true},
		{items: a.budgetItems},
	}
}

func (a *app) toolMenu() (commands []command) {
	x := a.x
	for _, t := range tools {
		commands = append(commands, command{name: string(t.tool), keys: keys(t.key), run: func() { x.SetTool(t.tool) }, checked: func() bool { return x.Tool == t.tool }})
	}
	return append(commands,
		command{name: "The next tool", keys: keys(imgui.KeyC), run: a.nextTool, divided: true},
		command{name: "The other color", keys: keys(shift | imgui.KeyC), run: func() { x.Ink = edit.O - x.Ink }, enabled: func() bool { return x.Status.Shape.TwoColors }},
		command{name: "Drop paste, selection or tool", keys: keys(imgui.KeyEscape), run: a.escape},
	)
}

func (a *app) nextTool() {
	now := slices.IndexFunc(tools, func(t toolButton) bool { return t.tool == a.x.Tool })
	a.x.SetTool(tools[(now+1)%len(tools)].tool)
}

// escape also leads out of a window with nothing on it to click.
func (a *app) escape() {
	if a.overlayOff {
		a.overlayOff = false
		return
	}
	a.x.Escape()
}
