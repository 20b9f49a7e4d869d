//go:build cgo && !nogui

package panel

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type enginePanel struct {
	engines  *explorer.Engines
	status   *session.Status
	surveyed bool
	survey   []engine.Info
}

func (p *enginePanel) draw() {
	current := p.status.Engine
	widget.Caption("Engine", captionWidth)
	fill(0)
	widget.Combo("Engine", current.Title()+" on "+current.Device, func() {
		if !p.surveyed {
			p.surveyed = true
			p.engines.Survey(func(survey []engine.Info) { p.survey = survey })
		}
		for _, info := range p.survey {
			imgui.BeginDisabledV(info.Err != nil)
			if widget.Row(info.Name, info.Name == current.Name) {
				p.engines.Switch(info.Name)
			}
			imgui.EndDisabled()
			if info.Err != nil {
				widget.Tooltip(info.Err.Error())
			}
			imgui.SameLineV(widget.Px(110), -1)
			widget.Colored(widget.Muted, info.Device)
		}
	})
	widget.Tooltip(current.Device + "\nKernel: " + current.Kernel + "\nAnother engine takes the world over unchanged.\n" + current.Note)
}
