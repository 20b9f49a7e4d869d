package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

// plane maps the regimes and each measure, at the largest size.
func plane(s *sweep.Summary, names []string) (panels []panel, about string) {
	points := slices.MaxFunc(bySize(s.Points), func(a, b []sweep.Point) int { return cmp.Compare(side(a[0]), side(b[0])) })
	for _, name := range names {
		if name == "regime" {
			panels = append(panels, regimeMap(s, points))
		} else {
			panels = append(panels, heatMap(s, points, titleOf(name), slices.Index(s.Measures, name)))
		}
	}
	return panels, sizeOf(points[0]) + "; " + runsOf(points[0]) + "; " + s.Steps
}

// patch is a colored rectangle, in the units of the axes.
type patch struct {
	x, y  [2]float64
	color color.Color
}

type patches []patch

func (ps patches) Plot(c draw.Canvas, p *plot.Plot) {
	const overlap = 0.3 // hides the seams that smoothing would leave
	x, y := p.Transforms(&c)
	for _, patch := range ps {
		fill(c, vg.Point{X: x(patch.x[0]) - overlap, Y: y(patch.y[0]) - overlap}, vg.Point{X: x(patch.x[1]) + overlap, Y: y(patch.y[1]) + overlap}, patch.color)
	}
}

func (ps patches) DataRange() (left, right, bottom, top float64) {
	left, right, bottom, top = math.Inf(1), math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, p := range ps {
		left, right, bottom, top = min(left, p.x[0]), max(right, p.x[1]), min(bottom, p.y[0]), max(top, p.y[1])
	}
	return left, right, bottom, top
}

func fill(c draw.Canvas, from, to vg.Point, with color.Color) {
	c.SetColor(with)
	c.Fill(vg.Rectangle{Min: from, Max: to}.Path())
}

// spans gives each value on an axis the stretch that is nearest to it.
func spans(points []sweep.Point, axis int) map[float64][2]float64 {
	var values []float64
	for _, p := range points {
		values = append(values, p.At[axis].InexactFloat64())
	}
	slices.Sort(values)
	values = slices.Compact(values)
	// The ends reach out by no more than the finest step, or an uneven list would
	// show chances far below 0.
	finest := cmp.Or(values[len(values)-1]-values[0], 0.1)
	for i := 1; i < len(values); i++ {
		finest = min(finest, values[i]-values[i-1])
	}
	all := map[float64][2]float64{}
	for i, value := range values {
		below, above := value-values[max(i-1, 0)], values[min(i+1, len(values)-1)]-value
		all[value] = [2]float64{value - cmp.Or(below, finest)/2, value + cmp.Or(above, finest)/2}
	}
	return all
}

func newMap(s *sweep.Summary, points []sweep.Point, title string, colorOf func(sweep.Point) color.Color) *plot.Plot {
	var cells patches
	across, up := spans(points, 0), spans(points, 1)
	for _, p := range points {
		cells = append(cells, patch{across[p.At[0].InexactFloat64()], up[p.At[1].InexactFloat64()], colorOf(p)})
	}
	p := newPlot(title, s.Axes[0], s.Axes[1])
	p.X.Padding, p.Y.Padding = 0, 0
	p.Add(cells)
	return p
}

func regimeMap(s *sweep.Summary, points []sweep.Point) panel {
	const keyWidth, line = 74, 13
	p := newMap(s, points, "Regime", func(p sweep.Point) color.Color { return p.Regime.Color() })
	return func(c draw.Canvas) {
		p.Draw(draw.Crop(c, 0, -keyWidth, 0, 0))
		at := vg.Point{X: c.Max.X - keyWidth + 6, Y: c.Max.Y - 2*line}
		for _, regime := range measure.AllRegimes() {
			if !slices.ContainsFunc(points, func(p sweep.Point) bool { return p.Regime == regime }) {
				continue
			}
			fill(c, at.Sub(vg.Point{Y: 4}), at.Add(vg.Point{X: 8, Y: 4}), regime.Color())
			c.FillText(style(8, draw.XLeft), at.Add(vg.Point{X: 11, Y: 1}), string(regime))
			at.Y -= line
		}
	}
}

func heatMap(s *sweep.Summary, points []sweep.Point, title string, m int) panel {
	const barWidth, shades = 42, 64
	bar := newPlot("", "", "")
	for _, p := range points {
		if value := p.Estimates[m].Value; !math.IsNaN(value) {
			bar.Y.Min, bar.Y.Max = min(bar.Y.Min, value), max(bar.Y.Max, value)
		}
	}
	widen(&bar.Y)
	colors, low, step := moreland.ExtendedBlackBody().Palette(shades+4).Colors(), bar.Y.Min, (bar.Y.Max-bar.Y.Min)/shades
	var scale patches
	for i := range shades {
		scale = append(scale, patch{[2]float64{0, 1}, [2]float64{low + float64(i)*step, low + float64(i+1)*step}, colors[i]})
	}
	bar.Add(scale)
	bar.HideX()
	bar.X.Padding, bar.Y.Padding = 0, 0
	p := newMap(s, points, title, func(p sweep.Point) color.Color {
		if value := p.Estimates[m].Value; !math.IsNaN(value) {
			return colors[min(int((value-low)/step), shades-1)]
		}
		return measure.Unknown.Color()
	})
	return func(c draw.Canvas) {
		left := draw.Crop(c, 0, -barWidth, 0, 0)
		p.Draw(left)
		area := p.DataCanvas(left)
		c.Rectangle = vg.Rectangle{Min: vg.Point{X: left.Max.X + 6, Y: area.Min.Y}, Max: vg.Point{X: c.Max.X, Y: area.Max.Y}}
		bar.Draw(c)
	}
}
