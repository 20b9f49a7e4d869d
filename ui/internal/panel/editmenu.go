//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func editMenu(x *explorer.Explorer, worlds *worldDialog) []menu.Command {
	s, status := x.Selection, &x.World.Status
	travel := func(name string, run func(), action func() string, keys ...imgui.Key) menu.Command {
		// While commands wait, the status may not yet know of something to undo.
		c := menu.Do(name, run, keys...).Repeating().If(func() bool { return action() != "" || status.Busy })
		c.Detail = action
		return c
	}
	redoLabel := func() string { return status.Redo }
	turn := func(name string, t edit.Turn, key imgui.Key) menu.Command {
		return menu.Do(name, func() { x.Tools.Turn(t) }, key).If(x.Tools.CanTurn)
	}
	return []menu.Command{
		travel("Undo", x.Timeline.Undo, x.Timeline.UndoLabel, ctrl|imgui.KeyZ, imgui.KeyZ),
		travel("Redo", x.Timeline.Redo, redoLabel, ctrl|shift|imgui.KeyZ, ctrl|imgui.KeyY, shift|imgui.KeyZ),
		menu.Line,
		menu.Do("Cut", func() { s.Copy(true, imgui.SetClipboardText) }, ctrl|imgui.KeyX).If(s.Any),
		menu.Do("Copy", func() { s.Copy(false, imgui.SetClipboardText) }, ctrl|imgui.KeyC).If(s.Any),
		menu.Do("Paste", func() { clipboard.Paste(x.Paster.Paste) }, ctrl|imgui.KeyV, imgui.KeyV),
		menu.Line,
		menu.Do("Select all", s.All, ctrl|imgui.KeyA, imgui.KeyA),
		menu.Do("Select nothing", s.Drop, ctrl|imgui.KeyK, imgui.KeyK).If(s.Any),
		menu.Do("Shrink the selection", s.Shrink, imgui.KeyS).If(s.Any),
		menu.Do("Clear outside it", s.ClearOutside, shift|imgui.KeyDelete, shift|imgui.KeyBackspace).If(s.Any),
		menu.Do("Clear the selection", s.Clear, imgui.KeyDelete, imgui.KeyBackspace).If(s.Any),
		menu.Do("Fill it", func() { s.Fill(x.Tools.Ink) }).If(s.Any),
		menu.Do("Fill it at random", s.Randomize, ctrl|imgui.Key5).If(s.Any),
		menu.Do("Invert it", func() { s.Invert(x.Tools.Ink) }, shift|imgui.KeyI).If(s.Any),
		menu.Line,
		turn("Flip left to right", edit.LeftRight, imgui.KeyX),
		turn("Flip top to bottom", edit.TopBottom, imgui.KeyY),
		turn("Rotate clockwise", edit.Clockwise, menu.Char('>')),
		turn("Rotate anticlockwise", edit.Anticlockwise, menu.Char('<')),
		menu.Line,
		menu.Do("Resize the world…", worlds.askResize),
		{Items: func() { drawHistoryMemory(x.Timeline, x.Settings.HistoryMiB, status.HistoryBytes) }},
	}
}

func drawHistoryMemory(timeline *explorer.Timeline, chosenMiB, usedBytes uint64) {
	widget.Menu("History memory", func() {
		room := (memory.Available() + usedBytes) >> 20
		for _, mib := range []uint64{128, 512, 2048, 8192, 32768} {
			if widget.MenuItem(words.Count(mib)+" MiB", "", mib == chosenMiB, mib <= room) {
				timeline.SetMemory(mib)
			}
			if mib > room {
				widget.Tooltip("Only " + words.Count(room) + " MiB of memory are available.")
			}
		}
	})
}
