//go:build cgo && !nogui

package laboratory

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

func drawMeanField(rule life.Rule, world lab.Outlook) {
	m := meanfield.Of(rule)
	points := m.FixedPoints()
	plotMap(m, points, world, rule.States() > 2)
	lists := map[bool][]string{}
	for _, p := range points {
		lists[p.Stable] = append(lists[p.Stable], fmt.Sprintf("%.3g", p.Density))
	}
	text := fmt.Sprintf("Fixed points: stable %s; unstable %s", cmp.Or(strings.Join(lists[true], ", "), "none"), cmp.Or(strings.Join(lists[false], ", "), "none"))
	if rule.States() > 2 { // the ring may swing round a point that the curve would hold
		text = "Steady densities: " + strings.Join(slices.Concat(lists[true], lists[false]), ", ")
	}
	if points == nil {
		text = "Every density stays as it is."
	}
	widget.Wrapped(text)
	widget.Report("fixed points", text)
	widget.Note(widget.Muted, "The curve holds for cells mixed at random. A world that lies off it has organized.")
}

func plotMap(m meanfield.Map, points []meanfield.FixedPoint, world lab.Outlook, ring bool) {
	size := imgui.Vec2{X: -1, Y: max(widget.Px(120), imgui.ContentRegionAvail().Y-3*imgui.TextLineHeightWithSpacing())}
	if !implot.BeginPlotV("##map", size, implot.FlagsNoMenus|implot.FlagsNoBoxSelect|implot.FlagsNoFrame|implot.FlagsNoMouseText) {
		return
	}
	defer implot.EndPlot()
	const margin, pieces = 0.03, 100
	implot.SetupAxesV("density", "next density", 0, 0)
	implot.SetupAxesLimitsV(-margin, 1+margin, -margin, 1+margin, implot.CondAlways)
	implot.SetupLegendV(implot.LocationNorthWest, implot.LegendFlagsNoButtons)
	var xs, ys [pieces + 1]float64
	for i := range xs {
		xs[i] = float64(i) / pieces
		ys[i] = m.Next(xs[i])
	}
	implot.SetNextLineStyleV(widget.Vec4(widget.Faded(widget.Muted, 120)), widget.Px(1))
	implot.PlotLinedoublePtrdoublePtr("##same", &xs[0], &xs[0], pieces+1)
	implot.SetNextLineStyleV(widget.Vec4(widget.Accent), widget.Px(2))
	implot.PlotLinedoublePtrdoublePtr("mean field", &xs[0], &ys[0], pieces+1)
	for _, p := range points {
		inside := widget.Black
		if p.Stable && !ring {
			inside = widget.White
		}
		plotDot("##fixed", p.Density, p.Density, inside, widget.White)
	}
	plotDot("this world", world.Density, world.NextDensity, widget.Warning, widget.Warning)
}

func plotDot(name string, x, y float64, inside, outline color.RGBA) {
	implot.SetNextMarkerStyleV(implot.MarkerCircle, widget.Px(4), widget.Vec4(inside), widget.Px(1.5), widget.Vec4(outline))
	implot.PlotScatterdoublePtrdoublePtr(name, &x, &y, 1)
}
