package effects

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/gallery"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

type colony struct {
	engine.Engine
	t *testing.T
}

func grow(t *testing.T, name string) colony {
	effect, _ := ruletext.Find(name)
	s, err := start.New(gallery.OfRule("", effect).Start, nil)
	if err != nil {
		t.Fatal(err)
	}
	e, err := cpu.New(s.Shape, s.State, cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	c := colony{e, t}
	c.check(s.Load(t.Context(), e, nil))
	return c
}

func (c colony) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c colony) runTo(generation uint64) { c.check(c.Step(generation - c.State().Generation)) }

func (c colony) cells(area image.Rectangle) *life.Grid {
	p := life.Patch{Cells: life.NewGrid(area.Dx(), area.Dy())}
	c.check(c.Read(p, area.Min))
	return p.Cells
}

// outline describes the octagon around the cells by a letter for each of its
// sides, clockwise from the east: L if it is long, and a dot if it is hardly
// there. It also returns the octagon's width.
func (c colony) outline() (sides string, width int) {
	directions := []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
	reach, cells := slices.Repeat([]int{math.MinInt32}, 8), c.cells(c.Shape().Bounds())
	for y := range cells.Height {
		for x := range cells.Width {
			for i, d := range directions {
				if cells.At(x, y) {
					reach[i] = max(reach[i], d.X*x+d.Y*y)
				}
			}
		}
	}
	width = reach[0] + reach[4] + 1
	for i := range directions {
		around := float64(reach[(i+7)%8] + reach[(i+1)%8])
		length := around - 2*float64(reach[i])
		if i%2 == 1 {
			length = math.Sqrt2 * (around - float64(reach[i]))
		}
		if length > float64(width)/5 {
			sides += "L"
		} else {
			sides += "."
		}
	}
	return sides, width
}

func TestColoniesStopAtTheirShapes(t *testing.T) {
	const square, diamond, hexagon, octagon = "L.L.L.L.", ".L.L.L.L", ".LLL.LLL", "LLLLLLLL"
	for _, want := range []struct {
		name, sides string
		at          uint64
		restless    bool
	}{
		{"Square (isotropic)", square, 5000, false},
		{"Diamond (diagonal)", diamond, 1000, true},
		{"Square (cross)", square, 100, true},
		{"Hexagon (hex 0)", hexagon, 1000, true},
		{"Hexagon (hex 1)", hexagon, 1000, true},
		{"Square (hex 2)", square, 5000, false},
		{"Octagon (cross)", octagon, 10_000, true},
	} {
		c := grow(t, want.name)
		c.runTo(want.at)
		sides, width := c.outline()
		c.runTo(2 * want.at)
		tally, err := engine.StepTally(c.Engine, 1)
		c.check(err)
		if _, later := c.outline(); sides != want.sides || later > width+1 || later < width-2 || tally.Changed > 20 != want.restless {
			t.Errorf("%s: sides %s, width %d and then %d, with %d cells changing", want.name, sides, width, later, tally.Changed)
		}
	}
}

func TestShrinkageKeepsTheColonyDense(t *testing.T) {
	c, width := grow(t, "Coherent shrinkage (cross)"), 80
	for c.State().Generation < 40_000 && width > 30 {
		c.runTo(c.State().Generation + 500)
		_, width = c.outline()
		// A diamond of density 0.4 has this many; scattered ash has far fewer.
		if n := c.cells(c.Shape().Bounds()).Count(); n < uint64(width*width/5) {
			t.Fatalf("generation %d has %d cells in a width of %d", c.State().Generation, n, width)
		}
	}
	if width > 30 {
		t.Errorf("the colony is still %d wide", width)
	}
}

func TestTheMazeGrowsAndHeals(t *testing.T) {
	c, wound := grow(t, "A maze that grows and heals"), image.Rect(236, 236, 276, 276)
	c.runTo(500)
	if _, width := c.outline(); width < 150 {
		t.Errorf("the maze is only %d wide", width)
	}
	c.check(c.Write(life.Patch{Cells: life.NewGrid(wound.Dx(), wound.Dy())}, wound.Min))
	c.runTo(700)
	if n := c.cells(wound).Count(); n < 720 {
		t.Errorf("the wound has only %d of 1600 cells alive", n)
	}
}
