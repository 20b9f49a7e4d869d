//go:build cgo && !nogui

package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/clipboard"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/percent"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// rulePanel is the rule as text, its knobs, and the sliders of its counts and their arrangements.
type rulePanel struct {
	knobPanel
	text     string // follows the sliders unless it is being edited
	editing  bool
	more     bool    // it shows all that it has
	knobsEnd float32 // where the sliders begin
	linking  bool
	chosen   []life.Entry // to be linked
	opened   int          // the count whose arrangements are shown, or 0
}

func newRulePanel(x *explorer.Explorer) *rulePanel {
	return &rulePanel{knobPanel: knobPanel{x.Knobs, x.Rule, x.Painter, &x.World.Status, x.Notices}}
}

func (r *rulePanel) draw(more bool) {
	r.more, r.linking = more, r.linking && more
	r.knobPanel.draw(more)
	if imgui.IsAnyItemActive() { // no slider may move under the pointer when a knob goes
		imgui.SetCursorPosY(max(r.knobsEnd, imgui.CursorPosY()))
	}
	r.knobsEnd = imgui.CursorPosY()
	if imgui.Separator(); more {
		r.drawText(r.rule.Recipe())
	}
	r.drawSliders(r.rule.Recipe())
}

// drawMore is the ways to new knobs.
func (r *rulePanel) drawMore() {
	if r.linking {
		r.drawLinking()
	} else {
		r.drawNewKnobs()
	}
}

func (r *rulePanel) drawSliders(recipe knobs.Recipe) {
	if !r.more {
		drawAround(imgui.CursorScreenPos(), widget.Px(11), 0b01000101)
		imgui.Dummy(widget.Size(countWidth, 33))
		widget.Mark("picture of n")
		imgui.SameLine()
		widget.Note(widget.Muted, "n is a cell's live neighbors: here 3. A slider is its chance to be alive next.")
	}
	if !imgui.BeginTable("sliders", 3) {
		return
	}
	imgui.TableSetupColumnV("n", imgui.TableColumnFlagsWidthFixed, widget.Px(countWidth), 0)
	for _, heading := range []string{"n", "Empty → Alive", "Alive → Alive"} {
		imgui.TableNextColumn()
		widget.Text(heading)
	}
	if !r.more || recipe.Rule.Neighborhood() != (life.Neighborhood{}) {
		r.opened = 0
	}
	for n := range 9 {
		imgui.BeginDisabledV(n > recipe.Rule.Neighborhood().MaxCount())
		imgui.TableNextColumn()
		r.drawCount(n, recipe.Rule.Neighborhood())
		r.drawChance(recipe, life.Birth(n))
		r.drawChance(recipe, life.Survival(n))
		imgui.EndDisabled()
		if n > 0 && n == r.opened {
			r.drawArrangements(recipe, n)
		}
	}
	if r.more || recipe.Rule.States() > 2 {
		r.drawStates(recipe)
	}
	imgui.EndTable()
	r.rule.WatchArrangements(r.opened > 0)
}

var stateCounts = []int{2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, 128, life.MaxStates}

// drawStates is the last row of sliders: the number of states and, with more than two, the chance of fading.
func (r *rulePanel) drawStates(recipe knobs.Recipe) {
	imgui.TableNextColumn()
	imgui.AlignTextToFramePadding()
	widget.Text("C")
	imgui.TableNextColumn()
	fill(0)
	states := recipe.Rule.States()
	stop, _ := slices.BinarySearch(stateCounts, states)
	widget.Slider{
		Name: "States", At: float32(stop), Last: len(stateCounts) - 1, Stiff: true,
		Text: fmt.Sprint(states, " states"), Value: fmt.Sprint(states),
		Slid: func(stop int) { r.rule.SlideStates(stateCounts[stop]) },
		Typed: parsed(explorer.ParseStates, r.notices, func(states int) {
			r.rule.SlideStates(states)
			r.rule.EndSlide()
		}),
	}.Draw()
	widget.Tooltip("With more than two states, a cell that dies fades through the others before it can be born again. " +
		"That makes waves, fires and epidemics. Right-click to type a number.")
	if states > 2 {
		r.drawChance(recipe, life.Fading)
	}
}

