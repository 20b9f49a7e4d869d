//go:build cgo && !nogui

// Package panel draws the explorer with ImGui and passes events on to it. Each
// panel has a file, and a type if it has state, and holds only the parts of the
// explorer that it shows.
package panel

import (
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/format/library"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/field"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Screen is the field and all the panels around it.
type Screen struct {
	Layout Layout

	window   *platform.Window
	x        *explorer.Explorer
	field    *fieldPanel
	minimap  *minimap
	patterns *patternPanel
	files    *files
	world    *worldDialog
	record   *recordDialog
	help     *help
	gallery  *galleryPanel
	goTo     *prompt
	look     *lookPanel
	messages *messages
	wasFull  bool // the window filled the screen before it was presenting

	bars     []func()  // have fixed places
	floaters []floater // are opened from the Window menu
	dialogs  []func()  // show also without the overlay
}

// A floater is a panel that the user opens, docks and closes.
type floater struct {
	title         string
	open          *bool
	width, height float32 // as widget.Window takes them
	draw          func()
	keys          menu.Keys
}

// NewScreen makes the panels.
func NewScreen(window *platform.Window, x *explorer.Explorer) (*Screen, error) {
	picture, err := field.New(x.World.Session.Field)
	if err != nil {
		return nil, err
	}
	s := &Screen{window: window, x: x}
	layout, status := &s.Layout, &x.World.Status
	s.field = &fieldPanel{picture: picture, x: x, layout: layout, window: window}
	s.minimap = &minimap{field.NewStream(x.World.Session.Minimap), x.View, status, x.Settings, layout}
	s.patterns = &patternPanel{paster: x.Paster, loader: x.Loader}
	s.patterns.thumbnails = newThumbnails[library.Entry](window.Wake)
	s.files = &files{loader: x.Loader, exporter: x.Exporter, status: status, settings: x.Settings, notices: x.Notices}
	s.files.kept = keptMenu{keeper: x.Keeper, loader: x.Loader}
	s.world = &worldDialog{loader: x.Loader, rule: x.Rule}
	s.record = &recordDialog{recorder: x.Recorder, view: x.View, selection: x.Selection, status: status, files: s.files}
	s.record.timeline, s.record.filmRamp = x.Timeline, x.FilmRamp
	s.gallery = &galleryPanel{x: x, thumbnails: newThumbnails[[3]string](window.Wake)}
	s.goTo = goToPrompt(x.Timeline)
	s.gallery.naming = &prompt{title: "Keep this rule", caption: "Name", verb: "Keep", note: x.Rule.Text, take: x.Presets.Keep}
	s.help, s.look = &help{layout: layout}, &lookPanel{view: x.View, status: status}
	s.messages = &messages{x: x, window: window}
	weights := &weightPanel{rule: x.Rule}
	plots := &plotPanel{world: x.World, files: s.files}
	about := &aboutPanel{world: x.World}
	race := &racePanel{engines: x.Engines, status: status}

	side := &sidebar{Screen: s, rule: newRulePanel(x), weights: weights}
	side.engines = &enginePanel{engines: x.Engines, status: status}
	s.bars = []func(){side.draw, toolbar{x, layout, &s.patterns.open}.draw, plots.followWorld}
	s.floaters = []floater{
		{"Pattern library", &s.patterns.open, 330, 440, s.patterns.draw, menu.Keys{imgui.KeyP}},
		{"Plots", &plots.open, 440, 280, plots.draw, menu.Keys{imgui.KeyG}},
		{"Neighborhood", &weights.open, 290, 0, weights.draw, menu.Keys{imgui.KeyW}},
		{"About this pattern", &about.open, 440, 190, about.draw, menu.Keys{imgui.KeyI, ctrl | imgui.KeyI}},
		{"GPU vs CPU", &race.open, 440, 0, race.draw, nil},
	}
	for _, f := range s.floaters {
		*f.open = widget.WasOpen(f.title)
	}
	s.dialogs = []func(){s.world.draw, s.record.draw, s.goTo.draw, s.gallery.naming.draw, s.help.draw}
	s.dialogs = append(s.dialogs, func() { drawPhotoDialog(x) })
	return s, nil
}

// Close frees the textures.
func (s *Screen) Close() {
	s.field.close()
	s.minimap.stream.Close()
	s.patterns.thumbnails.close()
	s.gallery.thumbnails.close()
	s.files.kept.close()
}

// AskSave offers to save the world.
func (s *Screen) AskSave() { s.files.askSaveWorld() }

// DrawFileBrowser shows the dialog of AskSave and the File menu, over any screen.
func (s *Screen) DrawFileBrowser() {
	if s.files.browser.Draw(); s.files.browser.Waiting() {
		s.window.WakeIn(100 * time.Millisecond)
	}
}

// Draw shows a frame. guests draws other packages' panels among the floating ones.
func (s *Screen) Draw(guests func()) {
	s.window.SetTitle(title(s.x.World.Title()))
	s.files.openDropped(s.window.Dropped())
	s.x.View.Room = s.Layout.room
	s.field.draw()
	s.minimap.draw()
	if s.x.Gallery.Touring() && !s.Layout.Presenting {
		s.present(true)
	}
	if s.Layout.wide != s.x.Gallery.Open {
		s.Layout.wide = s.x.Gallery.Open
		s.window.Wake()
	}
	if s.Layout.OverlayHidden {
		s.messages.drawCaption(&s.Layout)
	} else {
		for _, draw := range s.bars {
			draw()
		}
		for _, f := range s.floaters {
			widget.Window(f.title, f.open, widget.Size(f.width, f.height), f.draw)
		}
		guests()
	}
	for _, draw := range s.dialogs {
		draw()
	}
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) {
		s.x.Rule.EndSlide()
	}
}
