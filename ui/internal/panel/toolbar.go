//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type toolButton struct {
	tool  explorer.Tool
	key   imgui.Key
	about string
}

var toolButtons = []toolButton{
	{explorer.Click, imgui.KeyF3,
		"Paused, a click toggles a cell. Running, a click clears the world and a double click fills it. A drag pans."},
	{explorer.Draw, imgui.KeyF2, "Draw live cells."},
	{explorer.Erase, imgui.KeyE, "Empty the cells under the brush."},
	{explorer.Spray, imgui.KeyR, "Scatter live cells at random."},
	{explorer.Select, imgui.KeyF4, "Drag to select, and drag the selection to move its cells."},
	{explorer.Pan, imgui.KeyF5, "Drag the view. The right button does so with any tool."},
	{explorer.Pick, imgui.KeyF6,
		"In a landscape, a click gives the whole world that place's rule, and a dragged box spreads its range."},
	{explorer.PaintPlots, imgui.KeyF7,
		"Paint plots with a rule that they keep when the world's changes. Empty ones also need Spray or Fill."},
}

type toolbar struct {
	x            *explorer.Explorer
	layout       *Layout
	patternsOpen *bool
}

// draw fills the bar under the field with the tool in hand and the timeline.
func (b toolbar) draw() {
	x := b.x
	b.layout.strip("tools", imgui.Vec2{X: b.layout.left, Y: b.layout.size.Y - barHeight()}, func() {
		imgui.SetNextItemWidth(widget.Px(84))
		widget.Combo("Tool", string(x.Tools.Tool), func() {
			for _, t := range toolButtons {
				if widget.MenuItem(string(t.tool), menu.KeyName(t.key), x.Tools.Tool == t.tool, true) {
					x.Tools.Choose(t.tool)
				}
				widget.Tooltip(t.about)
			}
			if widget.MenuItem("Patterns", "P", *b.patternsOpen, true) {
				*b.patternsOpen = !*b.patternsOpen
			}
		})
		widget.Tooltip("What the mouse does on the field")
		if imgui.SameLine(); x.World.Status.Shape.TwoColors {
			b.drawInks()
		}
		if x.World.Status.Shape.Fading > 0 && x.Tools.Tool != explorer.Erase && x.Tools.Tool.Paints() {
			b.drawState()
		}
		b.drawToolOptions()
		imgui.SameLineV(0, widget.Px(14))
		timelineBar{x.Timeline, &x.World.Status, x.Notices}.draw()
	})
}

func (b toolbar) drawInks() {
	for ink, name := range []string{edit.X: "Draw x", edit.O: "Draw o"} {
		if widget.Toggle(name, "The color that is drawn. (Shift+C)", b.x.Tools.Ink == edit.Ink(ink)) {
			b.x.Tools.Ink = edit.Ink(ink)
		}
		imgui.SameLineV(0, widget.Px(3))
	}
}

func (b toolbar) drawState() {
	state := b.x.Tools.Ink.State()
	imgui.SetNextItemWidth(widget.Px(84))
	b.x.Notices.Warn(widget.Whole("State drawn", "State %d", &state, 1, 1+b.x.World.Status.Shape.Fading))
	widget.Tooltip("The state that is drawn: 1 is alive, and the others are fading.")
	b.x.Tools.Ink = edit.InkOf(state)
	imgui.SameLine()
}

func (b toolbar) drawToolOptions() {
	x, hint := b.x, "A click toggles a cell."
	switch {
	case x.Paster.Ghost != nil:
		hint = "Click to place. X, Y, < and > turn it; Esc drops it."
	case x.Tools.Tool.Paints():
		b.optionSlider("Brush", "Size %d", x.Tools.BrushSize(), settings.MaxBrush)
		if x.Tools.Tool == explorer.Spray {
			imgui.SameLine()
			b.optionSlider("Spray density", "Density %d%%", &x.Settings.SprayPercent, 100)
		}
		return
	case x.Tools.Tool == explorer.PaintPlots:
		drawPaintOptions(x.Painter, x.Notices)
		return
	case x.Tools.Tool == explorer.Pick && !x.World.Status.Plan.Landscape():
		hint = "This world has only one rule."
	case x.Tools.Tool == explorer.Pick:
		hint = "Click takes a place's rule; drag zooms in."
	case x.Tools.Tool == explorer.Select && x.Selection.Any():
		hint = explorer.FormatSize(x.Selection.Area.Size()) + " selected: see the Edit menu."
	case x.Tools.Tool == explorer.Select:
		hint = "Drag to select."
	case x.Tools.Tool == explorer.Pan, x.Player.Moving() && x.World.Status.TooBig:
		hint = "Drag to pan; the wheel zooms."
	case x.Player.Moving():
		hint = "Click clears; double click fills."
	}
	widget.Colored(widget.Muted, hint)
}

// optionSlider sets a whole number from 1 to most.
func (b toolbar) optionSlider(name, format string, value *int, most int) {
	imgui.SetNextItemWidth(widget.Px(104))
	b.x.Notices.Warn(widget.Whole(name, format, value, 1, most))
}
