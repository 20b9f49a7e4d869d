package lab

import (
	"image"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

func TestAGlanceForetellsTheMiddleOfALargeWorld(t *testing.T) {
	host := machine.NewHost(machine.Options{})
	defer host.Close()
	e, err := host.Open(engine.CPU, life.Shape{Width: 3000, Height: 50}, engine.Plain(life.Conway(), 0))
	must(t, err)
	defer e.Close()
	must(t, e.Fill(life.MustProb("0.4")))
	g, err := TakeGlance(e)
	must(t, err)
	outlook, err := g.Outlook(host)
	must(t, err)

	middle := life.NewGrid(GlanceSide, 50)
	must(t, e.Step(measure.Window))
	must(t, e.Read(life.Patch{Cells: middle}, image.Pt((3000-GlanceSide)/2, 0)))
	if want := float64(middle.Count()) / (GlanceSide * 50); g.Whole || outlook.Sample.Density != want {
		t.Errorf("whole: %v; the density is %g, want %g", g.Whole, outlook.Sample.Density, want)
	}
}
