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
	var ends Wire
	next.Phase, ends = c.countOn(states, now.Phase, c.And(hit, now.Fading))
	next.Alive = c.And(hit, c.Not(now.Fading))
	next.Fading = c.Gate(A&^B|C, now.Alive, hit, c.And(now.Fading, c.Not(ends)))
	return next
}

// Turn is Fade for a cell that is only the bits of its state, in a world with so many in all.
func (c *Circuit) Turn(states int, digits []Wire, alive, hit Wire) []Wire {
	next, _ := c.countOn(states, digits, c.Gate(A^B, hit, alive, Zero))
	return next
}

// countOn adds one to a number below the modulus where moves is set. It also returns where that gives 0.
func (c *Circuit) countOn(modulus int, digits []Wire, moves Wire) (next []Wire, ends Wire) {
	ends = moves
	for i, digit := range digits {
		if (modulus-1)>>i&1 != 0 { // no lower number has all the last one's bits
			ends = c.And(ends, digit)
		}
	}
	carry := moves
	for i, digit := range digits {
		cleared := Zero
		if modulus>>i&1 != 0 {
			cleared = ends
		}
		next = append(next, c.Gate((A^B)&^C, digit, carry, cleared))
		carry = c.And(carry, digit)
	}
	return next, ends
}
