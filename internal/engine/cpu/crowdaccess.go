package cpu

import (
	"image"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// eachWord visits the words of all worlds: a plane's word of each is at that index, for its lane.
func (c *Crowd) eachWord(team int, visit func(world, column, y, index int)) {
	for lane := range min(teamSize, c.count-team*teamSize) {
		for y := range c.Height {
			for column := range c.columns {
				visit(team*teamSize+lane, column, y, c.at(column, y)/4+lane)
			}
		}
	}
}

// stack returns room for all worlds in rows of whole words, and its planes in the order of a team's.
func (c *Crowd) stack() (stack planes.Planes, grids []*life.Grid) {
	stack = planes.New(c.Shape, func() *life.Grid {
		grids = append(grids, life.NewGrid(32*c.columns, c.Height*c.count))
		return grids[len(grids)-1]
	})
	return stack, grids
}

// exchange copies all words from the teams into a stack's planes, or back.
func (c *Crowd) exchange(grids []*life.Grid, back bool) {
	for i := range c.teams {
		for n, p := range append([]plane{c.teams[i].now}, c.teams[i].fading...) {
			ours, theirs := wordsOf(p), wordsOf(grids[n].Bits)
			c.eachWord(i, func(world, column, y, index int) {
				if at := (world*c.Height+y)*c.columns + column; back {
					ours[index] = theirs[at]
				} else {
					theirs[at] = ours[index]
				}
			})
		}
	}
}

// ReadStates returns the cells of all worlds, stacked from the top.
func (c *Crowd) ReadStates() (life.Patch, error) {
	stack, grids := c.stack()
	if c.exchange(grids, false); c.Fading == 0 && c.Width%32 == 0 {
		return life.Patch{Cells: stack.Cells}, nil
	}
	all := c.NewPatch(c.Width, c.Height*c.count)
	stack.Read(all, image.Point{})
	return all, nil
}

// WriteStates replaces the cells of all worlds by such a stack.
func (c *Crowd) WriteStates(all life.Patch) error {
	stack, grids := c.stack()
	stack.Write(all, image.Point{})
	c.exchange(grids, true)
	return nil
}

// Tallies counts each world, just after a step.
func (c *Crowd) Tallies() []engine.Tally {
	all := make([]engine.Tally, c.count)
	for i := range c.teams {
		t := &c.teams[i]
		now, old := wordsOf(t.now), wordsOf(t.old)
		c.eachWord(i, func(world, column, _, index int) {
			cells := ^uint32(0) >> max(0, 32*column+32-c.Width)
			all[world].Population += uint64(bits.OnesCount32(now[index] & cells))
			all[world].Changed += uint64(bits.OnesCount32((now[index] ^ old[index]) & cells))
			if t.fading != nil {
				all[world].Fading += uint64(bits.OnesCount32(wordsOf(t.fading[0])[index] & cells))
			}
		})
	}
	return all
}
