//go:build cgo && !nogui

// Package app runs the window's frames, from the first world's loading to the
// last one's keeping, and decides which screen is in front.
package app

import (
	"cmp"
	"context"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/panel"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/probe"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type app struct {
	window   *platform.Window
	x        *explorer.Explorer
	panels   *panel.Screen
	stage    *stage
	menus    menu.Bar
	quitting quitting
	facts    facts

	workspaceFailed bool
}

// Run shows the explorer, or the screen named first, until the window is closed
// or ctx ends.
func Run(
	ctx context.Context, window *platform.Window, host *machine.Host, x *explorer.Explorer,
	screens []screen.Entry, first string,
) error {
	panels, err := panel.NewScreen(window, x)
	if err != nil {
		return err
	}
	defer panels.Close()
	env := screen.Env{Host: host, Rule: x.Rule, ShowLandscape: x.Gallery.ShowLandscape, Inspect: x.World.Inspect}
	env.Show, env.Wake = x.Gallery.Show, window.Wake
	a := &app{window: window, x: x, panels: panels, stage: newStage(env, x.Player, screens, first)}
	defer a.stage.close()
	a.menus.Menus = panels.Menus(a.stage.commands())
	a.quitting = quitting{window: window, keeper: x.Keeper, save: panels.AskSave}
	window.OnLost(x.KeepNow)
	defer window.OnLost(nil)

	window.Wake() // the loading screen may have taken all that a paused world sends
	for !a.quitting.done(ctx) {
		widget.SetScale(cmp.Or(x.Settings.Scale, window.Scale()))
		if err := window.Frame(a.draw); err != nil {
			return err
		}
		if window.Minimized() { // the world still runs, and must be kept
			x.Update(x.View.Camera.Port)
		}
		if imgui.CurrentIO().WantSaveIniSettings() {
			a.keepWorkspace()
		}
	}
	a.keepWorkspace()
	return a.quitting.err
}

func (a *app) draw() {
	layout := &a.panels.Layout
	a.x.View.Scale = widget.Px(imgui.CurrentIO().DisplayFramebufferScale().X)
	a.x.Update(layout.Update(a.stage.front != nil))
	a.menus.Reduced = a.stage.front != nil
	a.menus.ReadKeys(a.x.World.Status.Busy, a.window.Typed())
	if !layout.OverlayHidden || a.stage.front != nil {
		a.menus.Draw(a.panels.DrawStatus)
	}
	if a.stage.front != nil {
		a.stage.drawFront(layout.MenuBottom, a.window.Dropped())
	} else {
		a.x.Keeper.Shown = true
		a.panels.Draw(a.stage.drawPanels)
	}
	a.panels.DrawFileBrowser()
	a.quitting.drawDialog()
	if err := clipboard.Problem(); err != nil {
		a.x.Notices.Warn(err)
		a.window.Wake()
	}
	drawJob(a.window, a.x.World, layout.FieldMiddle())
	if probe.On() {
		a.facts.report(a.x, layout, a.window.FullScreen())
	}
}
