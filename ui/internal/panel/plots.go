//go:build cgo && !nogui

package panel

import (
	"image/color"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"

	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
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

	ramped  bool // the world was, in the last frame
	against int  // the curve that is drawn against a ramped knob, or overTime
}

const overTime = -1

const plainPlot = implot.FlagsNoMenus | implot.FlagsNoBoxSelect | implot.FlagsNoFrame

// followWorld opens the panel when a ramp begins.
func (p *plotPanel) followWorld() {
	ramped := p.world.Status.Plan.Has(knobs.Ramp)
	if ramped && !p.ramped {
		p.open, p.against = true, 0
	}
	p.ramped = ramped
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
	if shape.Fading > 0 {
		fading := curve{"Fading", picture.Rainbow().Trail[1], func(s series.Sample) uint64 { return s.Fading }}
		return []curve{density, activity, fading}
	}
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
	ramp, _ := p.world.Status.Plan.Recipe().First(knobs.Ramp)
	curves := curvesOf(p.world.Status.Shape)
	fill(106)
	p.drawChoice(ramp, curves)
	imgui.SameLine()
	const about = "Save every sample: one for each frame, so each generation at low speed."
	if widget.WideButton("Export CSV…", about, 100) {
		types := []widget.FileType{{Ending: ".csv", About: "a table with a row for each sample"}}
		p.files.askSave("Export the plots", types, p.files.exporter.Series)
	}
	if ramp.Marks != nil && p.against != overTime {
		p.drawLoop(ramp, curves[p.against])
	} else {
		p.drawOverTime(curves)
	}
}

func (p *plotPanel) drawChoice(ramp knobs.Setting, curves []curve) {
	loopName := func(i int) string { return curves[i].name + " against " + ramp.Knob }
	preview := spanName(p.span)
	if ramp.Marks != nil && p.against != overTime {
		preview = loopName(p.against)
	}
	widget.Combo("Span", preview, func() {
		for i := range 2 { // density and activity
			if ramp.Marks != nil && widget.Row(loopName(i), loopName(i) == preview) {
				p.against = i
			}
		}
		for _, span := range []uint64{0, 100, 1000, 10_000, 1e6} {
			if widget.Row(spanName(span), spanName(span) == preview) {
				p.span, p.against = span, overTime
			}
		}
	})
}

func spanName(span uint64) string {
	if span == 0 {
		return "The whole run"
	}
	return "The last " + words.Count(span) + " generations"
}

func (p *plotPanel) drawLoop(ramp knobs.Setting, c curve) {
	const points = 1200
	first, last := ramp.Marks[0].Generation, ramp.Marks[len(ramp.Marks)-1].Generation
	samples := p.world.Session.Series.Span(first+1, max(first, min(last, p.world.Status.Generation)), points)
	if legs := series.Legs(samples, ramp.Knob); legs != nil {
		plotLoop(legs, ramp, c)
	} else {
		widget.Note(widget.Muted, "Run the world along its ramp. A loop shows that it remembers where the knob has been.")
	}
}

func (p *plotPanel) drawOverTime(curves []curve) {
	now, first := p.world.Status.Generation, uint64(0)
	if p.span != 0 {
		first = now - min(now, p.span)
	}
	const points = 600
	if samples := p.world.Session.Series.Span(first, now, points); len(samples) < 2 {
		widget.Note(widget.Muted,
			"Run the world to see its density, and its activity: the share of cells that change in a step.")
	} else {
		plot(samples, curves)
	}
}

func plot(samples []series.Sample, curves []curve) {
	if !implot.BeginPlotV("##plot", imgui.Vec2{X: -1, Y: -1}, plainPlot) {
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
