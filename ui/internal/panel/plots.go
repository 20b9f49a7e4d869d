//go:build cgo && !nogui

package panel

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"
	"github.com/shopspring/decimal"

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

// A curve is a share of the cells.
type curve struct {
	name, about string
	color       color.RGBA
	share       func(series.Sample) float64
}

func curvesOf(shape life.Shape) []curve {
	curves := []curve{
		{"Density", "The share of cells that are alive", widget.White,
			func(s series.Sample) float64 { return s.Share(s.Population) }},
		{"Activity", "The share of cells that change in a step", color.RGBA{120, 220, 140, 255},
			func(s series.Sample) float64 { return s.Share(s.Changed) }},
	}
	if shape.Fading > 0 {
		return append(curves, curve{"Fading", "The share of cells that are fading", picture.Rainbow().Trail[1],
			func(s series.Sample) float64 { return s.Share(s.Fading) }})
	}
	if palette := picture.TwoColors(); shape.TwoColors {
		return append(curves,
			curve{"x", "", palette.X[4], func(s series.Sample) float64 { return s.Share(s.Population - s.O) }},
			curve{"o", "", palette.O[4], func(s series.Sample) float64 { return s.Share(s.O) }})
	}
	curves = append(curves, curve{"Stripes", "0% for random cells and 100% for stripes, in the middle of the world",
		color.RGBA{255, 214, 90, 255}, func(s series.Sample) float64 { return s.Stripes }})
	if shape.Ages {
		curves = append(curves, curve{"Settled", "The share of live cells aged 32 or more, in the middle",
			color.RGBA{255, 140, 110, 255}, func(s series.Sample) float64 { return s.Settled }})
	}
	return curves
}

