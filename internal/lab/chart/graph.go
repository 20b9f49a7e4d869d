package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lifeplus/lifeplus/internal/lab"
)

// Graph is a panel of curves. Lines with one label look alike throughout a figure.
type Graph struct {
	Name, Title, X string
	LogX, LogY     bool
	Lines          []Line
	Band           *lab.Estimate // a place on the x axis to shade
	flat           bool          // it shows local exponents, among which a law is level
}

// Line is a curve, and perhaps its fit.
type Line struct {
	Label string
	lab.Curve
	Law *lab.PowerLaw
}

// notes returns the lines whose fits are written under the graph.
func (g Graph) notes() []Line {
	const most = 8
	fitted := slices.DeleteFunc(slices.Clone(g.Lines), func(l Line) bool { return l.Law == nil })
	return fitted[:min(most, len(fitted))]
}

// panel leaves room for so many notes.
func (g Graph) panel(k key, notes int) (panel, error) {
	p, grid := newPlot(g.Title, g.X, ""), plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = color.Gray{230}, color.Gray{230}
	p.Add(grid)
	if g.Band != nil {
		p.Add(band(*g.Band))
	}
	for _, line := range g.Lines {
		if err := g.add(p, line, k.look(line.Label)); err != nil {
			return nil, err
		}
		for _, x := range line.X {
			if x > 0 || !g.LogX {
				p.X.Min, p.X.Max = min(p.X.Min, x), max(p.X.Max, x)
			}
		}
	}
	scale(&p.X, g.LogX)
	scale(&p.Y, g.LogY)
	return func(c draw.Canvas) {
		room := vg.Length(notes) * lineHeight
		p.Draw(draw.Crop(c, 0, 0, room, 0))
		for i, line := range g.notes() {
			at := vg.Point{X: c.Min.X + 36, Y: c.Min.Y + room - (vg.Length(i)+0.6)*lineHeight}
			c.DrawGlyph(k.look(line.Label), at)
			text := fmt.Sprintf("exponent %s, from %.4g to %.4g", line.Law.Exponent.Text(), line.Law.From, line.Law.To)
			if line.Law.Doubt != "" {
				text = fmt.Sprintf("no power law from %.4g to %.4g", line.Law.From, line.Law.To)
			}
			c.FillText(style(8, draw.XLeft), at.Add(vg.Point{X: 6, Y: 1}), text)
		}
	}, nil
}

// points leaves out what the axes cannot show.
func (g Graph) points(line Line) (curve plotutil.ErrorPoints) {
	for i, e := range line.Y {
		if math.IsNaN(e.Value+line.X[i]) || math.IsInf(e.Value, 0) || g.LogX && line.X[i] <= 0 || g.LogY && e.Value <= 0 {
			continue
		}
		if math.IsNaN(e.Error) || math.IsInf(e.Error, 0) {
			e.Error = 0
		}
		below := e.Error
		if g.LogY {
			below = min(below, 0.75*e.Value)
		}
		curve.XYs = append(curve.XYs, plotter.XY{X: line.X[i], Y: e.Value})
		curve.YErrors = append(curve.YErrors, struct{ Low, High float64 }{below, e.Error})
	}
	return curve
}

func (g Graph) add(p *plot.Plot, line Line, look draw.GlyphStyle) error {
	curve := g.points(line)
	path, marks, err := plotter.NewLinePoints(curve)
	if err != nil {
		return err
	}
	bars, err := plotter.NewYErrorBars(curve)
	if err != nil {
		return err
	}
	path.Color, path.Width, marks.GlyphStyle = look.Color, 0.8, look
	bars.Color, bars.Width, bars.CapWidth = look.Color, 0.6, 3
	if line.Law == nil || line.Law.Doubt != "" {
		p.Add(path, bars, marks)
		return nil
	}
	const pieces = 32
	path.XYs, path.Color, path.Dashes = nil, color.Black, []vg.Length{3, 2}
	for i := range pieces + 1 {
		share := float64(i*i) / (pieces * pieces)
		x := line.Law.From + share*(line.Law.To-line.Law.From)
		y := line.Law.At(x)
		if g.flat {
			y = line.Law.Exponent.Value
		}
		if x > 0 || !g.LogX {
			path.XYs = append(path.XYs, plotter.XY{X: x, Y: y})
		}
	}
	p.Add(bars, marks, path)
	return nil
}

type band lab.Estimate

func (b band) Plot(c draw.Canvas, p *plot.Plot) {
	x, _ := p.Transforms(&c)
	left, right := max(c.Min.X, x(b.Value-b.Error)-0.3), min(c.Max.X, x(b.Value+b.Error)+0.3)
	if left < right {
		fill(c, vg.Point{X: left, Y: c.Min.Y}, vg.Point{X: right, Y: c.Max.Y}, color.Gray{205})
	}
}

func scale(axis *plot.Axis, logarithmic bool) {
	if !logarithmic {
		widen(axis)
		return
	}
	if axis.Min > axis.Max {
		axis.Min, axis.Max = 0.1, 1
	}
	axis.Min, axis.Max = axis.Min/1.05, axis.Max*1.05
	axis.Scale, axis.Tick.Marker = plot.LogScale{}, plot.TickerFunc(logTicks)
}

// widen gives a range to an axis whose values are all the same, or absent. One
// around a probability stays within 0 to 1.
func widen(axis *plot.Axis) {
	switch {
	case axis.Min > axis.Max || axis.Max-axis.Min < 1e-9 && axis.Min >= 0 && axis.Max <= 1:
		axis.Min, axis.Max = 0, 1
	case axis.Max-axis.Min < 1e-9:
		axis.Min, axis.Max = axis.Min-1, axis.Max+1
	}
}

// logTicks labels powers of ten, and within few decades also their doubles and halves.
func logTicks(low, high float64) (marks []plot.Tick) {
	decades := math.Log10(high / low)
	if decades < 0.8 {
		return ticks(low, high)
	}
	every := int(decades/7) + 1
	for power := int(math.Floor(math.Log10(low))); power <= int(math.Log10(high))+1; power++ {
		for digit := 1; digit <= 9; digit++ {
			mark := plot.Tick{Value: float64(digit) * math.Pow10(power)}
			if digit == 1 && power%every == 0 || decades < 1.8 && (digit == 2 || digit == 5) {
				mark.Label = strconv.FormatFloat(mark.Value, 'g', 6, 64)
			}
			if mark.Value >= low && mark.Value <= high {
				marks = append(marks, mark)
			}
		}
	}
	return marks
}
