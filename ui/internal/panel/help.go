//go:build cgo && !nogui

package panel

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/menu"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type help struct {
	layout   *Layout
	settings *settings.Settings
	presets  *explorer.Presets
	gallery  *galleryPanel
	menus    []menu.Menu
	open     bool
	melting  bool // the rule is the first world's, or came from it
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

// drawHint explains the clicks until the user has seen it once.
func (h *help) drawHint(below float32) {
	if h.settings.HintSeen {
		return
	}
	widget.Floating("hint", h.layout.from.Add(widget.Size(12, 12)).Add(imgui.Vec2{Y: below}), imgui.Vec2{}, func() {
		imgui.PushTextWrapPosV(widget.Px(330))
		widget.Text(h.invitation())
		imgui.PopTextWrapPos()
		imgui.Separator()
		for _, line := range clicks {
			helpLine(line[0], line[1])
		}
		helpLine(menu.KeyName(ctrl|imgui.KeyZ), "Undo, even a stray click")
		helpLine("F1", "All the keys")
		h.settings.HintSeen = widget.WideButton("Got it", "", 90)
		imgui.SameLine()
		if widget.Button("Open the gallery", "") {
			h.settings.HintSeen, h.gallery.open = true, true
		}
	})
}

// invitation says what to try. It stays while the user does.
func (h *help) invitation() string {
	if preset, _ := h.presets.Current(); preset.Name == explorer.FirstPreset {
		h.melting = true
	} else if preset.Name != "" {
		h.melting = false
	}
	if !h.melting {
		return "Move a slider to change the rule."
	}
	return "This is Life, except that a doomed cell is spared with the chance q. " +
		"Drag the knob q, below the sliders, up a little, and the maze sets. Drag it down, and it melts."
}

// draw lists the mouse's gestures and every shortcut, in columns.
func (h *help) draw() {
	widget.Dialog("Keys and mouse", &h.open, 900, func() {
		height := min(widget.Px(570), h.layout.size.Y-widget.Px(100))
		if imgui.BeginChildStrV("keys", imgui.Vec2{Y: height}, 0, 0) && imgui.BeginTable("columns", 3) {
			imgui.TableNextColumn()
			imgui.SeparatorText("Mouse")
			for _, line := range clicks {
				helpLine(line[0], line[1])
			}
			helpLine("Right drag", "Pan, with any tool")
			helpLine("Right click", "Type into a slider")
			helpLine("Wheel, arrows", "Nudge it; finely with Shift")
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
