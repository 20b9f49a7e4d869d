//go:build cgo && !nogui

package ui

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/edit"
)

func (a *app) toolMenu() (commands []command) {
	x := a.x
	for _, t := range tools {
		commands = append(commands, command{name: string(t.tool), keys: keys(t.key), run: func() { x.SetTool(t.tool) }, checked: func() bool { return x.Tool == t.tool }})
	}
	return append(commands,
		command{name: "The next tool", keys: keys(imgui.KeyC), run: a.nextTool, divided: true},
		command{name: "The other color", keys: keys(shift | imgui.KeyC), run: func() { x.Ink = edit.O - x.Ink }, enabled: func() bool { return x.Status.Shape.TwoColors }},
		command{name: "Drop paste, selection or tool", keys: keys(imgui.KeyEscape), run: a.escape},
	)
}

func (a *app) nextTool() {
	now := slices.IndexFunc(tools, func(t toolButton) bool { return t.tool == a.x.Tool })
	a.x.SetTool(tools[(now+1)%len(tools)].tool)
}

// escape also leads out of a window with nothing on it to click.
func (a *app) escape() {
	if a.overlayOff {
		a.overlayOff = false
		return
	}
	a.x.Escape()
}
