//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type worldDialog struct {
	loader *explorer.Loader
	rule   *explorer.Rule

	open, resizing bool
	form           explorer.Form
	problem        error
}

const formCaptionWidth = 90

func (d *worldDialog) askNew() { d.open, d.form, d.problem = true, d.loader.Form(), nil }

func (d *worldDialog) askResize() { d.resizing, d.form, d.problem = true, d.loader.Form(), nil }

func (d *worldDialog) draw() {
	widget.Dialog("Resize the world", &d.resizing, 400, func() {
		entered := shapeFields(&d.form)
		widget.Note(widget.Muted, "The cells stay, around the middle.")
		if widget.Confirm("Resize", &d.resizing, d.problem) || entered {
			shape, err := d.form.Shape()
			d.problem = err
			if err == nil {
				d.loader.Resize(shape)
				d.resizing = false
			}
		}
	})
	widget.Dialog("New world", &d.open, 400, func() {
		entered := shapeFields(&d.form)
		imgui.Separator()
		entered = formField("Seed", "a fresh one", &d.form.Seed) || entered
		entered = formField("Density %", "50", &d.form.Density) || entered
		entered = formField("Patch", "all; or 40x40 in the middle", &d.form.Patch) || entered
		if widget.Confirm("Create", &d.open, d.problem) || entered {
			options, err := d.form.Options(d.rule.Chances())
			d.problem = err
			if err == nil {
				d.loader.NewWorld(explorer.WithRecipe(options, d.rule.Recipe()))
				d.open = false
			}
		}
	})
}

// shapeFields reports whether Enter was pressed.
func shapeFields(form *explorer.Form) (entered bool) {
	if imgui.IsWindowAppearing() {
		imgui.SetKeyboardFocusHere()
	}
	entered = formField("Size", "1024x768, or 1024", &form.Size)
	widget.Caption("Edge", formCaptionWidth)
	fill(0)
	widget.Choice("Edge", &form.Edge, []life.Edge{life.Torus, life.Dead, life.Mirror}, life.Edge.String)
	imgui.SetCursorPosX(widget.Px(formCaptionWidth))
	widget.Checkbox("Two colors", &form.TwoColors)
	widget.Tooltip("A newborn takes the color of most of its neighbors.")
	imgui.SameLine()
	widget.Checkbox("Keep ages", &form.Ages)
	widget.Tooltip("Ages color the cells, and take several times the memory.")
	return entered
}

func formField(caption, hint string, text *string) (entered bool) {
	widget.Caption(caption, formCaptionWidth)
	fill(0)
	return widget.Input(caption, hint, text)
}
