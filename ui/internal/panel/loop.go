//go:build cgo && !nogui

package panel

import (
	"image/color"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/ui/internal/series"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// plotLoop draws a curve against a ramped knob, with a color for each direction, so that hysteresis shows.
func plotLoop(legs []series.Leg, ramp knobs.Setting, c curve) {
	squat := imgui.ContentRegionAvail().X > 3*imgui.ContentRegionAvail().Y
	if !implot.BeginPlotV("##loop", imgui.Vec2{X: -1, Y: -1}, plainPlot) {
		return
	}
	defer implot.EndPlot()
	shares, top := make([][]float64, len(legs)), 1e-6
	for i, leg := range legs {
		for _, s := range leg.Samples {
			shares[i] = append(shares[i], s.Share(c.count(s)))
			top = max(top, s.Share(c.count(s)))
		}
	}
	least, most := ramp.Extent()
	low, high := least.InexactFloat64(), most.InexactFloat64()
	if squat { // as when docked under the field: every line of height counts
		implot.SetupAxesV("", c.name, implot.AxisFlagsNoLabel, 0)
		implot.SetupLegendV(implot.LocationEast, implot.LegendFlagsOutside)
	} else {
		implot.SetupAxesV(ramp.Knob, c.name, 0, 0)
		implot.SetupLegendV(implot.LocationNorth, implot.LegendFlagsHorizontal|implot.LegendFlagsOutside)
	}
	implot.SetupAxesLimitsV(low-0.02*(high-low), high+0.02*(high-low), -0.03*top, 1.08*top, implot.CondAlways)
	for i, leg := range legs {
		name, ink := ramp.Knob+" rising →", color.RGBA{255, 170, 110, 255}
		if !leg.Rising {
			name, ink = ramp.Knob+" falling ←", widget.Accent
		}
		implot.SetNextLineStyleV(widget.Vec4(ink), widget.Px(2))
		implot.PlotLinedoublePtrdoublePtr(name, &leg.Values[0], &shares[i][0], int32(len(leg.Values)))
	}
	last, white := len(legs)-1, widget.Vec4(widget.White)
	now := len(shares[last]) - 1
	implot.SetNextMarkerStyleV(implot.MarkerCircle, widget.Px(4), white, 0, white)
	implot.PlotScatterdoublePtrdoublePtr("##now", &legs[last].Values[now], &shares[last][now], 1)
	widget.Report("legs of the loop", strconv.Itoa(len(legs)))
}