// draw also shows the future that a rewind has left, which the world will go through again.
func (p *plotPanel) draw() {
	const points = 800
	status := &p.world.Status
	ramp, _ := status.Plan.Recipe().First(knobs.Ramp)
	curves, last := curvesOf(status.Shape), max(status.Generation, status.Timeline.Last)
	imgui.BeginGroup()
	imgui.SetNextItemWidth(widget.Px(146))
	p.drawChoice(ramp, curves)
	if widget.WideButton("Export CSV…", "Save every sample: one a frame, so each generation at low speed.", 146) {
		types := []widget.FileType{{Ending: ".csv", About: "a table with a row for each sample"}}
		p.files.askSave("Export the plots", types, p.files.exporter.Series)
	}
	imgui.EndGroup()
	widget.SameLineIfFits(widget.Px(400))
	first := uint64(0)
	if p.span != 0 {
		first, last = status.Generation-min(status.Generation, p.span), min(last, status.Generation+p.span/2)
	}
	looping := ramp.Marks != nil && p.against != overTime
	if looping {
		first = ramp.Marks[0].Generation + 1
		last = max(first, min(max(last, status.Timeline.Last), ramp.Marks[len(ramp.Marks)-1].Generation))
	}
	samples := p.world.Session.Series.Span(first, last, points)
	switch legs := series.Legs(samples, ramp.Knob); {
	case looping && legs != nil:
		plotLoop(legs, ramp, curves[p.against], status.Generation)
	case !looping && len(samples) > 1:
		plotOverTime(samples, curves, status.Generation)
	default:
		widget.Note(widget.Muted, "Run the world to see its plots.")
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
	return "The last " + words.Count(span)
}

// plotOverTime gives each curve a plot and a scale of its own, so that a small change shows.
func plotOverTime(samples []series.Sample, curves []curve, now uint64) {
	room := imgui.ContentRegionAvail()
	size := imgui.Vec2{X: room.X / float32(len(curves)), Y: room.Y}
	if room.Y > room.X/2 {
		size = imgui.Vec2{X: room.X, Y: room.Y/float32(len(curves)) - imgui.CurrentStyle().ItemSpacing().Y}
	}
	size.Y = max(size.Y, widget.Px(76)) // or its title would lie on its axis; the panel scrolls
	for k, c := range curves {
		if k > 0 && size.X < room.X {
			imgui.SameLineV(0, 0)
		}
		xs, ys, at := make([]float64, len(samples)), make([]float64, len(samples)), 0
		for i, s := range samples {
			if xs[i], ys[i] = float64(s.Generation), 100*c.share(s); s.Generation <= now {
				at = i
			}
		}
		if !implot.BeginPlotV(fmt.Sprintf("%s %.3g%%###%[1]s", c.name, ys[at]), size, plainPlot|implot.FlagsNoLegend) {
			continue
		}
		later := ys[len(ys)/20:] // than the first steps of a soup, which would dwarf the rest
		low, high := slices.Min(later), slices.Max(later)
		margin := max(0.1*(high-low), 0.02*math.Abs(high), 1e-6)
		implot.SetupAxisFormatStr(implot.AxisY1, "%g%%")
		implot.SetupAxesLimitsV(xs[0], xs[len(xs)-1], low-margin, high+margin, implot.CondAlways)
		plotLine(c.name, c.color, xs, ys)
		plotNow(xs[at], ys[at])
		implot.EndPlot()
		widget.Tooltip(c.about + ", by generation")
		widget.Report("plot of "+c.name, strconv.FormatFloat(c.share(samples[at]), 'g', -1, 64))
	}
}

// plotLoop draws a curve against a ramped knob, with a color for each direction, so that hysteresis shows.
func plotLoop(legs []series.Leg, ramp knobs.Setting, c curve, now uint64) {
	if !implot.BeginPlotV("##loop", imgui.Vec2{X: -1, Y: -1}, plainPlot) {
		return
	}
	defer implot.EndPlot()
	var span explorer.Span
	span.Low, span.High = ramp.Extent()
	one, unit := span.Shown(decimal.New(1, 0))
	scale := one.InexactFloat64()
	low, high := scale*span.Low.InexactFloat64(), scale*span.High.InexactFloat64()
	implot.SetupAxesV("", c.name, implot.AxisFlagsNoLabel, implot.AxisFlagsAutoFit)
	implot.SetupAxisFormatStr(implot.AxisX1, "%g"+unit+unit)
	implot.SetupAxisFormatStr(implot.AxisY1, "%g%%")
	implot.SetupAxisLimitsV(implot.AxisX1, low-0.02*(high-low), high+0.02*(high-low), implot.CondAlways)
	implot.SetupLegendV(implot.LocationEast, implot.LegendFlagsOutside)
	x, y := scale*legs[0].Values[0], 100*c.share(legs[0].Samples[0])
	for _, leg := range legs {
		xs, ys := make([]float64, len(leg.Values)), make([]float64, len(leg.Values))
		for i, s := range leg.Samples {
			if xs[i], ys[i] = scale*leg.Values[i], 100*c.share(s); s.Generation <= now {
				x, y = xs[i], ys[i]
			}
		}
		if leg.Rising {
			plotLine(ramp.Knob+" rising →", widget.Warning, xs, ys)
		} else {
			plotLine(ramp.Knob+" falling ←", widget.Accent, xs, ys)
		}
	}
	plotNow(x, y)
	widget.Report("legs of the loop", strconv.Itoa(len(legs)))
}

func plotLine(name string, ink color.RGBA, xs, ys []float64) {
	implot.SetNextLineStyleV(widget.Vec4(ink), widget.Px(1.5))
	implot.PlotLinedoublePtrdoublePtr(name, &xs[0], &ys[0], int32(len(xs)))
}

func plotNow(x, y float64) {
	white := widget.Vec4(widget.White)
	implot.SetNextMarkerStyleV(implot.MarkerCircle, widget.Px(3), white, 0, white)
	implot.PlotScatterdoublePtrdoublePtr("##now", &x, &y, 1)
}
