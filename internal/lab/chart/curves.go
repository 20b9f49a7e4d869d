package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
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
	if s.Ramp != "" { // there and back, so that hysteresis shows as a loop
		g.X, g.LogX, g.LogY = s.Ramp, false, false
		for l := range g.Lines {
			g.Lines[l].X = s.RampValues
		}
	}
	return g
}

// regimeShares has a curve for each regime that is the commonest somewhere, at the last size.
func regimeShares(s *sweep.Summary) Graph {
	g, points := Graph{Name: "regime", Title: "Share of runs in the commonest regime", X: "side L"}, s.Points
	x := side
	if !againstSize(s) {
		sizes := bySize(s.Points)
		g.X, points = s.Axes[0], sizes[len(sizes)-1]
		x = func(p sweep.Point) float64 { return p.At[0].InexactFloat64() }
	}
	for _, regime := range measure.AllRegimes() {
		line := Line{Label: string(regime)}
		for _, p := range points {
			if p.Regime == regime {
				line.X, line.Y = append(line.X, x(p)), append(line.Y, lab.Estimate{Value: p.RegimeShare})
			}
		}
		if line.X != nil {
			g.Lines = append(g.Lines, line)
		}
	}
	return g
}

// Crossing is where the curves of two sizes meet. At and Value are NaN if they do not clearly do so.
type Crossing struct {
	Name, Sizes string
	At, Value   lab.Estimate
}

// crossings takes the ratio of moments that does not depend on the size at a critical point. From the
// second pair of sizes on, the error includes the shift since the pair before.
func crossings(s *sweep.Summary) (all []Crossing) {
	name := "survivor_moment_ratio"
	if s.Has("magnetization_binder") {
		name = "magnetization_binder"
	}
	lines := alongAxis(s, name).Lines
	for i := 1; i < len(lines); i++ {
		c := Crossing{Name: name, Sizes: lines[i-1].Label + " and " + lines[i].Label}
		c.At, c.Value = lines[i].Crossing(lines[i-1].Curve)
		if i > 1 && !math.IsNaN(all[i-2].At.Value) {
			c.At.Error = math.Hypot(c.At.Error, c.At.Value-all[i-2].At.Value)
		}
		all = append(all, c)
	}
	return all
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
	case err == nil && !isRatio && law.Doubt == "":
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
