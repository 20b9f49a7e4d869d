// Package census counts cells: by what a step did to them, and by which entry
// of the rule governs them. Fast engines count on their own device; the plain
// versions here serve the others and define the answer.
package census

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// Tally describes a world just after a step.
type Tally struct {
	Population uint64
	O          uint64 // live cells of the second color
	Changed    uint64 // cells that were born or died in the step
}

// Table counts the empty ([0]) and live ([1]) cells by neighbor count.
type Table [2][9]uint64

// Counter is an engine that counts without handing over its cells.
type Counter interface {
	StepTally() (Tally, error)
	Table() (Table, error)
}

// Step advances the world one generation and tallies it.
func Step(e life.Engine) (t Tally, err error) {
	if c, ok := e.(Counter); ok {
		return c.StepTally()
	}
	before, err := readAll(e)
	if err != nil {
		return t, err
	}
	if err := e.Step(1); err != nil {
		return t, err
	}
	after, err := readAll(e)
	if err != nil {
		return t, err
	}
	for i, b := range after.Cells.Bits {
		before.Cells.Bits[i] ^= b
	}
	return Tally{after.Cells.Count(), after.Colors.Count(), before.Cells.Count()}, nil
}

// Of counts the cells by state and neighbor count.
func Of(e life.Engine) (t Table, err error) {
	if c, ok := e.(Counter); ok {
		return c.Table()
	}
	all, err := readAll(e)
	if err != nil {
		return t, err
	}
	shape, neighborhood := e.Shape(), e.State().Rule.Neighborhood
	for y := range shape.Height {
		for x := range shape.Width {
			state := 0
			if all.Cells.At(x, y) {
				state = 1
			}
			t[state][Neighbors(shape, neighborhood, image.Pt(x, y), all.Cells.At)]++
		}
	}
	return t, nil
}

// Neighbors returns a cell's count. It asks alive only of cells in the world.
func Neighbors(shape life.Shape, n life.Neighborhood, cell image.Point, alive func(x, y int) bool) int {
	var around uint8
	for i, d := range life.Neighbors() {
		x, insideX := shape.Edge.Resolve(cell.X+d.X, shape.Width)
		y, insideY := shape.Edge.Resolve(cell.Y+d.Y, shape.Height)
		if insideX && insideY && alive(x, y) {
			around |= 1 << i
		}
	}
	return n.Count(around)
}

func readAll(e life.Engine) (life.Patch, error) {
	shape := e.Shape()
	all := life.Shape{TwoColors: true}.NewPatch(shape.Width, shape.Height)
	return all, e.Read(all, image.Point{})
}
