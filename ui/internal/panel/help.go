//go:build cgo && !nogui

package panel

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type help struct {
	layout *Layout
	menus  []menu.Menu
	open   bool
}

var clicks = [][2]string{
	{"Click, running", "Clear the world"},
	{"Double click", "Fill it at random"},
	{"Click, paused", "Toggle a cell"},
	{"Drag, wheel", "Pan, zoom"},
}

func helpLine(action, effect string) {
	left := imgui.CursorPosX()
	widget.Colored(widget.Accent, action)
	imgui.SameLine()
	imgui.SetCursorPosX(left + widget.Px(100))
	widget.Text(effect)
}

// draw lists the mouse's gestures and every shortcut, in columns.
func (h *help) draw() {
	widget.Dialog("Keys and mouse", &h.open, 900, func() {
		height := min(widget.Px(640), h.layout.size.Y-widget.Px(100))
		if imgui.BeginChildStrV("keys", imgui.Vec2{Y: height}, 0, 0) && imgui.BeginTable("columns", 3) {
			imgui.TableNextColumn()
			imgui.SeparatorText("Mouse")
			for _, line := range clicks {
				helpLine(line[0], line[1])
			}
			helpLine("Right drag", "Pan, with any tool")
			helpLine("Right click", "Type into a slider")
			helpLine("Arrows", "Nudge it; finely with Shift")
			helpLine("Ctrl+wheel", "The same")
			for _, m := range h.menus {
				if m.Name == "Edit" || m.Name == "View" {
					imgui.TableNextColumn()
				}
				listKeys(m)
			}
			imgui.EndTable()
		}
		imgui.EndChild()
		if widget.WideButton("Close", "", 90) {
			h.open = false
		}
	})
}

func listKeys(m menu.Menu) {
	headed := false
	for _, c := range m.Commands {
		if len(c.Keys) == 0 {
			continue
		}
		if !headed {
			imgui.SeparatorText(m.Name)
			headed = true
		}
		helpLine(c.Shortcut(), strings.TrimSuffix(c.Name, "…"))
	}
}
