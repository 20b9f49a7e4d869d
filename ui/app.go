//go:build cgo && !nogui

package ui

import (
	"cmp"
	"context"
	"image"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/field"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/probe"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// app is the window's state. Each panel's own is declared in its file.
type app struct {
	window *platform.Window
	host   *machine.Host
	x      *explorer.Explorer
	field  *field.Field
	menus  []menu
	stage  stage

	layout     layout
	explored   bool // the explorer has been on screen
	overlayOff bool
	minimap    *field.Stream
	ghost      ghostPicture
	ruleBox    ruleBox

	engines     enginePanel
	race        racePanel
	patterns    patternPanel
	plots       plotPanel
	weightsOpen bool
	about       aboutPanel

	browser      widget.FileBrowser
	worldDialog  worldDialog
	recordDialog recordDialog
	presetDialog presetDialog
	helpOpen     bool
	quit         quitting

	facts facts
}

func newApp(window *platform.Window, host *machine.Host, x *explorer.Explorer, first *screen.Entry) (*app, error) {
	f, err := field.New(x.Session.Field)
	if err != nil {
		return nil, err
	}
	a := &app{window: window, host: host, x: x, field: f, minimap: field.NewStream(x.Session.Minimap)}
	a.setStage(first)
	a.menus = a.makeMenus()
	return a, nil
}

func (a *app) close() {
	a.closeScreens()
	a.x.Close()
	a.field.Close()
	a.minimap.Close()
	a.ghost.texture.Close()
	a.patterns.close()
}

func (a *app) run(ctx context.Context) error {
	a.window.Wake() // the loading screen may have taken all that a paused world sends
	for !a.done(ctx) {
		widget.SetScale(cmp.Or(a.x.Settings.Scale, a.window.Scale()))
		if err := a.window.Frame(a.draw); err != nil {
			return err
		}
	}
	return a.quit.err
}

func (a *app) draw() {
	a.layOut()
	a.x.Scale = widget.Px(a.layout.density.X)
	a.x.Update(image.Rectangle{a.layout.toPixels(a.layout.from), a.layout.toPixels(a.layout.to)})
	a.readKeys()
	if !a.overlayOff || a.stage.front != nil {
		a.drawMenus()
	}
	if a.stage.front != nil {
		a.drawFront()
	} else {
		a.drawExplorer()
	}
	a.browser.Draw()
	a.drawQuitDialog()
	a.drawJob()
	a.drawNotices()
	if probe.On() {
		a.reportFacts()
	}
}

func (a *app) drawExplorer() {
	a.explored = true
	a.window.SetTitle(a.title())
	a.takeDrop()
	a.readPointer()
	if !a.x.Camera.Port.Empty() {
		a.field.Draw(&a.x.Camera, a.x.View().Palette, a.x.Settings.Grid, a.window.Size().Y)
	}
	widget.MarkArea("field", a.layout.from, a.layout.to)
	a.drawMarks()
	a.drawMinimap()
	if !a.overlayOff {
		a.drawOverlay()
	}
	a.drawWorldDialog()
	a.drawRecordDialog()
	a.drawPresetDialog()
	a.drawHelp()
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) {
		a.x.EndSlide()
	}
}

func (a *app) drawOverlay() {
	a.drawSidebar()
	a.drawToolbar()
	a.drawTimeline()
	a.drawStatusBar()
	a.drawRecording()
	a.drawHint()
	a.drawAbout()
	a.drawPatterns()
	a.drawPlots()
	a.drawWeights()
	a.drawRace()
	a.drawPanels()
}
