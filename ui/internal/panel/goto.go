//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type goToDialog struct {
	timeline *explorer.Timeline

	open    bool
	text    string
	problem error
}

func (d *goToDialog) ask() { d.open, d.problem = true, nil }

func (d *goToDialog) draw() {
	widget.Dialog("Go to a generation", &d.open, 400, func() {
		widget.Note(widget.Muted,
			"Type a generation, past or future. Or type steps, such as +500, which J then repeats.")
		if imgui.IsWindowAppearing() {
			imgui.SetKeyboardFocusHere()
		}
		entered := formField("Generation", "1000 or +500", &d.text)
		if !widget.Confirm("Go", &d.open, d.problem) && !entered {
			return
		}
		var target explorer.Target
		if target, d.problem = explorer.ParseTarget(d.text); d.problem == nil {
			d.open = false
			d.timeline.GoTo(target)
		}
	})
}
