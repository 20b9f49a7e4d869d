package lab

import (
	"bytes"
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// GlanceSide is the most cells along a side that a Glance judges.
const GlanceSide = measure.JudgedSide

// Glance is a copy of a world, or of the middle of a large one, from which its
// regime can be told without stepping the world itself.
type Glance struct {
	Whole  bool
	shape  life.Shape
	state  engine.State
	cells  life.Patch
	judged image.Rectangle // the rest is a margin, for the wrong edge to spoil
}

// TakeGlance only reads.
func TakeGlance(e engine.Engine) (*Glance, error) {
	shape := e.Shape()
	area := shape.Bounds()
	cut := func(side int) (outer, margin int) {
		if side <= GlanceSide+2*measure.Window {
			return 0, 0
		}
		return (side-GlanceSide)/2 - measure.Window, measure.Window
	}
	left, marginX := cut(shape.Width)
	top, marginY := cut(shape.Height)
	area = image.Rect(left, top, area.Max.X-left, area.Max.Y-top)
	g := &Glance{
		Whole: marginX+marginY == 0, state: e.State(),
		shape:  life.Shape{Width: area.Dx(), Height: area.Dy(), Edge: shape.Edge, Fading: shape.Fading},
		judged: image.Rect(marginX, marginY, area.Dx()-marginX, area.Dy()-marginY),
	}
	g.state.Plan = knobs.Plain(g.state.Rule())
	g.cells = g.shape.NewPatch(area.Dx(), area.Dy())
	return g, e.Read(g.cells, area.Min)
}

// Outlook is what a world does in its next measure.Window steps.
type Outlook struct {
	Density, NextDensity float64        // now, and after one step
	Sample               measure.Sample // after all of them
}

// Outlook runs the copy.
func (g *Glance) Outlook(host *machine.Host) (o Outlook, err error) {
	g.state.Generation = min(g.state.Generation, life.MaxGeneration-measure.Window-longestPeriod)
	e, err := host.Open(engine.CPU, g.shape, g.state)
	if err != nil {
		return o, err
	}
	defer e.Close()
	if err := e.Write(g.cells, image.Point{}); err != nil {
		return o, err
	}
	shape := life.Shape{Width: g.judged.Dx(), Height: g.judged.Dy(), Edge: g.shape.Edge}
	tracker, cells := measure.NewTracker(measure.Regimes, shape), life.NewGrid(shape.Width, shape.Height)
	tracker.Rule = g.state.Rule()
	var densities []float64
	for step := range uint64(measure.Window + 1) {
		if err := e.Step(min(step, 1)); err != nil {
			return o, err
		}
		if err := e.Read(life.Patch{Cells: cells}, g.judged.Min); err != nil {
			return o, err
		}
		tracker.See(cells, 0)
		densities = append(densities, float64(cells.Count())/float64(shape.Cells()))
	}
	o = Outlook{densities[0], densities[1], tracker.Sample()}
	if g.Whole && o.Sample.Period == 0 && tracker.Rule.Deterministic() {
		o.Sample.Period, err = longPeriod(e)
		o.Sample.Regime = tracker.Film().Regime(tracker.Rule, o.Sample.Period)
	}
	return o, err
}

// longPeriod steps a world without chance until it comes back, and returns 0 if it does not.
func longPeriod(e engine.Engine) (int, error) {
	shape := e.Shape()
	first, now := shape.NewPatch(shape.Width, shape.Height), shape.NewPatch(shape.Width, shape.Height)
	err := e.Read(first, image.Point{})
	for step := 1; step <= longestPeriod && err == nil; step++ {
		err = cmp.Or(e.Step(1), e.Read(now, image.Point{}))
		if err == nil && bytes.Equal(contents(first, shape, 0), contents(now, shape, 0)) {
			return step, nil
		}
	}
	return 0, err
}
