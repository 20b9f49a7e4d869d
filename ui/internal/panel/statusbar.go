//go:build cgo && !nogui

package panel

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/camera"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func drawStatusBar(l *Layout, s *session.Status, landscape *explorer.Landscape, zoom camera.Zoom) {
	l.strip("status", imgui.Vec2{Y: l.statusTop}, func() {
		// Columns stay put while the numbers change, unless those outgrow them.
		entry := func(caption, value string, next float32) {
			widget.Colored(widget.Muted, caption)
			imgui.SameLine()
			widget.Text(value)
			imgui.SameLineV(max(widget.Px(next), imgui.ItemRectMax().X+widget.Px(16)), 0)
		}
		entry("Generation", words.Count(s.Generation), 180)
		share := words.Share(s.Population, s.Shape.Cells())
		entry("Population", words.Count(s.Population)+" ("+share+")", sidebarWidth+10)
		entry("Zoom", zoom.String(), sidebarWidth+110)
		if s.Cell.Inside && s.Plan.Landscape() {
			text := landscape.Describe(s.Cell.At)
			entry("Rule here", text, sidebarWidth+500)
			widget.Report("rule here", text)
		}
		if s.Cell.Inside {
			text := describeCell(s)
			entry("Cell", text, 0)
			widget.Report("cell", text)
		}
		imgui.NewLine()
	})
}

func describeCell(s *session.Status) string {
	c, state := s.Cell, "empty"
	switch {
	case c.O:
		state = "o"
	case c.Alive && s.Shape.TwoColors:
		state = "x"
	case c.Alive:
		state = "alive"
	}
	if c.Alive && s.Shape.Ages {
		state += fmt.Sprintf(", age %d", c.Age)
	}
	chance := percent.Format(c.Chance)
	if !s.Plan.Plain() {
		chance = explorer.Brief(chance)
	}
	return fmt.Sprintf("%d, %d: %s, neighbors %d%s, alive next %s%%",
		c.At.X, c.At.Y, state, c.Neighbors, c.Letter, chance)
}
