//go:build cgo && !nogui

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type toolButton struct {
	tool  explorer.Tool
	key   imgui.Key
	about string
}

var tools = []toolButton{
	{explorer.Click, imgui.KeyF3, "Paused, a click toggles a cell. Running, a click clears the world and a double click fills it. A drag pans."},
	{explorer.Draw, imgui.KeyF2, "Draw live cells."},
	{explorer.Erase, imgui.KeyE, "Empty the cells under the brush."},
	{explorer.Spray, imgui.KeyR, "Scatter live cells at random."},
	{explorer.Select, imgui.KeyF4, "Drag to select, and drag the selection to move its cells."},
	{explorer.Pan, imgui.KeyF5, "Drag the view. The right button does so with any tool."},
}

func (a *app) drawToolbar() {
	x := a.x
	a.strip("tools", imgui.Vec2{X: a.layout.from.X, Y: a.layout.menu}, func() {
		for _, t := range tools {
			if widget.Toggle(string(t.tool), t.about+" ("+keyName(t.key)+")", x.Tool == t.tool && x.Ghost == nil) {
				x.SetTool(t.tool)
			}
			imgui.SameLineV(0, widget.Px(3))
		}
		if widget.Toggle("Patterns", "Stamp a pattern from the library. (P)", a.patterns.open) {
			a.patterns.open = !a.patterns.open
		}
		imgui.SameLineV(0, widget.Px(18))
		if x.Status.Shape.TwoColors {
			a.drawInks()
		}
		a.drawToolOptions()
	})
}

func (a *app) drawInks() {
	for ink, name := range []string{edit.X: "Blue x", edit.O: "Orange o"} {
		if widget.Toggle(name, "The color that is drawn. (Shift+C)", a.x.Ink == edit.Ink(ink)) {
			a.x.Ink = edit.Ink(ink)
		}
		imgui.SameLineV(0, widget.Px(3))
	}
	imgui.SameLineV(0, widget.Px(18))
}

func (a *app) drawToolOptions() {
	x, hint := a.x, "A click toggles a cell."
	switch {
	case x.Ghost != nil:
		hint = "Click to place. X, Y, < and > turn it; Esc drops it."
	case x.Tool.Paints():
		a.optionSlider("Brush", "Size %d", x.BrushSize(), settings.MaxBrush)
		if x.Tool == explorer.Spray {
			imgui.SameLine()
			a.optionSlider("Spray density", "Density %d%%", &x.Settings.SprayPercent, 100)
		}
		return
	case x.Tool == explorer.Select && x.HasSelection():
		hint = explorer.FormatSize(x.Selection.Size()) + " selected: see the Edit menu."
	case x.Tool == explorer.Select:
		hint = "Drag to select."
	case x.Tool == explorer.Pan, x.Moving() && x.Status.TooBig:
		hint = "Drag to pan; the wheel zooms."
	case x.Moving():
		hint = "A click clears the world; a double click fills it."
	}
	widget.Colored(widget.Muted, hint)
}

// optionSlider sets a whole number from 1 to most.
func (a *app) optionSlider(name, format string, value *int, most int) {
	imgui.SetNextItemWidth(widget.Px(124))
	a.x.Notices.Warn(widget.Whole(name, format, value, 1, most))
}
