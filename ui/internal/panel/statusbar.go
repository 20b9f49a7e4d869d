//go:build cgo && !nogui

package panel

import (
	"fmt"
	"sort"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// DrawStatus fills the rest of the menu bar: with the cell under the pointer if there is one, and else the world.
func (screen *Screen) DrawStatus() {
	s := &screen.x.World.Status
	imgui.SetCursorPosX(max(imgui.CursorPosX(), widget.Px(sidebarWidth)) + widget.Px(30))
	entry := func(caption, value string) {
		widget.Colored(widget.Muted, caption)
		widget.Text(value + "   ")
	}
	if !s.Cell.Inside || !s.Plan.Landscape() {
		entry("Generation", words.Count(s.Generation))
		entry("Population", words.Count(s.Population)+" ("+words.Share(s.Population, s.Shape.Cells())+")")
		entry("Zoom", screen.x.View.Camera.Zoom.String())
	}
	if !s.Cell.Inside {
		return
	}
	cell := describeCell(s)
	if s.Plan.Landscape() {
		const gaps = 60
		room := imgui.ContentRegionAvail().X - imgui.CalcTextSize("Rule hereCell"+cell).X - widget.Px(gaps)
		text := shortened(screen.x.Landscape.Describe(s.Cell.At), room)
		entry("Rule here", text)
		widget.Report("rule here", text)
	}
	entry("Cell", cell)
	widget.Mark("cell")
	widget.Report("cell", cell)
}

// shortened cuts a rule's middle out until it fits. Its end has the knobs' values.
func shortened(text string, width float32) string {
	const least = 24
	if len(text) <= least || imgui.CalcTextSize(text).X <= width {
		return text
	}
	cut := func(kept int) string { return text[:kept/3] + "…" + text[len(text)-(kept-kept/3):] }
	tooMany := sort.Search(len(text), func(kept int) bool { return imgui.CalcTextSize(cut(kept)).X > width })
	return cut(max(least, tooMany-1))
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
	if !s.Plan.Uniform() {
		chance = explorer.Brief(chance)
	}
	if c.Fading > 0 {
		return fmt.Sprintf("%d, %d: fading, state %d, moves on %s%%", c.At.X, c.At.Y, c.Fading, chance)
	}
	return fmt.Sprintf("%d, %d: %s, neighbors %d%s, alive next %s%%",
		c.At.X, c.At.Y, state, c.Neighbors, c.Letter, chance)
}
