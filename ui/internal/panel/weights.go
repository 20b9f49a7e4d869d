//go:build cgo && !nogui

package panel

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/effects"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

var compass = [8]string{"NW", "N", "NE", "W", "E", "SW", "S", "SE"}

type weightPanel struct {
	rule *explorer.Rule
	open bool
}

// drawChoice is the sidebar's line for the neighborhood.
func (p *weightPanel) drawChoice() {
	current := effects.Set{Name: "your own", Neighborhood: p.rule.Chances().Neighborhood()}
	for _, set := range effects.Sets() {
		if set.Neighborhood == current.Neighborhood {
			current = set
		}
	}
	widget.Caption("Weights", captionWidth)
	fill(66)
	if widget.Choice("Weights", &current, effects.Sets(), func(s effects.Set) string { return s.Name }) {
		p.rule.SetNeighborhood(current.Neighborhood)
	}
	widget.Tooltip("How much each of the eight neighbors counts. The last six sets are Yaroslavsky's.")
	imgui.SameLine()
	if widget.WideButton("Edit…", "Set each weight (W)", 60) {
		p.open = !p.open
	}
}

func (p *weightPanel) draw() {
	widget.Note(widget.Muted, "A cell's count n is the sum of its live neighbors' weights, rounded.")
	if imgui.BeginTable("weights", 3) {
		for neighbor := range compass {
			imgui.TableNextColumn()
			if neighbor == len(compass)/2 {
				imgui.TableNextColumn() // the cell itself
			}
			p.drawWeight(neighbor)
		}
		imgui.EndTable()
	}
}

func (p *weightPanel) drawWeight(neighbor int) {
	hundredths := p.rule.Chances().Neighborhood().Weights()[neighbor]
	text := strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)
	imgui.PushStyleVarY(imgui.StyleVarFramePadding, widget.Px(10))
	defer imgui.PopStyleVar()
	fill(0)
	widget.Slider{
		Name: "Weight " + compass[neighbor], At: float32(hundredths), Last: 100, Text: text, Value: text,
		Slid:  func(stop int) { p.rule.SlideWeight(neighbor, stop) },
		Typed: func(text string) { p.rule.TypeWeight(neighbor, text) },
	}.Draw()
	widget.Tooltip("The neighbor to the " + compass[neighbor] + ". Right-click to type a weight.")
}
