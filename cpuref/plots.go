package cpuref

import (
	"cmp"
	"errors"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

// PlotSide returns the side of the square plots into which a world is cut, from
// its top left. There are at most 256 each way, and the last may be cut short.
func PlotSide(width, height int) int { return 32 * ((max(width, height) + 8191) / 8192) }

// RampStair returns how many 256ths of its way a knob has gone at a generation
// between two marks, from ≤ generation < to.
func RampStair(generation, from, to uint64) int { return int(256 * (generation - from) / (to - from)) }

// StepPlots is Step with a rule for each plot and step, in place of the state's.
// ruleOf is given a plot's column and row from the top left, and the generation
// that the step leaves. Its rules must have the neighborhood of the state's.
func (e *Engine) StepPlots(steps uint64, ruleOf func(plot image.Point, generation uint64) life.Rule) error {
	return e.stepPlots(steps, func(plot image.Point) (law, life.Neighborhood) {
		rule := ruleOf(plot, e.state.Generation)
		return byCount(&rule), rule.Neighborhood
	})
}

// Chances is a rule by arrangement. Bit i of an index is set if the neighbor
// life.Neighbors()[i] is alive.
type Chances struct{ Birth, Survive [256]life.Prob }

// StepArranged is StepPlots for rules by arrangement. The state's weights must all be 1.
func (e *Engine) StepArranged(steps uint64, chancesOf func(plot image.Point, generation uint64) *Chances) error {
	return e.stepPlots(steps, func(plot image.Point) (law, life.Neighborhood) {
		chances := chancesOf(plot, e.state.Generation)
		return func(alive bool, _ int, around uint8) life.Prob {
			if alive {
				return chances.Survive[around]
			}
			return chances.Birth[around]
		}, life.Neighborhood{}
	})
}

func (e *Engine) stepPlots(steps uint64, lawOf func(plot image.Point) (law, life.Neighborhood)) error {
	if err := cmp.Or(e.usable(), e.state.CanStep(steps)); err != nil {
		return err
	}
	side := PlotSide(e.shape.Width, e.shape.Height)
	for range steps {
		for top := 0; top < e.shape.Height; top += side {
			for left := 0; left < e.shape.Width; left += side {
				chance, neighborhood := lawOf(image.Pt(left/side, top/side))
				if neighborhood != e.state.Rule.Neighborhood {
					return errors.New("all plots must have the same neighborhood")
				}
				e.stepArea(image.Rect(left, top, left+side, top+side).Intersect(e.shape.Bounds()), chance)
			}
		}
		e.cells, e.spare = e.spare, e.cells
		e.state.Generation++
	}
	return nil
}
