//go:build cgo && !nogui

package panel

import (
	"image/color"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/series"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

type plotPanel struct {
	world *explorer.World
	files *files
	open  bool
	span  uint64 // the generations shown; 0 for all
}

// A curve is a count of cells, plotted as a share of all.
type curve struct {
	name  string
	color color.RGBA
	count func(series.Sample) uint64
}

func curvesOf(shape life.Shape) []curve {
	activity := curve{"Activity", color.RGBA{120, 220, 140, 255}, func(s series.Sample) uint64 { return s.Changed }}
	density := curve{"Density", widget.White, func(s series.Sample) uint64 { return s.Population }}
	if !shape.TwoColors {
		return []curve{density, activity}
	}
	palette := picture.TwoColors()
	return []curve{
		density, activity,
		{"x", palette.X[4], func(s series.Sample) uint64 { return s.Population - s.O }},
		{"o", palette.O[4], func(s series.Sample) uint64 { return s.O }},
	}
}

func (p *plotPanel) draw() {
	fill(106)
	widget.Choice("Span", &p.span, []uint64{0, 100, 1000, 10_000, 1e6}, func(span uint64) string {
		if span == 0 {
			return "The whole run"
		}
		return "The last " + words.Count(span) + " generations"
	})
	imgui.SameLine()
	const about = "Save every sample: one for each frame, so each generation at low speed."
	if widget.WideButton("Export CSV…", about, 100) {
		types := []widget.FileType{{Ending: ".csv", About: "a table with a row for each sample"}}
		p.files.askSave("Export the plots", types, p.files.exporter.Series)
	}
	now, first := p.world.Status.Generation, uint64(0)
	if p.span != 0 {
		first = now - min(now, p.span)
	}
	const points = 600
	if samples := p.world.Session.Series.Span(first, now, points); len(samples) < 2 {
		widget.Note(widget.Muted,
			"Run the world to see its density, and its activity: the share of cells that change in a step.")
	} else {
		plot(samples, curvesOf(p.world.Status.Shape))
	}
}

func plot(samples []series.Sample, curves []curve) {
	const plain = implot.FlagsNoMenus | implot.FlagsNoBoxSelect | implot.FlagsNoFrame
	if !implot.BeginPlotV("##plot", imgui.Vec2{X: -1, Y: -1}, plain) {
		return
	}
	defer implot.EndPlot()
	xs, ys, top := make([]float64, len(samples)), make([][]float64, len(curves)), 1e-6
	for i, s := range samples {
		xs[i] = float64(s.Generation)
		for k, c := range curves {
			ys[k] = append(ys[k], s.Share(c.count(s)))
			top = max(top, ys[k][i])
		}
	}
	implot.SetupAxesV("generation", "share of cells", 0, 0)
	implot.SetupAxesLimitsV(xs[0], xs[len(xs)-1], 0, 1.08*top, implot.CondAlways)
	implot.SetupLegendV(implot.LocationNorth, implot.LegendFlagsHorizontal|implot.LegendFlagsOutside)
	for k, c := range curves {
		implot.SetNextLineStyleV(widget.Vec4(c.color), widget.Px(1.5))
		implot.PlotLinedoublePtrdoublePtr(c.name, &xs[0], &ys[k][0], int32(len(xs)))
		widget.Report("plot of "+c.name, strconv.FormatFloat(ys[k][len(xs)-1], 'g', -1, 64))
	}
}
