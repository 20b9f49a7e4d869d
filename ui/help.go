//go:build cgo && !nogui

package ui

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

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

// drawHint explains the clicks until the user has seen it once.
func (a *app) drawHint() {
	if a.x.Settings.HintSeen {
		return
	}
	floating("hint", a.layout.from.Add(widget.Size(12, 12)), imgui.Vec2{}, func() {
		widget.Text("Move a slider to change the rule. On the field:")
		for _, line := range clicks {
			helpLine(line[0], line[1])
		}
		helpLine(keyName(ctrl|imgui.KeyZ), "Undo, even a stray click")
		helpLine("F1", "All the keys")
		a.x.Settings.HintSeen = widget.WideButton("Got it", "", 90)
	})
}

// drawHelp lists the mouse's gestures and every shortcut, in columns.
func (a *app) drawHelp() {
	widget.Dialog("Keys and mouse", &a.helpOpen, 900, func() {
		if imgui.BeginChildStrV("keys", imgui.Vec2{Y: min(widget.Px(530), a.layout.size.Y-widget.Px(100))}, 0, 0) && imgui.BeginTable("columns", 3) {
			imgui.TableNextColumn()
			imgui.SeparatorText("Mouse")
			for _, line := range clicks {
				helpLine(line[0], line[1])
			}
			helpLine("Right drag", "Pan, with any tool")
			helpLine("Right click", "Type into a slider")
			for _, m := range a.menus {
				if m.name == "Edit" || m.name == "View" {
					imgui.TableNextColumn()
				}
				listKeys(m)
			}
			imgui.EndTable()
		}
		imgui.EndChild()
		if widget.WideButton("Close", "", 90) {
			a.helpOpen = false
		}
	})
}

func listKeys(m menu) {
	headed := false
	for _, c := range m.commands {
		if len(c.keys) == 0 {
			continue
		}
		if !headed {
			imgui.SeparatorText(m.name)
			headed = true
		}
		helpLine(c.shortcut(), strings.TrimSuffix(c.name, "…"))
	}
}
