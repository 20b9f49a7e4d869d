//go:build cgo && !nogui

package app

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// stage holds the screens that other packages add.
type stage struct {
	player *explorer.Player
	guests []*guest
	front  *guest // the screen that fills the window, or nil for the explorer
}

type guest struct {
	screen.Entry
	env    screen.Env
	screen screen.Screen // nil until first drawn
	open   bool          // of a panel
}

func newStage(env screen.Env, player *explorer.Player, entries []screen.Entry, first string) *stage {
	s := &stage{player: player}
	for _, entry := range entries {
		g := &guest{Entry: entry, env: env, open: entry.Panel && widget.WasOpen(entry.Name)}
		g.env.Leave = func() { s.show(g, false) }
		s.guests = append(s.guests, g)
		if g.Name == first {
			s.show(g, true)
		}
	}
	return s
}

func (s *stage) show(g *guest, shown bool) {
	g.open, s.front = shown && g.Panel, nil
	if shown && !g.Panel {
		s.front = g
	}
	s.player.Hold(s.front != nil)
	g.env.Wake()
}

func (s *stage) drawFront(top float32, dropped []string) {
	g := s.front
	widget.Bar(g.Name, imgui.Vec2{Y: top}, imgui.CurrentIO().DisplaySize(), 0, g.draw)
	if dropper, ok := g.screen.(screen.Dropper); ok {
		for _, path := range dropped {
			dropper.Drop(path)
		}
	}
}

func (s *stage) drawPanels() {
	for _, g := range s.guests {
		widget.Window(g.Name, &g.open, widget.Size(float32(g.Size.X), float32(g.Size.Y)), g.draw)
		if g.Panel && !g.open {
			g.close()
		}
	}
}

// commands returns the Window menu's first entries.
func (s *stage) commands() []menu.Command {
	back := func() {
		if s.front != nil {
			s.show(s.front, false)
		}
	}
	inFront := func() bool { return s.front == nil }
	commands := []menu.Command{{Name: "Explorer", Run: back, Checked: inFront, Everywhere: true}}
	for _, g := range s.guests {
		c := menu.Command{Name: g.Name, Run: func() { s.toggle(g) }, Everywhere: true}
		if g.Letter != 0 {
			c.Keys = menu.Keys{imgui.ModShift | (imgui.KeyA + imgui.Key(g.Letter-'A'))}
		}
		commands = append(commands, c.CheckedIf(func() bool { return g.open || g == s.front }))
	}
	return commands
}

func (s *stage) toggle(g *guest) {
	if g.Panel && s.front == nil {
		widget.ShowWindow(g.Name, &g.open)
		return
	}
	s.show(g, g != s.front)
}

func (s *stage) close() {
	for _, g := range s.guests {
		g.close()
	}
}

func (g *guest) draw() {
	if g.screen == nil {
		g.screen = g.New(g.env)
	}
	g.screen.Draw()
}

func (g *guest) close() {
	if g.screen != nil {
		g.screen.Close()
		g.screen = nil
	}
}
