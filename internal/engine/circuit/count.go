package circuit

import (
	"math"
	"math/bits"
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// Row is what a row of cells tells the rows above and below it. It is worked
// out once and used three times. Its last wire is the cell itself.
type Row [3]Wire

// Spread returns the Row of a cell and its west and east neighbors.
func (c *Circuit) Spread(summed bool, west, self, east Wire) Row {
	if !summed {
		return Row{west, east, self}
	}
	ones, twos := c.add3(west, self, east)
	return Row{ones, twos, self}
}

// sums returns the summed rows of bare ones.
func (c *Circuit) sums(rows [3]Row) [3]Row {
	for y, row := range rows {
		rows[y] = c.Spread(true, row[0], row[2], row[1])
	}
	return rows
}

func (c *Circuit) add3(x, y, z Wire) (sum, carry Wire) {
	return c.Gate(Parity, x, y, z), c.Gate(Majority, x, y, z)
}

// tally is a neighbor count as the weighted sum of five wires, of which the
// last is the cell itself. It stops short of a binary number, since the rule
// needs fewer gates from here than the carries would take.
type tally struct {
	wires   [basics]Wire
	weights [basics]int
	highest int
}

// rows returns the rows of the truth table with this state and count.
func (t tally) rows(alive bool, count int) (rows uint32) {
next:
	for row := range 32 {
		sum := 0
		for i, w := range t.wires {
			if w <= One && row>>i&1 != int(w) {
				continue next
			}
			sum += t.weights[i] * (row >> i & 1)
		}
		if sum == count && count <= t.highest && alive == (row >= 16) {
			rows |= 1 << row
		}
	}
	return rows
}

// count sums the neighbors in the rows above, at and below a cell.
func (c *Circuit) count(n life.Neighborhood, rows [3]Row) tally {
	up, mid, down := rows[0], rows[1], rows[2]
	if n == (life.Neighborhood{}) {
		ones, twos := c.add3(up[0], mid[0], down[0])
		moreTwos, fours := c.add3(up[1], mid[1], down[1])
		return tally{[basics]Wire{ones, twos, moreTwos, fours, mid[2]}, [basics]int{1, 2, 2, 4, -1}, 8}
	}
	t := tally{wires: [basics]Wire{4: mid[2]}, highest: n.MaxCount()}
	around := [8]Wire{up[0], up[2], up[1], mid[0], mid[1], down[0], down[2], down[1]}
	weights, offset, shift := binaryWeights(n)
	var sum columns
	for i, w := range weights {
		sum.put(around[i], w)
	}
	sum.put(One, offset)
	if shift == 0 && c.compress(&sum, &t) {
		return t
	}
	copy(t.wires[:bits.Len(uint(t.highest))], c.total(sum)[shift:])
	t.weights = [basics]int{1, 2, 4, 8, 0}
	return t
}

// columns holds the wires to add, by the power of two that each counts.
type columns [16][]Wire

func (sum *columns) put(w Wire, weight int) {
	for i := range sum {
		if weight>>i&1 != 0 && w != Zero {
			sum[i] = append(sum[i], w)
		}
	}
}

// reduce replaces up to three wires of a column by their sum and carry.
func (c *Circuit) reduce(sum *columns, i int) {
	var in [3]Wire
	taken := copy(in[:], sum[i])
	ones, carry := c.add3(in[0], in[1], in[2])
	sum[i] = append(sum[i][taken:], ones)
	sum.put(carry, 2<<i)
}

// compress adds until four wires are left, and reports whether it got there.
func (c *Circuit) compress(sum *columns, t *tally) bool {
	for i := range sum {
		for len(sum[i]) >= 3 && len(slices.Concat(sum[:]...)) > 4 {
			c.reduce(sum, i)
		}
	}
	if len(slices.Concat(sum[:]...)) > 4 {
		return false
	}
	slot := 0
	for i, column := range sum {
		for _, w := range column {
			t.wires[slot], t.weights[slot] = w, 1<<i
			slot++
		}
	}
	return true
}

// total returns the sum in binary, least significant bit first.
func (c *Circuit) total(sum columns) (digits []Wire) {
	for i := range sum {
		for len(sum[i]) > 1 {
			c.reduce(&sum, i)
		}
		digits = append(digits, c.Or(sum[i]...))
	}
	return digits
}

// binaryWeights finds small whole weights with which every count is
// (Σ weights + offset) >> shift, so that dividing by 100 costs no gate. A shift
// of 10 always works: eight roundings then add up to less than a hundredth.
func binaryWeights(n life.Neighborhood) (best [8]int, offset, shift int) {
	hundredths := n.Weights()
	distinct := slices.Compact(slices.Sorted(slices.Values(hundredths[:])))
	for fewest := math.MaxInt; ; shift++ {
		for roundUp := range 1 << len(distinct) {
			var weights [8]int
			ones := 0
			for i, w := range hundredths {
				weights[i] = (w<<shift + 99*(roundUp>>slices.Index(distinct, w)&1)) / 100
				ones += bits.OnesCount(uint(weights[i]))
			}
			if ones >= fewest {
				continue
			}
			if found, ok := findOffset(n, weights, shift); ok {
				best, offset, fewest = weights, found, ones
			}
		}
		if fewest != math.MaxInt {
			return best, offset, shift
		}
	}
}

func findOffset(n life.Neighborhood, weights [8]int, shift int) (int, bool) {
	low, high := 0, math.MaxInt
	for alive := 0; alive < 256 && low <= high; alive++ {
		missing := n.Count(uint8(alive)) << shift
		for i, w := range weights {
			missing -= w * (alive >> i & 1)
		}
		low, high = max(low, missing), min(high, missing+1<<shift-1)
	}
	return low, low <= high
}

// CountBits returns the neighbor count in binary, least significant bit first.
func (c *Circuit) CountBits(n life.Neighborhood, rows [3]Row) (digits [4]Wire) {
	t := c.count(n, rows)
	s := newSynthesizer(c, t.wires)
	for i := range digits {
		var set [2]uint32
		for count := range 9 {
			set[count>>i&1] |= t.rows(false, count) | t.rows(true, count)
		}
		digits[i] = s.find(set[1], set[0], false).wire
	}
	return digits
}
