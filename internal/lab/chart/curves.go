package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

func side(p sweep.Point) float64 { return math.Sqrt(float64(p.Width) * float64(p.Height)) }

// againstSize reports whether only the size varies.
func againstSize(s *sweep.Summary) bool {
	return len(s.Axes) == 0 || len(s.Points) > 1 && len(bySize(s.Points)) == len(s.Points)
}

// labelOf names a point among the others, with or without its size.
func labelOf(s *sweep.Summary, p sweep.Point, sized bool) string {
	var parts []string
	if sized {
		parts = append(parts, sizeOf(p))
	}
	for a, name := range s.Axes {
		parts = append(parts, name+" = "+p.At[a].String())
	}
	return cmp.Or(strings.Join(parts, ", "), "mean of the runs")
}

func curveOf(s *sweep.Summary, points []sweep.Point, name string, x func(sweep.Point) float64) (c lab.Curve) {
	xs, order := make([]float64, len(points)), make([]int, len(points))
	for i, p := range points {
		xs[i] = x(p)
	}
	floats.Argsort(xs, order)
	c.X = xs
	for _, i := range order {
		c.Y = append(c.Y, s.Estimate(points[i], name))
	}
	return c
}

// alongAxis has a curve for each size, or one against the size.
func alongAxis(s *sweep.Summary, name string) Graph {
	g := Graph{Name: name, Title: titleOf(name)}
	if againstSize(s) {
		g.X = "side L"
		g.Lines = []Line{{Label: labelOf(s, s.Points[0], false), Curve: curveOf(s, s.Points, name, side)}}
	} else {
		g.X = s.Axes[0]
		for _, points := range bySize(s.Points) {
			curve := curveOf(s, points, name, func(p sweep.Point) float64 { return p.At[0].InexactFloat64() })
			g.Lines = append(g.Lines, Line{Label: sizeOf(points[0]), Curve: curve})
		}
	}
	g.LogX = inEqualRatios(g.Lines[0].X)
	g.LogY = g.LogX && (name == "lifetime" || strings.HasSuffix(name, "_at"))
	return g
}

func inEqualRatios(xs []float64) bool {
	for i := 2; i < len(xs); i++ {
		if !(math.Abs(xs[i]/xs[i-1]/(xs[1]/xs[0])-1) < 1e-3) {
			return false
		}
	}
	return len(xs) > 2 && xs[0] > 0 && xs[1]/xs[0] > 1.2
}

func overTime(s *sweep.Summary, name string) Graph {
	g := Graph{Name: name, Title: titleOf(name), X: "generation", LogX: true, LogY: name != "intact"}
	for _, p := range s.Points {
		g.Lines = append(g.Lines, Line{Label: labelOf(s, p, true), Curve: p.Course[name]})
	}
	return g
}

// distribution gives each class of avalanches its share, over its width. The last has no width.
func distribution(s *sweep.Summary, of string) Graph {
	g := Graph{Name: of, Title: titleOf(of), X: "avalanche " + of, LogX: true, LogY: true}
	for _, p := range s.Points {
		line := Line{Label: labelOf(s, p, true)}
		for n := 0; s.Has(sweep.ClassColumn(of, n+1)); n++ {
			width := math.Ldexp(1, n)
			if share := s.Estimate(p, sweep.ClassColumn(of, n)); share.Value > 0 {
				line.X = append(line.X, math.Sqrt(width*(2*width-1)))
				line.Y = append(line.Y, lab.Estimate{Value: share.Value / width, Error: share.Error / width})
			}
		}
		g.Lines = append(g.Lines, line)
	}
	return g
}

// Collapse is a critical point, and the exponent of the correlation length.
type Collapse struct {
	At, Nu float64
	Power  *float64 // of the side, for the one measure that is shown; nil to fit it
}

// rescale plots y·L^−k against (x − At)·L^(1/ν). Unless given, the power k is fitted to the
// values at the critical point, and is 0 for ratios of moments.
func (c Collapse) rescale(g *Graph, s *sweep.Summary) error {
	var critical lab.Curve
	for i, points := range bySize(s.Points) {
		line := g.Lines[i]
		if c.At < line.X[0] || c.At > line.X[len(line.X)-1] {
			return fmt.Errorf("--collapse needs a critical point among the values of %s", g.X)
		}
		critical.X, critical.Y = append(critical.X, side(points[0])), append(critical.Y, between(line.Curve, c.At))
	}
	power := 0.0
	isRatio := slices.Contains([]string{"binder", "ratio", "share"}, g.Name[strings.LastIndex(g.Name, "_")+1:])
	switch law, err := critical.FitPower(0, math.Inf(1)); {
	case c.Power != nil:
		power = *c.Power
		g.Title += fmt.Sprintf(" / L^(%g)", power)
	case err == nil && !isRatio:
		power = law.Exponent.Value
		g.Title += " / L^(" + law.Exponent.Text() + ")"
	}
	g.X, g.LogX = fmt.Sprintf("(%s − %g) · L^(1/ν), with ν = %g", g.X, c.At, c.Nu), false
	for i, line := range g.Lines {
		across, up := math.Pow(critical.X[i], 1/c.Nu), math.Pow(critical.X[i], -power)
		for k, y := range line.Y {
			line.X[k], line.Y[k] = (line.X[k]-c.At)*across, lab.Estimate{Value: y.Value * up, Error: y.Error * up}
		}
	}
	return nil
}

// between interpolates a curve of two points or more.
func between(c lab.Curve, x float64) lab.Estimate {
	i, _ := slices.BinarySearch(c.X, x)
	i = max(1, i)
	share := (x - c.X[i-1]) / (c.X[i] - c.X[i-1])
	return lab.Estimate{
		Value: c.Y[i-1].Value*(1-share) + c.Y[i].Value*share,
		Error: math.Hypot(c.Y[i-1].Error*(1-share), c.Y[i].Error*share),
	}
}
