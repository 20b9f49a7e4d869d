//go:build cgo && !nogui

package ui

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/board"
	"github.com/lifeplus/lifeplus/ui/internal/laboratory"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// stage holds the screens that other packages add.
type stage struct {
	guests []*guest
	front  *guest // the screen that fills the window, or nil for the explorer
}

type guest struct {
	screen.Entry
	screen screen.Screen // nil until first drawn
	open   bool          // of a panel
}

func (a *app) setStage(first *screen.Entry) {
	entries := []screen.Entry{laboratory.Atlas(), laboratory.Regime(), board.Entry(nil)}
	if first != nil {
		entries = append(slices.DeleteFunc(entries, func(e screen.Entry) bool { return e.Name == first.Name }), *first)
	}
	for _, entry := range entries {
		a.stage.guests = append(a.stage.guests, &guest{Entry: entry})
	}
	if first != nil {
		a.show(a.stage.guests[len(entries)-1], true)
	}
}

// show opens or hides a screen.
func (a *app) show(g *guest, shown bool) {
	g.open, a.stage.front = shown && g.Panel, nil
	if shown && !g.Panel {
		a.stage.front = g
	}
	a.x.Session.Control(func(c *session.Controls) { c.Held = a.stage.front != nil })
	a.window.Wake()
}

func (a *app) drawGuest(g *guest) {
	if g.screen == nil {
		g.screen = g.New(screen.Env{Host: a.host, Explorer: a.x, Wake: a.window.Wake, Leave: func() { a.show(g, false) }})
	}
	g.screen.Draw()
}

func (a *app) drawFront() {
	g := a.stage.front
	widget.Bar(g.Name, imgui.Vec2{Y: a.layout.menu}, a.layout.size, 0, func() { a.drawGuest(g) })
	if dropper, ok := g.screen.(screen.Dropper); ok {
		for _, path := range a.window.Dropped() {
			dropper.Drop(path)
		}
	}
	a.window.Dropped()
}

func (a *app) drawPanels() {
	for _, g := range a.stage.guests {
		widget.Window(g.Name, &g.open, widget.Size(float32(g.Size.X), float32(g.Size.Y)), func() { a.drawGuest(g) })
		if g.Panel && !g.open {
			g.close()
		}
	}
}

func (g *guest) close() {
	if g.screen != nil {
		g.screen.Close()
		g.screen = nil
	}
}

func (a *app) closeScreens() {
	for _, g := range a.stage.guests {
		g.close()
	}
}

func (a *app) screenItems() {
	if front := a.stage.front; widget.MenuItem("Explorer", "", front == nil, true) && front != nil {
		a.show(front, false)
	}
	for _, g := range a.stage.guests {
		if shown := g.open || g == a.stage.front; widget.MenuItem(g.Name, "", shown, true) {
			a.show(g, !shown)
		}
	}
}
