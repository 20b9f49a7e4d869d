//go:build cgo && !nogui

package panel

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

const (
	ctrl  = imgui.ModCtrl
	shift = imgui.ModShift
)

// Menus returns all the commands. screens are the Window menu's first entries.
func (s *Screen) Menus(screens []menu.Command) []menu.Menu {
	gallery := menu.Do("Gallery", s.gallery.toggle, shift|imgui.KeyG).CheckedIf(func() bool { return s.x.Gallery.Open })
	more := menu.Toggle("More in the sidebar", &s.x.Settings.More, shift|imgui.KeyM)
	windows := append(slices.Clone(screens), menu.Line, gallery, more)
	for _, f := range s.floaters {
		show := menu.Do(f.title, func() { widget.ShowWindow(f.title, f.open) }, f.keys...)
		windows = append(windows, show.CheckedIf(func() bool { return *f.open }))
	}
	windows = append(windows, menu.Line, menu.Do("Reset the layout", widget.ResetDocks))
	showHelp := menu.Do("Keys and mouse", func() { s.help.open = true }, imgui.KeyF1, imgui.KeyH, menu.Char('?'))
	s.help.menus = []menu.Menu{
		{Name: "File", Commands: fileMenu(s.files, s.world, s.record, s.window)},
		{Name: "Control", Commands: controlMenu(s.x, s.goTo)},
		{Name: "Edit", Commands: editMenu(s.x, s.world)},
		{Name: "Tools", Commands: toolMenu(s.x.Tools, &s.x.World.Status, s)},
		{Name: "View", Commands: s.viewMenu()},
		{Name: "Window", Commands: windows},
		{Name: "Help", Commands: []menu.Command{showHelp}},
	}
	return s.help.menus
}

func fileMenu(f *files, worlds *worldDialog, film *recordDialog, window *platform.Window) []menu.Command {
	openCells := func() { f.browser.Open("Open only the cells", f.loader.OpenCells) }
	recording := func() bool { return film.recorder.Recording != nil }
	return []menu.Command{
		menu.Do("New world…", worlds.askNew, ctrl|imgui.KeyN),
		menu.Do("Open…", func() { f.browser.Open("Open a pattern or world", f.loader.Open) }, ctrl|imgui.KeyO),
		menu.Do("Open under this rule and edge…", openCells),
		menu.Do("Open the clipboard", func() { clipboard.Paste(f.loader.OpenText) }, ctrl|shift|imgui.KeyO),
		{Items: f.drawRecent},
		{Items: f.kept.draw},
		menu.Line,
		menu.Do("Save…", f.askSaveWorld, ctrl|imgui.KeyS),
		menu.Do("Share…", f.askShare, ctrl|shift|imgui.KeyS),
		menu.Do("Screenshot…", f.askScreenshot, imgui.KeyF12),
		menu.Do("Record a film…", film.ask).If(func() bool { return !recording() }),
		menu.Do("Stop recording", film.recorder.Stop).If(recording),
		menu.Line,
		menu.Do("Copy as command", func() { f.copyCommand(true) }, ctrl|shift|imgui.KeyC),
		menu.Do("Copy a command that opens its start", func() { f.copyCommand(false) }),
		menu.Line,
		{Name: "Quit", Keys: menu.Keys{ctrl | imgui.KeyQ}, Run: func() { window.SetClosing(true) }, Everywhere: true},
	}
}

func controlMenu(x *explorer.Explorer, goTo *prompt) []menu.Command {
	player, timeline, soup := x.Player, x.Timeline, x.Soup
	steadied := func() bool { return x.World.Status.Steadied } // a held key would flash
	jumpSteps := func() string { return "(" + words.Count(timeline.JumpSteps()) + ")" }
	faster := func() { player.SetSpeed(player.Speed().Faster()) }
	slower := func() { player.SetSpeed(player.Speed().Slower()) }
	return []menu.Command{
		menu.Do("Run or pause", player.Toggle, imgui.KeySpace, imgui.KeyEnter, imgui.KeyKeypadEnter),
		{Name: "Step", Run: player.Step, Keys: menu.Keys{imgui.KeyTab}, Repeats: true, Once: steadied},
		{Name: "Step back", Run: timeline.StepBack, Keys: menu.Keys{shift | imgui.KeyTab},
			Repeats: true, Once: steadied},
		{Name: "Many steps", Run: timeline.Jump, Keys: menu.Keys{imgui.KeyJ}, Detail: jumpSteps},
		menu.Do("Go to a generation…", goTo.ask, ctrl|imgui.KeyG),
		menu.Do("Back to the start", func() { timeline.Seek(0) }, ctrl|imgui.KeyR).If(timeline.CanGoBack),
		menu.Do("Another future", timeline.AnotherFuture),
		menu.Line,
		menu.Do("Faster", faster, menu.Char('+'), menu.Char('=')),
		menu.Do("Slower", slower, menu.Char('-')),
		menu.Line,
		menu.Do("Clear the world", soup.Clear),
		menu.Do("Fill from a new seed", soup.Refill),
		menu.Do("Stir", func() { soup.Stir(x.View.Cells()) }),
	}
}

func toolMenu(t *explorer.Tools, status *session.Status, s *Screen) (commands []menu.Command) {
	for _, b := range toolButtons {
		choose := menu.Do(string(b.tool), func() { t.Choose(b.tool) }, b.key)
		commands = append(commands, choose.CheckedIf(func() bool { return t.Tool == b.tool }))
	}
	next := func() {
		now := slices.IndexFunc(toolButtons, func(b toolButton) bool { return b.tool == t.Tool })
		t.Choose(toolButtons[(now+1)%len(toolButtons)].tool)
	}
	escape := func() { // also leads out of a window with nothing on it to click
		if !s.Layout.OverlayHidden {
			t.Escape()
		}
		s.present(false)
	}
	twoColors := func() bool { return status.Shape.TwoColors }
	return append(commands,
		menu.Line,
		menu.Do("The next tool", next, imgui.KeyC),
		menu.Do("The other color", func() { t.Ink = edit.O - t.Ink }, shift|imgui.KeyC).If(twoColors),
		menu.Do("Drop paste, selection or tool", escape, imgui.KeyEscape),
	)
}
