//go:build cgo && !nogui

package ui

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func fileTypes(kind save.Kind) (types []widget.FileType) {
	for _, format := range save.Formats() {
		if format.Kind == kind {
			types = append(types, widget.FileType{Ending: format.Ending, About: format.About})
		}
	}
	return types
}

// askSave offers a name that tells one generation's file from another's.
func (a *app) askSave(title string, types []widget.FileType, picked func(path string)) {
	a.browser.Save(title, fmt.Sprintf("life-%d%s", a.x.Status.Generation, types[0].Ending), types, picked)
}

func (a *app) askSaveWorld() { a.askSave("Save the world", fileTypes(save.KindWorld), a.x.Save) }

func (a *app) recentItems() {
	imgui.BeginDisabledV(len(a.x.Settings.Recent) == 0)
	defer imgui.EndDisabled()
	widget.Menu("Open recent", func() {
		for _, path := range a.x.Settings.Recent {
			if widget.MenuItem(path, "", false, true) {
				a.x.Open(path)
			}
		}
	})
}

// takeDrop opens a file that was dropped on the window.
func (a *app) takeDrop() {
	paths := a.window.Dropped()
	if len(paths) > 1 {
		a.x.Notices.Say("There is one world, so only the first file is opened.")
	}
	if len(paths) > 0 {
		a.x.Open(paths[0])
	}
}

func (a *app) copyCommand(toNow bool) {
	line, err := a.x.Command(toNow)
	if a.x.Notices.Warn(err); err == nil {
		imgui.SetClipboardText(line)
		a.x.Notices.Say("Copied: " + line)
	}
}
