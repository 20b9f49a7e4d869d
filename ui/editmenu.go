//go:build cgo && !nogui

package ui

import (
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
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
		{name: "Shrink the selection", keys: keys(imgui.KeyS), run: x.ShrinkSelection, enabled: selected},
		{name: "Clear outside it", keys: keys(shift|imgui.KeyDelete, shift|imgui.KeyBackspace), run: x.ClearOutside, enabled: selected},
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

func (a *app) budgetItems() {
	widget.Menu("History memory", func() {
		room := (memory.Available() + a.x.Status.HistoryBytes) >> 20
		for _, mib := range []uint64{128, 512, 2048, 8192, 32768} {
			if widget.MenuItem(words.Count(mib)+" MiB", "", mib == a.x.Settings.HistoryMiB, mib <= room) {
				a.x.SetHistoryMiB(mib)
			}
			if mib > room {
				widget.Tooltip("Only " + words.Count(room) + " MiB of memory are available.")
			}
		}
	})
}