func (r *rulePanel) drawChance(recipe knobs.Recipe, e life.Entry) {
	current := r.rule.Chances()
	name, p := e.String(), current.Prob(e)
	imgui.TableNextColumn()
	if fill(0); r.more {
		fill(54)
	}
	text, about := explorer.Brief(percent.Format(p))+"%", "Right-click to type a value."
	chance := recipe.Rule.Formula(e)
	if chance != "" {
		about = "Follows " + chance + ". A drag moves this slider alone."
	}
	if r.more && chance != "" && imgui.CalcTextSize(chance+" = "+text).X < imgui.CalcItemWidth() {
		text = chance + " = " + text
	}
	if e == life.Fading {
		text = "fades " + strings.TrimPrefix(text, chance+" = ")
		about = "The chance that a fading cell moves on to its next state. " + about
	}
	at, value, split := p.Float64(), percent.Format(p), e == e.ByCount() && recipe.Rule.Split(e)
	if split {
		at, value, text = meanChance(current, e), "", splitText(recipe.Rule, e)
		about = "Its arrangements differ: under More, click the count to see them. A drag makes them all alike."
	}
	widget.Slider{
		Name: name, At: float32(100 * at), Last: 100, Text: text, Value: value, Fine: 0.1, Stiff: split,
		Slid: func(stop int) { r.rule.SlideChance(e, percent.Whole(stop)) },
		Typed: parsed(percent.Parse, r.notices, func(p life.Prob) {
			r.rule.SlideChance(e, p)
			r.rule.EndSlide()
		}),
	}.Draw()
	if split {
		drawSplit(current, e)
		widget.Report(name, text)
	}
	if !e.Occurs(current.Neighborhood()) {
		widget.Tooltip("With these weights no cell has so many neighbors.")
		return
	}
	if widget.Tooltip(about); !r.more {
		return
	}
	imgui.SameLineV(0, 0)
	imgui.PushIDInt(int32(e))
	if r.linking {
		r.drawChosen(e)
	} else {
		r.drawSliderMenu(recipe, e)
	}
	imgui.PopID()
	imgui.SameLineV(0, 0)
	r.drawShare(e)
}

func (r *rulePanel) drawShare(e life.Entry) {
	cells, of := r.status.Sample.Cells[e], r.status.Sample.Of
	if e == life.Fading {
		cells, of = r.status.Fading(), r.status.Shape.Cells()
	} else if e == e.ByCount() {
		cells, of = r.status.Census[e], r.status.Shape.Cells()
	}
	share, about := "", fmt.Sprintf("“%s” governs %s cells right now.", e, words.Count(cells))
	if of > 0 {
		share = words.Share(cells, of)
	}
	if of != r.status.Shape.Cells() {
		about = fmt.Sprintf("“%s” governs %s cells in a sample of %s, from patches all over the world.",
			e, words.Count(cells), words.Count(of))
	}
	imgui.PushFont(imgui.CurrentFont(), 13)
	widget.Colored(widget.Muted, share)
	imgui.PopFont()
	widget.Tooltip(about)
	if e != e.ByCount() {
		widget.Report("share of "+e.String(), share)
	}
}

