package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

var (
	sizeColors = []color.RGBA{{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {230, 159, 0, 255}, {0, 0, 0, 255}}
	sizeMarks  = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{}}
)

// curves gives each quantity a panel, with a curve for each size.
func curves(s *sweep.Summary) (panels []panel, about string, err error) {
	for _, q := range quantities {
		m := slices.Index(s.Measures, q.name)
		if m < 0 {
			continue
		}
		p, grid := newPlot(q.title, s.Axes[0], ""), plotter.NewGrid()
		grid.Vertical.Color, grid.Horizontal.Color = color.Gray{230}, color.Gray{230}
		p.Add(grid)
		for i, points := range bySize(s.Points) {
			mark, err := addCurve(p, points, m, i)
			if err != nil {
				return nil, "", err
			}
			if len(panels) == 0 {
				p.Legend.Add(sizeOf(points[0]), mark)
			}
		}
		for _, point := range s.Points {
			p.X.Min, p.X.Max = min(p.X.Min, point.At[0].InexactFloat64()), max(p.X.Max, point.At[0].InexactFloat64())
		}
		p.Legend.Left = falls(s.Points, m) // so that the legend is below the curve's high end
		widen(&p.Y)
		panels = append(panels, p.Draw)
	}
	about = runsOf(s.Points[0]) + "; " + s.Steps
	if s.Points[0].Runs > 1 {
		about += "; bars are standard errors across runs"
	}
	return panels, about, nil
}

func rising(a, b sweep.Point) int {
	return cmp.Compare(a.At[0].InexactFloat64(), b.At[0].InexactFloat64())
}

// falls reports whether a measure is higher at the left end of the axis than at the right.
func falls(points []sweep.Point, measure int) bool {
	return slices.MinFunc(points, rising).Estimates[measure].Value > slices.MaxFunc(points, rising).Estimates[measure].Value
}

// widen gives a range to an axis whose values are all the same, or absent.
func widen(axis *plot.Axis) {
	if axis.Min > axis.Max {
		axis.Min, axis.Max = 0, 1
	} else if axis.Max-axis.Min < 1e-9 {
		axis.Max = axis.Min + 1
	}
}

func addCurve(p *plot.Plot, points []sweep.Point, measure, size int) (plot.Thumbnailer, error) {
	var curve plotutil.ErrorPoints
	for _, point := range slices.SortedFunc(slices.Values(points), rising) {
		e := point.Estimates[measure]
		if math.IsNaN(e.Error) {
			e.Error = 0
		}
		if !math.IsNaN(e.Value) {
			curve.XYs = append(curve.XYs, plotter.XY{X: point.At[0].InexactFloat64(), Y: e.Value})
			curve.YErrors = append(curve.YErrors, struct{ Low, High float64 }{e.Error, e.Error})
		}
	}
	line, marks, err := plotter.NewLinePoints(curve)
	if err != nil {
		return nil, err
	}
	bars, err := plotter.NewYErrorBars(curve)
	if err != nil {
		return nil, err
	}
	c := sizeColors[size%len(sizeColors)]
	line.Color, line.Width = c, 0.8
	marks.Color, marks.Radius, marks.Shape = c, 1.6, sizeMarks[size%len(sizeMarks)]
	bars.Color, bars.Width, bars.CapWidth = c, 0.6, 3
	p.Add(line, bars, marks)
	return marks, nil
}
