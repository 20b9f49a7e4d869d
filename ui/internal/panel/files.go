//go:build cgo && !nogui

package panel

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/format/page"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// files asks for the names of files, to open and to write.
type files struct {
	loader   *explorer.Loader
	exporter *explorer.Exporter
	status   *session.Status
	settings *settings.Settings
	notices  *explorer.Notices
	kept     keptMenu
	browser  widget.FileBrowser
}

func fileTypes(kind save.Kind) (types []widget.FileType) {
	for _, format := range save.Formats() {
		if format.Kind == kind {
			types = append(types, widget.FileType{Ending: format.Ending, About: format.About})
		}
	}
	return types
}

// askSave offers a name that tells one generation's file from another's.
func (f *files) askSave(title string, types []widget.FileType, picked func(path string)) {
	f.browser.Save(title, fmt.Sprintf("life-%d%s", f.status.Generation, types[0].Ending), types, picked)
}

func (f *files) askSaveWorld() {
	f.askSave("Save the world", fileTypes(save.KindWorld), f.exporter.Save)
}

func (f *files) askShare() {
	types := []widget.FileType{{Ending: page.Ending, About: "a web page in which this world runs on"}}
	f.askSave("Share the world as a web page", types, f.exporter.Save)
}

func (f *files) askScreenshot() {
	f.askSave("Save a screenshot", fileTypes(save.KindPicture), f.exporter.Screenshot)
}

func (f *files) drawRecent() {
	imgui.BeginDisabledV(len(f.settings.Recent) == 0)
	defer imgui.EndDisabled()
	widget.Menu("Open recent", func() {
		for _, path := range f.settings.Recent {
			if widget.MenuItem(path, "", false, true) {
				f.loader.Open(path)
			}
		}
	})
}

func (f *files) openDropped(paths []string) {
	if len(paths) > 1 {
		f.notices.Say("There is one world, so only the first file is opened.")
	}
	if len(paths) > 0 {
		f.loader.Open(paths[0])
	}
}

func (f *files) copyCommand(toNow bool) {
	line, err := f.exporter.Command(toNow)
	if err != nil {
		f.notices.Offer(err.Error(), explorer.Offer{Label: "Save it, and copy the file's command…", Accept: func() {
			exact := fileTypes(save.KindWorld)[:1]
			f.askSave("Save the world", exact, func(path string) { f.exporter.SaveForCommand(path, toNow, f.copyLine) })
		}})
		return
	}
	f.copyLine(line)
}

func (f *files) copyLine(line string) {
	imgui.SetClipboardText(line)
	f.notices.Say("Copied: " + line)
}
