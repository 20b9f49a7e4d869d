package chart

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/shopspring/decimal"
	"gonum.org/v1/plot"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
)

func TestAnUnevenListInAnyOrder(t *testing.T) {
	var points []sweep.Point
	for _, text := range []string{"1", "0", "0.75"} {
		at := decimal.RequireFromString(text)
		points = append(points, sweep.Point{At: []decimal.Decimal{at}, Estimates: []lab.Estimate{{Value: 1 - at.InexactFloat64()}}})
	}
	want := map[float64][2]float64{0: {-0.125, 0.375}, 0.75: {0.375, 0.875}, 1: {0.875, 1.125}}
	if got := spans(points, 0); !maps.Equal(got, want) {
		t.Errorf("the patches span %v, want %v", got, want)
	}
	s := &sweep.Summary{Axes: []string{"x"}, Measures: []string{"density"}, Points: points}
	f, err := Of(s, View{})
	if err != nil {
		t.Fatal(err)
	}
	if got := f.Graphs[0].Lines[0].X; !slices.Equal(got, []float64{0, 0.75, 1}) {
		t.Errorf("the curve runs through %v", got)
	}
	if keyOf(f.Graphs).height(2*panelWidth) < lineHeight {
		t.Error("the legend has no room of its own, so it would lie on the curve")
	}
}

// scaling is a sweep whose density is L^−0.8 · (2 + (x − 0.5)·L).
func scaling(values ...string) *sweep.Summary {
	s := &sweep.Summary{Axes: []string{"x"}, Measures: []string{"density"}}
	for _, side := range []int{8, 16, 32} {
		for _, text := range values {
			at, l := decimal.RequireFromString(text), float64(side)
			y := math.Pow(l, -0.8) * (2 + (at.InexactFloat64()-0.5)*l)
			s.Points = append(s.Points, sweep.Point{
				At: []decimal.Decimal{at}, Width: side, Height: side, Estimates: []lab.Estimate{{Value: y, Error: y / 100}},
			})
		}
	}
	return s
}

func TestOneValueIsPlottedAndFittedAgainstTheSize(t *testing.T) {
	f, err := Of(scaling("0.5"), View{Fit: &[2]float64{0, 100}})
	if err != nil {
		t.Fatal(err)
	}
	// Three points, ln 2 apart, each good to 1%.
	got, wantError := f.Graphs[0].Lines[0].Law.Exponent, 0.01/math.Ln2/math.Sqrt2
	if math.Abs(got.Value+0.8) > 1e-9 || math.Abs(got.Error-wantError) > 1e-9 {
		t.Errorf("the exponent is %v, want −0.8 ± %g", got, wantError)
	}
}

func TestACollapseFindsThePowerOfTheSize(t *testing.T) {
	f, err := Of(scaling("0.48", "0.49", "0.52"), View{Collapse: &Collapse{At: 0.5, Nu: 1}})
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range f.Graphs[0].Lines {
		for i, x := range line.X {
			if math.Abs(line.Y[i].Value-2-x) > 1e-9 {
				t.Errorf("%s has %g at %g, off the common curve", line.Label, line.Y[i].Value, x)
			}
		}
	}
}

func TestACollapseTakesAPowerForOneMeasure(t *testing.T) {
	view := View{Collapse: &Collapse{At: 0.5, Nu: 1, Power: new(0.2)}}
	if _, err := Of(scaling("0.5", "0.52"), view); err == nil {
		t.Error("a power was taken for any measure")
	}
	view.Show = []string{"density"}
	f, err := Of(scaling("0.5", "0.52"), view)
	if err != nil {
		t.Fatal(err)
	}
	if got := f.Graphs[0].Lines[0].Y[0].Value; math.Abs(got-2.0/8) > 1e-9 {
		t.Errorf("the side 8 has %g at the critical point, want 0.25", got)
	}
}

func TestAnAxisOfOneShareStaysWithinZeroToOne(t *testing.T) {
	for _, share := range []float64{0, 0.5, 1} {
		axis := plot.Axis{Min: share, Max: share}
		if scale(&axis, false); axis.Min != 0 || axis.Max != 1 {
			t.Errorf("around %g it runs from %g to %g", share, axis.Min, axis.Max)
		}
	}
}
