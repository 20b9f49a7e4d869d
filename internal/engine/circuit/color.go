package circuit

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

// votersOf returns the neighborhood that counts each neighbor with a weight once,
// and how many of them a newborn can have.
func votersOf(s rule.Structure) (voters life.Neighborhood, votes []int) {
	var hundredths [8]int
	for i, w := range s.Neighborhood.Weights() {
		hundredths[i] = min(w, 1) * 100
	}
	voters, _ = life.NewNeighborhood(hundredths) // 0 and 100 are in range
	for count := range len(hundredths) + 1 {
		// Without fractional weights the count is the number of votes.
		if s.MayLive(life.Birth(count)) || voters != s.Neighborhood {
			votes = append(votes, count)
		}
	}
	return voters, votes
}

// MayTie reports whether a newborn's color can be left to chance.
func MayTie(s rule.Structure) bool {
	_, votes := votersOf(s)
	return slices.ContainsFunc(votes, func(n int) bool { return n%2 == 0 })
}

// Vote returns, among empty cells that may be born, those with more o than x
// neighbors and those with as many of each. Elsewhere both are arbitrary.
func (c *Circuit) Vote(s rule.Structure, cells, colors [3]Row) (o, tie Wire) {
	voters, votes := votersOf(s)
	if voters == (life.Neighborhood{}) && !s.Summed() {
		cells, colors = c.sums(cells), c.sums(colors)
	}
	if len(votes) == 1 {
		return c.voteAmong(votes[0], c.count(voters, colors))
	}
	all, ours := c.emptyCount(voters, cells), c.emptyCount(voters, colors)
	o, tie = Zero, c.Not(all[0])
	for i, half := range [4]Wire{all[1], all[2], all[3], Zero} {
		o = c.Gate(A&^B|(A|^B)&C, ours[i], half, o)
		tie = c.Gate(C&^(A^B), ours[i], half, tie)
	}
	if !MayTie(s) {
		tie = Zero
	}
	return o, tie
}

// voteAmong is Vote when every newborn has the same number of parents.
func (c *Circuit) voteAmong(parents int, colors tally) (o, tie Wire) {
	var more, same, fewer uint32
	for count := range parents + 1 {
		switch rows := colors.rows(false, count); {
		case 2*count > parents:
			more |= rows
		case 2*count == parents:
			same |= rows
		default:
			fewer |= rows
		}
	}
	s := newSynthesizer(c, colors.wires)
	return s.find(more, same|fewer, false).wire, s.find(same, more|fewer, false).wire
}

// emptyCount is the neighbor count in binary, right only where the cell is empty.
func (c *Circuit) emptyCount(n life.Neighborhood, rows [3]Row) []Wire {
	t := c.count(n, rows)
	var sum columns
	for i, w := range t.wires[:basics-1] {
		sum.put(w, t.weights[i])
	}
	return c.total(sum)
}
