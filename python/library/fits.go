//go:build cgo && nogui

package main

import (
	"fmt"
	"math"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/chart"
)

// fit has the fields of Python's Fit. What is nil is undefined.
type fit struct {
	Measure    string   `json:"measure"`
	Curve      string   `json:"curve"`
	Exponent   *float64 `json:"exponent"`
	Error      *float64 `json:"error"`
	Amplitude  *float64 `json:"amplitude"`
	Onset      *float64 `json:"onset"`
	OnsetError *float64 `json:"onset_error"`
	First      *float64 `json:"first"`
	Last       *float64 `json:"last"`
	Points     int      `json:"points"`
	Misfit     *float64 `json:"misfit"`
	Doubt      string   `json:"doubt"`
}

func fitOf(measure, curve string, law lab.PowerLaw) fit {
	return fit{
		measure, curve, lab.OrNull(law.Exponent.Value), lab.OrNull(law.Exponent.Error), lab.OrNull(law.Amplitude),
		lab.OrNull(law.Origin.Value), lab.OrNull(law.Origin.Error), lab.OrNull(law.From), lab.OrNull(law.To),
		law.Points, lab.OrNull(law.Misfit), law.Doubt,
	}
}

// crossing has the fields of Python's Crossing.
type crossing struct {
	Measure string   `json:"measure"`
	Sizes   string   `json:"sizes"`
	At      *float64 `json:"at"`
	Error   *float64 `json:"error"`
	Value   *float64 `json:"value"`
}

func fitsOf(f *chart.Figure) (fits []fit, crossings []crossing) {
	for _, g := range f.Graphs {
		for _, line := range g.Lines {
			if line.Law != nil {
				fits = append(fits, fitOf(g.Name, line.Label, *line.Law))
			}
		}
	}
	for _, c := range f.Crossings {
		crossings = append(crossings, crossing{c.Name, c.Sizes, lab.OrNull(c.At.Value), lab.OrNull(c.At.Error), lab.OrNull(c.Value.Value)})
	}
	return fits, crossings
}

// curve is points to fit. An error of 0 is not known.
type curve struct {
	X, Y, Errors []float64
	Onset        string // as the flag, or ""
}

func (c curve) fit(r *reply) error {
	points := lab.Curve{X: c.X}
	for i, y := range c.Y {
		points.Y = append(points.Y, lab.Estimate{Value: y, Error: c.Errors[i]})
	}
	view := chart.View{Fit: &[2]float64{math.Inf(-1), math.Inf(1)}}
	if c.Onset != "" {
		var err error
		if view.Onset, err = pointer(chart.ParseOnset(c.Onset)); err != nil {
			return badInput{fmt.Errorf("onset=%q: %w", c.Onset, err)}
		}
	}
	law, err := view.Law(points)
	if err != nil {
		return badInput{err}
	}
	r.Fits = []fit{fitOf("", "", law)}
	return nil
}
