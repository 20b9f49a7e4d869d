//go:build cgo && !nogui

package ui

import (
	"fmt"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// ruleBox is the rule as text, which follows the sliders unless it is being edited.
type ruleBox struct {
	text    string
	editing bool
}

func (a *app) drawRule() {
	a.drawPresets()
	a.drawRuleText()
	if !imgui.BeginTable("sliders", 3) {
		return
	}
	imgui.TableSetupColumnV("n", imgui.TableColumnFlagsWidthFixed, widget.Px(12), 0)
	for _, heading := range []string{"n", "Empty → Alive n", "Alive → Alive n"} {
		imgui.TableNextColumn()
		widget.Text(heading)
		widget.Tooltip("The chance, in percent, that a cell with n live neighbors is alive after a step.")
	}
	for n := range 9 {
		imgui.BeginDisabledV(n > a.x.Rule().Neighborhood.MaxCount())
		imgui.TableNextColumn()
		imgui.AlignTextToFramePadding()
		widget.Text(strconv.Itoa(n))
		a.drawChance(rule.Birth(n))
		a.drawChance(rule.Survival(n))
		imgui.EndDisabled()
	}
	imgui.EndTable()
	widget.Colored(widget.Muted, "Right-click to type a value. Gray: the share of cells.")
}

func (a *app) drawChance(s rule.Entry) {
	x, current := a.x, a.x.Rule()
	name, p := s.String(), s.In(current)
	imgui.TableNextColumn()
	fill(50)
	widget.Slider{
		Name: name, At: float32(100 * p.Float64()), Last: 100, Text: percent.Format(p), Value: percent.Format(p),
		Slid: func(stop int) { x.SlideRule(s.Moved(current, percent.Whole(stop))) },
		Typed: func(text string) {
			if p, err := percent.Parse(text); err != nil {
				x.Notices.Warn(err)
			} else {
				x.SetRule(s.Moved(current, p))
			}
		},
	}.Draw()
	if !s.Occurs(current.Neighborhood) {
		widget.Tooltip("With these weights no cell has so many neighbors.")
		return
	}
	cells := x.Status.Census[s]
	imgui.SameLine()
	widget.Colored(widget.Muted, words.Share(cells, x.Status.Shape.Cells()))
	widget.Tooltip(fmt.Sprintf("“%s” governs %s cells right now.", name, words.Count(cells)))
}

func (a *app) drawRuleText() {
	x, box := a.x, &a.ruleBox
	if !box.editing {
		box.text = x.Rule().String()
	}
	fill(112)
	entered := widget.Input("Rule text", "B3/S23", &box.text)
	if box.editing = imgui.IsItemActive(); entered || imgui.IsItemDeactivated() && box.text != x.Rule().String() {
		x.SetRuleText(box.text)
	}
	widget.Tooltip("Type a rule, such as B3=0.5/S23,4=0.75, and press Enter.")
	imgui.SameLine()
	if widget.WideButton("Copy", "Copy the rule", 50) {
		imgui.SetClipboardText(x.Rule().String())
	}
	imgui.SameLine()
	if widget.WideButton("Paste", "Take the rule from the clipboard", 50) {
		x.SetRuleText(imgui.ClipboardText())
	}
}
