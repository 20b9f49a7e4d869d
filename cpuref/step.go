// Package cpuref is the definition of stochastic Life, cell by cell. It is
// short enough to check by eye and is never tuned; every other engine must
// match it bit for bit.
package cpuref

import (
	"cmp"
	"image"

	"github.com/lifeplus/lifeplus/life"
)

type cell struct {
	alive bool
	o     bool // the second color
	age   uint8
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
	if err := cmp.Or(e.usable(), e.state.CanStep(steps)); err != nil {
		return err
	}
	for range steps {
		e.stepArea(e.shape.Bounds(), byCount(&e.state.Rule))
		e.cells, e.spare = e.spare, e.cells
		e.state.Generation++
	}
	return nil
}

// law gives a cell's chance from its state, its neighbor count, and a bit for each live neighbor.
type law func(alive bool, count int, around uint8) life.Prob

func byCount(rule *life.Rule) law {
	return func(alive bool, count int, _ uint8) life.Prob { return rule.Chance(alive, count) }
}

func (e *Engine) stepArea(area image.Rectangle, chance law) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			e.spare[y*e.shape.Width+x] = e.next(x, y, chance)
		}
	}
}

var neighbors = life.Neighbors()

// next returns what the cell at (x, y) is after one step.
func (e *Engine) next(x, y int, chance law) cell {
	self := e.at(x, y)
	sum, leadOfO, around := 0, 0, uint8(0)
	for i, weight := range e.weights {
		if n := e.at(x+neighbors[i].X, y+neighbors[i].Y); n.alive && weight > 0 {
			sum += weight
			around |= 1 << i
			if n.o {
				leadOfO++
			} else {
				leadOfO--
			}
		}
	}
	switch {
	case !e.happens(chance(self.alive, (sum+50)/100, around), life.StreamStep, x, y):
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
