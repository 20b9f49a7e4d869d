package critical

import (
	"fmt"
	"math"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
)

// line is a quantity at the round's three values.
func (r *round) line(label string, f func(sample) float64) chart.Line {
	line := chart.Line{Label: label}
	for place, value := range r.values() {
		line.X = append(line.X, value)
		line.Y = append(line.Y, r.estimate(func(m means) float64 { return f(m[place]) }))
	}
	return line
}

// Figure shows the evidence: the scan, and the last round.
func (r *Result) Figure(s *Search) *chart.Figure {
	f := &chart.Figure{Title: s.Title(), About: "no transition found by " + r.Method}
	if r.Kind != None {
		f.About = fmt.Sprintf("%s: %s = %s (gray), by %s", r.Kind, s.Knob, r.Text(), r.Method)
	}
	scan := func(title string, of func(scouted) float64) chart.Graph {
		line := chart.Line{Label: "scan, one run each"}
		for _, run := range r.scan {
			line.X, line.Y = append(line.X, run.value), append(line.Y, lab.Estimate{Value: of(run), Error: math.NaN()})
		}
		return chart.Graph{Title: title, Lines: []chart.Line{line}}
	}
	switch r.method.(type) {
	case cumulants:
		f.Graphs = append(f.Graphs, scan("Scan: Binder cumulant", func(s scouted) float64 { return binder(s.sample, 0) }))
	case decay:
		f.Graphs = append(f.Graphs, scan("Scan: last activity",
			func(s scouted) float64 { return s.sample[len(s.sample)-1] }))
	}
	if r.round == nil {
		f.Graphs = append(f.Graphs, scan("Scan: density", scouted.density))
	} else {
		f.Graphs = append(f.Graphs, r.round.method.graphs(r.round)...)
	}
	for i := range f.Graphs {
		if g := &f.Graphs[i]; g.X == "" {
			g.X, g.Band = s.Knob, &r.Estimate
		}
	}
	return f
}
