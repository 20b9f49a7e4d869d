//go:build cgo && !nogui

package panel

import (
	"cmp"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type presetPanel struct {
	presets *explorer.Presets
	rule    *explorer.Rule
	gallery *galleryPanel

	naming  bool
	name    string
	problem error
}

func (p *presetPanel) draw() {
	current, own := p.presets.Current()
	widget.Caption("Preset", captionWidth)
	fill(140)
	widget.Combo("Preset", cmp.Or(current.Name, "none"), func() {
		for _, preset := range p.presets.All() {
			if widget.Row(preset.Name, preset == current) {
				p.pick(preset)
			}
			widget.Tooltip(preset.About + "\n" + preset.Text)
		}
		for i, preset := range slices.Backward(p.presets.Forgotten) {
			if widget.Row("Bring back “"+preset.Name+"”", false) {
				p.presets.Restore(i)
				break
			}
			widget.Tooltip(preset.Rule)
		}
	})
	imgui.SameLine()
	if widget.WideButton("Gallery", "Presets, landscapes and effects as pictures (Shift+G)", 68) {
		p.gallery.show()
	}
	imgui.SameLine()
	if own && widget.WideButton("Forget", "Remove this preset of yours", 60) {
		p.presets.Forget(current.Name)
	}
	if !own && widget.WideButton("Keep…", "Name this rule and keep it as a preset", 60) {
		p.naming, p.name, p.problem = true, "", nil
	}
	const unnamed = "A rule of your own. Keep it under a name, or pick a preset to start from."
	widget.SteadyNote("about", cmp.Or(current.About, unnamed))
}

func (p *presetPanel) pick(preset explorer.Preset) {
	if imgui.CurrentIO().KeyShift() {
		p.presets.Choose(preset)
	} else {
		p.presets.Start(preset)
	}
}

func (p *presetPanel) drawDialog() {
	widget.Dialog("Keep as a preset", &p.naming, 380, func() {
		widget.Note(widget.Muted, p.rule.Text())
		if imgui.IsWindowAppearing() {
			imgui.SetKeyboardFocusHere()
		}
		entered := formField("Name", "", &p.name)
		if widget.Confirm("Keep", &p.naming, p.problem) || entered {
			p.problem = p.presets.Keep(p.name)
			p.naming = p.problem != nil
		}
	})
}
