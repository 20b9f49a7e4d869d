//go:build cgo && !nogui

package widget

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/browse"
)

// FileType is a kind of file that can be saved.
type FileType struct {
	Ending string // with its dot, in lower case
	About  string
}

// FileBrowser is a dialog that picks a file. It starts in the working folder,
// and then where it was last. The zero value is closed.
type FileBrowser struct {
	open    bool
	title   string
	verb    string
	types   []FileType
	picked  func(path string)
	browser browse.Browser
	refocus bool

	system chan answer // while the desktop's own dialog is open
	cancel func()
}

type answer struct {
	path string
	err  error
}

// Open asks for a file that exists.
func (f *FileBrowser) Open(title string, picked func(path string)) {
	f.ask(title, "Open", "", nil, picked)
}

// Save asks for a file to write, and makes sure before one is replaced. A name
// without one of the endings gets the first.
func (f *FileBrowser) Save(title, name string, types []FileType, picked func(path string)) {
	f.ask(title, "Save", name, types, picked)
}

func (f *FileBrowser) ask(title, verb, name string, types []FileType, picked func(string)) {
	folder := cmp.Or(f.browser.Folder, ".")
	*f = FileBrowser{open: true, title: title, verb: verb, types: types, picked: picked, browser: browse.Browser{Name: name}, refocus: true}
	f.browser.Places = browse.Places()
	for _, t := range types {
		f.browser.Endings = append(f.browser.Endings, t.Ending)
	}
	if f.browser.Visit(folder); browse.HasSystem() {
		ctx, cancel := context.WithCancel(context.Background())
		system, asked := make(chan answer, 1), f.browser
		f.system, f.cancel = system, cancel
		go func() {
			path, err := asked.AskSystem(ctx, title)
			system <- answer{path, err}
		}()
	}
}

// awaitSystem leaves our own dialog open if the desktop has none, or if there is more to ask about its answer.
func (f *FileBrowser) awaitSystem() {
	select {
	case a := <-f.system:
		f.system, f.open = nil, a.err != nil
		if a.path != "" {
			f.browser.Take(a.path)
			f.confirm()
		}
	default:
		Text("Choose a file in the desktop's dialog.")
		f.open = !Button("Cancel", "")
	}
}

// Waiting reports whether the desktop's dialog is open, whose answer only a frame can take in.
func (f *FileBrowser) Waiting() bool { return f.system != nil }

func (f *FileBrowser) confirm() {
	path, ok := f.browser.Confirm()
	if f.open, f.refocus = !ok, !ok; ok {
		f.picked(path)
	}
}

// Draw shows the dialog while it is open. Call it in every frame.
func (f *FileBrowser) Draw() {
	if f.title == "" {
		return
	}
	Dialog(f.title, &f.open, 620, func() {
		if f.Waiting() {
			f.awaitSystem()
			return
		}
		f.drawPlace()
		confirmed := f.drawList()
		confirmed = f.drawName() || confirmed
		if Confirm(f.verb, &f.open, f.browser.Problem) || confirmed {
			f.confirm()
		}
	})
	if !f.open && f.cancel != nil {
		f.cancel()
		f.system = nil
	}
}

func (f *FileBrowser) drawPlace() {
	b := &f.browser
	if Button("Up", "The folder above") {
		b.Visit(filepath.Dir(b.Folder))
	}
	for _, place := range b.Places {
		if SameLineIfFits(Px(100)); Toggle(place.Name, place.Folder, place.Folder == b.Folder) {
			b.Visit(place.Folder)
		}
	}
	Note(Muted, b.Folder)
}

// drawList reports whether a file was double-clicked.
func (f *FileBrowser) drawList() (confirmed bool) {
	b := &f.browser
	height := min(Px(300), imgui.CurrentIO().DisplaySize().Y/2)
	Child(b.Folder+"/", imgui.Vec2{Y: height}, imgui.ChildFlagsBorders, func() {
		entries := b.Entries // a click may replace them
		List(len(entries), func(i int) {
			switch e := entries[i]; {
			case e.Folder:
				imgui.PushStyleColorU32(imgui.ColText, Packed(Accent))
				// The second half of a double click would land in the new folder.
				if Row(e.Name+string(filepath.Separator), false) && imgui.CurrentIO().MouseClickedLastCount()[0] == 1 {
					b.Visit(filepath.Join(b.Folder, e.Name))
				}
				imgui.PopStyleColor()
			case Row(e.Name, e.Name == b.Name):
				confirmed = e.Name == b.Name && imgui.CurrentIO().MouseClickedLastCount()[0] >= 2
				b.Name = e.Name
			}
		})
	})
	return confirmed
}

// drawName reports whether Enter was pressed.
func (f *FileBrowser) drawName() (entered bool) {
	b := &f.browser
	Caption("Name", 60)
	if f.refocus {
		f.refocus = false
		imgui.SetKeyboardFocusHere()
	}
	imgui.SetNextItemWidth(-1)
	entered = Input("File name", "a name or a path", &b.Name)
	if f.types == nil {
		return entered
	}
	label := func(t FileType) string { return t.Ending + ": " + t.About }
	chosen := f.types[slices.Index(b.Endings, b.Ending())]
	Caption("Type", 60)
	imgui.SetNextItemWidth(-1)
	if Choice("File type", &chosen, f.types, label) {
		b.SetEnding(chosen.Ending)
	}
	return entered
}
