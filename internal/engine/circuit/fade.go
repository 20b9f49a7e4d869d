package circuit

import "github.com/lifeplus/lifeplus/internal/rule"

// With more than two states a step has two halves. The first finds the hits, as Decide and Compare do:
// the cells whose chance comes true. A hit is alive afterwards, unless it was fading, and then it has
// moved on. The second half, Fade, acts on that.

// Cell is the state of a cell in a world with more than two.
type Cell struct {
	Alive, Fading Wire
	Phase         []Wire // a fading cell's state less 2, lowest bit first; 0 for any other
}

// WithFading takes what Decide has returned, and gives the fading cells the fate of their own entry.
func (c *Circuit) WithFading(fate rule.Fate, fading, sure Wire, groups []Wire) (Wire, []Wire) {
	with := func(cells Wire, ours bool) Wire {
		if ours {
			return c.Or(cells, fading)
		}
		return c.And(cells, c.Not(fading))
	}
	all := make([]Wire, len(groups))
	for i, group := range groups {
		all[i] = with(group, fate == rule.Fate(i))
	}
	return with(sure, fate == rule.Always), all
}

// Fade returns the cell after a step, in a world with so many fading states.
func (c *Circuit) Fade(states int, now Cell, hit Wire) (next Cell) {
	moves := c.And(hit, now.Fading)
	ends := moves
	for i, digit := range now.Phase {
		if (states-1)>>i&1 != 0 { // no lower phase has all the last one's bits
			ends = c.And(ends, digit)
		}
	}
	next.Alive = c.And(hit, c.Not(now.Fading))
	next.Fading = c.Gate(A&^B|C, now.Alive, hit, c.And(now.Fading, c.Not(ends)))
	carry := moves
	for i, digit := range now.Phase {
		sum := c.Gate(A^B, digit, carry, Zero)
		if states>>i&1 != 0 { // the last phase would reach states, and must give 0
			sum = c.Gate((A^B)&^C, digit, carry, ends)
		}
		next.Phase = append(next.Phase, sum)
		carry = c.And(carry, digit)
	}
	return next
}
