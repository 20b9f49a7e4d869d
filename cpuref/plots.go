package cpuref

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// PlotSide returns the side of the square plots into which a world is cut, from
// its top left. There are at most 256 each way, and the last may be cut short.
func PlotSide(width, height int) int { return 32 * ((max(width, height) + 8191) / 8192) }

// RampStair returns how many 256ths of its way a knob has gone at a generation
// between two marks, from ≤ generation < to.
func RampStair(generation, from, to uint64) int { return int(256 * (generation - from) / (to - from)) }

// StepPlots is Step with a rule for each plot and step, in place of the state's. ruleOf is given
// a plot's column and row from the top left, and the generation that the step leaves.
func (e *Engine) StepPlots(steps uint64, ruleOf func(plot image.Point, generation uint64) life.Rule) error {
	if err := cmp.Or(e.usable(), life.CanStep(e.state.Generation, steps)); err != nil {
		return err
	}
	side := PlotSide(e.shape.Width, e.shape.Height)
	for range steps {
		for top := 0; top < e.shape.Height; top += side {
			for left := 0; left < e.shape.Width; left += side {
				plot := image.Rect(left, top, left+side, top+side).Intersect(e.shape.Bounds())
				e.stepArea(plot, ruleOf(plot.Min.Div(side), e.state.Generation))
			}
		}
		e.cells, e.spare = e.spare, e.cells
		e.state.Generation++
	}
	return nil
}
