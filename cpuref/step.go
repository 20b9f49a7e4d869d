// Package cpuref is the definition of stochastic Life, cell by cell. It is
// short enough to check by eye and is never tuned; every other engine must
// match it bit for bit.
package cpuref

import (
	"image"

	"github.com/lifeplus/lifeplus/life"
)

type cell struct {
	alive  bool
	o      bool // the second color
	age    uint8
	fading uint8 // the state of a fading cell, from 2 up; otherwise 0
}

// Fill replaces all cells by random ones.
func (e *Engine) Fill(density life.Prob) error {
	if err := e.usable(); err != nil {
		return err
	}
	for y := range e.shape.Height {
		for x := range e.shape.Width {
			var c cell
			if e.happens(density, life.StreamFill, x, y) {
				c = cell{alive: true, o: e.shape.TwoColors && e.coin(life.StreamFillColor, x, y)}
			}
			e.cells[y*e.shape.Width+x] = c
		}
	}
	return nil
}

// Step advances the world.
func (e *Engine) Step(steps uint64) error {
	return e.StepPlots(steps, func(image.Point, uint64) life.Rule { return e.state.Rule })
}

func (e *Engine) stepArea(area image.Rectangle, rule life.Rule) {
	weights := rule.Neighborhood().Weights()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			e.spare[y*e.shape.Width+x] = e.next(x, y, &rule, &weights)
		}
	}
}

var neighbors = life.Neighbors()

// next returns what the cell at (x, y) is after one step.
func (e *Engine) next(x, y int, rule *life.Rule, weights *[8]int) cell {
	self := e.at(x, y)
	if self.fading > 0 {
		if e.happens(rule.Prob(life.Fading), life.StreamStep, x, y) {
			self.fading = uint8((int(self.fading) + 1) % rule.States())
		}
		return self
	}
	leadOfO, around := 0, uint8(0)
	for i, weight := range weights {
		if n := e.at(x+neighbors[i].X, y+neighbors[i].Y); n.alive && weight > 0 {
			around |= 1 << i
			if n.o {
				leadOfO++
			} else {
				leadOfO--
			}
		}
	}
	switch {
	case !e.happens(rule.ChanceAmid(self.alive, around), life.StreamStep, x, y):
		if self.alive && rule.States() > 2 {
			return cell{fading: 2}
		}
		return cell{}
	case self.alive:
		if e.shape.Ages && self.age < 255 {
			self.age++
		}
		return self
	case !e.shape.TwoColors:
		return cell{alive: true}
	}
	return cell{alive: true, o: leadOfO > 0 || leadOfO == 0 && e.coin(life.StreamTieColor, x, y)}
}

// at returns a cell that may lie outside the grid.
func (e *Engine) at(x, y int) cell {
	x, insideX := e.shape.Edge.Resolve(x, e.shape.Width)
	y, insideY := e.shape.Edge.Resolve(y, e.shape.Height)
	if !insideX || !insideY {
		return cell{}
	}
	return e.cells[y*e.shape.Width+x]
}

func (e *Engine) happens(p life.Prob, stream life.Stream, x, y int) bool {
	t := p.Threshold()
	return t > 0 && (t == 1<<32 || uint64(e.number(stream, x, y)) < t)
}

func (e *Engine) coin(stream life.Stream, x, y int) bool {
	return e.number(stream, x, y) >= 1<<31
}

func (e *Engine) number(stream life.Stream, x, y int) uint32 {
	return life.Noise{Seed: e.state.Seed, Generation: e.state.Generation, Stream: stream}.At(x, y)
}
