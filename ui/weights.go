//go:build cgo && !nogui

package ui

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/effects"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

var compass = [8]string{"NW", "N", "NE", "W", "E", "SW", "S", "SE"}

// drawWeightChoice is the sidebar's line for the neighborhood.
func (a *app) drawWeightChoice() {
	current := effects.Set{Name: "your own", Neighborhood: a.x.Rule().Neighborhood}
	for _, set := range effects.Sets() {
		if set.Neighborhood == current.Neighborhood {
			current = set
		}
	}
	widget.Caption("Weights", captionWidth)
	fill(66)
	if widget.Choice("Weights", &current, effects.Sets(), func(s effects.Set) string { return s.Name }) {
		a.x.SetNeighborhood(current.Neighborhood)
	}
	widget.Tooltip("How much each of the eight neighbors counts. The last six sets are Yaroslavsky's.")
	imgui.SameLine()
	if widget.WideButton("Edit…", "Set each weight, or see what the sets do (W)", 60) {
		a.weightsOpen = !a.weightsOpen
	}
}

func (a *app) drawWeights() {
	widget.Window("Neighborhood", &a.weightsOpen, widget.Size(290, 0), func() {
		widget.Note(widget.Muted, "A cell's count n is the sum of its live neighbors' weights, rounded.")
		if imgui.BeginTable("weights", 3) {
			for neighbor := range compass {
				if imgui.TableNextColumn(); neighbor == len(compass)/2 {
					imgui.TableNextColumn() // the cell itself
				}
				a.drawWeight(neighbor)
			}
			imgui.EndTable()
		}
		imgui.SeparatorText("Yaroslavsky's effects")
		for _, effect := range effects.All() {
			if widget.Row(effect.Name, false) {
				a.x.Show(effect)
			}
			widget.Tooltip(effect.About)
		}
	})
}

func (a *app) drawWeight(neighbor int) {
	hundredths := a.x.Rule().Neighborhood.Weights()[neighbor]
	text := strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)
	imgui.PushStyleVarY(imgui.StyleVarFramePadding, widget.Px(10))
	defer imgui.PopStyleVar()
	fill(0)
	widget.Slider{
		Name: "Weight " + compass[neighbor], At: float32(hundredths), Last: 100, Text: text, Value: text,
		Slid:  func(stop int) { a.x.SlideWeight(neighbor, stop) },
		Typed: func(text string) { a.x.TypeWeight(neighbor, text) },
	}.Draw()
	widget.Tooltip("The neighbor to the " + compass[neighbor] + ". Right-click to type a weight.")
}
