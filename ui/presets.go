//go:build cgo && !nogui

package ui

import (
	"cmp"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type presetDialog struct {
	open    bool
	name    string
	problem error
}

func (a *app) drawPresets() {
	x := a.x
	current, own := x.Preset()
	widget.Caption("Preset", captionWidth)
	fill(66)
	widget.Combo("Preset", cmp.Or(current.Name, "none"), func() {
		for _, p := range x.Presets() {
			if widget.Row(p.Name, p.Name == current.Name) {
				x.SetRule(p.Rule)
			}
			widget.Tooltip(p.About + "\n" + p.Rule.String())
		}
	})
	imgui.SameLine()
	if own && widget.WideButton("Forget", "Remove this preset of yours", 60) {
		x.ForgetPreset(current.Name)
	}
	if !own && widget.WideButton("Keep…", "Name this rule and keep it as a preset", 60) {
		a.presetDialog = presetDialog{open: true}
	}
	widget.SteadyNote("about", cmp.Or(current.About, "A rule of your own. Keep it under a name, or pick a preset to start from."))
}

func (a *app) drawPresetDialog() {
	d := &a.presetDialog
	widget.Dialog("Keep as a preset", &d.open, 380, func() {
		widget.Note(widget.Muted, a.x.Rule().String())
		if imgui.IsWindowAppearing() {
			imgui.SetKeyboardFocusHere()
		}
		entered := formField("Name", "", &d.name)
		if widget.Confirm("Keep", &d.open, d.problem) || entered {
			d.problem = a.x.KeepPreset(d.name)
			d.open = d.problem != nil
		}
	})
}
