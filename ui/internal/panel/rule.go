//go:build cgo && !nogui

package panel

import (
	"fmt"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type rulePanel struct {
	rule    *explorer.Rule
	status  *session.Status
	notices *explorer.Notices
	text    string // follows the sliders unless it is being edited
	editing bool
}

func (r *rulePanel) draw() {
	r.drawText()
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
		imgui.BeginDisabledV(n > r.rule.Current().Neighborhood.MaxCount())
		imgui.TableNextColumn()
		imgui.AlignTextToFramePadding()
		widget.Text(strconv.Itoa(n))
		r.drawChance(rule.Birth(n))
		r.drawChance(rule.Survival(n))
		imgui.EndDisabled()
	}
	imgui.EndTable()
	widget.Colored(widget.Muted, "Right-click to type a value. Gray: the share of cells.")
}

func (r *rulePanel) drawChance(s rule.Entry) {
	current := r.rule.Current()
	name, p := s.String(), s.In(current)
	imgui.TableNextColumn()
	fill(50)
	widget.Slider{
		Name: name, At: float32(100 * p.Float64()), Last: 100, Text: percent.Format(p), Value: percent.Format(p),
		Slid:  func(stop int) { r.rule.Slide(s.Moved(current, percent.Whole(stop))) },
		Typed: parsed(percent.Parse, r.notices, func(p life.Prob) { r.rule.Set(s.Moved(current, p)) }),
	}.Draw()
	if !s.Occurs(current.Neighborhood) {
		widget.Tooltip("With these weights no cell has so many neighbors.")
		return
	}
	cells := r.status.Census[s]
	imgui.SameLine()
	widget.Colored(widget.Muted, words.Share(cells, r.status.Shape.Cells()))
	widget.Tooltip(fmt.Sprintf("“%s” governs %s cells right now.", name, words.Count(cells)))
}

func (r *rulePanel) drawText() {
	if !r.editing {
		r.text = r.rule.Current().String()
	}
	fill(112)
	entered := widget.Input("Rule text", "B3/S23", &r.text)
	r.editing = imgui.IsItemActive()
	if entered || imgui.IsItemDeactivated() && r.text != r.rule.Current().String() {
		r.rule.SetText(r.text)
	}
	widget.Tooltip("Type a rule, such as B3=0.5/S23,4=0.75, and press Enter.")
	imgui.SameLine()
	if widget.WideButton("Copy", "Copy the rule", 50) {
		imgui.SetClipboardText(r.rule.Current().String())
	}
	imgui.SameLine()
	if widget.WideButton("Paste", "Take the rule from the clipboard", 50) {
		clipboard.Paste(r.rule.SetText)
	}
}
