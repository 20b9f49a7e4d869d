//go:build cgo && !nogui

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type enginePanel struct {
	surveyed bool
	survey   []engine.Info
}

func (a *app) drawEngineChoice() {
	p, current := &a.engines, a.x.Status.Engine
	widget.Caption("Engine", captionWidth)
	fill(0)
	widget.Combo("Engine", current.Name+" on "+current.Device, func() {
		if !p.surveyed {
			p.surveyed = true
			a.x.Survey(func(survey []engine.Info) { p.survey = survey })
		}
		for _, info := range p.survey {
			imgui.BeginDisabledV(info.Err != nil)
			if widget.Row(info.Name, info.Name == current.Name) {
				a.x.SwitchEngine(info.Name)
			}
			imgui.EndDisabled()
			if info.Err != nil {
				widget.Tooltip(info.Err.Error())
			}
			imgui.SameLineV(widget.Px(110), -1)
			widget.Colored(widget.Muted, info.Device)
		}
	})
	widget.Tooltip(current.Device + "\nAnother engine takes the world over unchanged.\n" + current.Note)
}