func (r *rulePanel) drawSliderMenu(recipe knobs.Recipe, e life.Entry) {
	ink := widget.Faded(widget.Muted, 150)
	if recipe.Rule.Formula(e) != "" {
		ink = widget.Accent
	}
	imgui.PushStyleColorU32(imgui.ColButton, 0)
	imgui.PushStyleColorU32(imgui.ColText, widget.Packed(ink))
	imgui.PushStyleVarX(imgui.StyleVarFramePadding, 0)
	if widget.WideButton("▼", "", 16) {
		imgui.OpenPopupStr("vary")
	}
	imgui.PopStyleVar()
	imgui.PopStyleColorV(2)
	widget.Mark("Vary " + e.String())
	widget.Tooltip("Lay this slider across or up the world, ramp it, or link it to a knob")
	widget.Popup("vary", func() {
		for _, kind := range []knobs.Kind{knobs.Across, knobs.Up, knobs.Ramp} {
			if widget.MenuItem(kinds[kind].item, "", false, true) {
				r.knobs.VarySlider(e, kind)
			}
		}
		if widget.MenuItem("Give it a knob", "", false, true) {
			r.knobs.Link(e)
		}
		if len(recipe.Settings) > 0 {
			imgui.Separator()
		}
		present := recipe.Rule.Formula(e)
		for _, s := range recipe.Settings {
			for _, formula := range []string{s.Knob, "1-" + s.Knob} {
				if widget.MenuItem("Follow "+formula, "", present == formula, true) {
					r.knobs.Follow(e, formula)
				}
			}
		}
		if present != "" && widget.MenuItem("Unlink", "", false, true) {
			r.knobs.Unlink(e)
		}
	})
}

func (r *rulePanel) drawChosen(e life.Entry) {
	chosen := slices.Contains(r.chosen, e)
	imgui.PushStyleVarFloat(imgui.StyleVarFrameBorderSize, widget.Px(1)) // or it is lost on an arrangement's tint
	imgui.PushStyleColorU32(imgui.ColBorder, widget.Packed(widget.Accent))
	defer imgui.PopStyleVar()
	defer imgui.PopStyleColor()
	if imgui.Checkbox("##chosen", &chosen) {
		r.chosen = slices.DeleteFunc(r.chosen, func(other life.Entry) bool { return other == e })
		if chosen {
			r.chosen = append(r.chosen, e)
		}
	}
	widget.Mark("Choose " + e.String())
}

func (r *rulePanel) drawLinking() {
	imgui.AlignTextToFramePadding()
	widget.Colored(widget.Accent, "Tick some sliders.")
	imgui.SameLine()
	if widget.ButtonIf(len(r.chosen) > 0, "Link them", "") {
		r.knobs.Link(r.chosen...)
		r.linking = false
	}
	imgui.SameLine()
	if widget.Button("Cancel", "") {
		r.linking = false
	}
}

func (r *rulePanel) drawNewKnobs() {
	widget.Caption("Knobs", captionWidth)
	if widget.Button("+ Async", "Add a knob for the chance that a cell is updated at all in a step") {
		r.knobs.AddAsynchrony()
	}
	imgui.SameLineV(0, widget.Px(3))
	if widget.Button("+ Noise", "Add a knob for the chance that a cell does the opposite of what the rule says") {
		r.knobs.AddNoise()
	}
	imgui.SameLineV(0, widget.Px(3))
	if widget.Button("Link…", "Choose sliders, and give them one knob") {
		r.linking, r.chosen = true, nil
	}
}

func (r *rulePanel) drawText(recipe knobs.Recipe) {
	present := recipe.Rule.String()
	if !r.editing {
		r.text = present
	}
	fill(108)
	entered := widget.Input("Rule text", "B3/S23", &r.text)
	r.editing = imgui.IsItemActive()
	if entered || imgui.IsItemDeactivated() && r.text != present {
		r.rule.SetText(r.text)
	}
	widget.Tooltip("Type a rule, such as B3=0.5/S23,4=0.75, and press Enter. " +
		"A name or a formula, as in B3=b/S23,4=(b^2), makes a knob.")
	imgui.SameLine()
	if widget.WideButton("Copy", "Copy the rule", 48) {
		imgui.SetClipboardText(r.rule.Text())
	}
	imgui.SameLine()
	if widget.WideButton("Paste", "Take the rule from the clipboard", 48) {
		clipboard.Paste(r.rule.SetText)
	}
}
