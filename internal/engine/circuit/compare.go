package circuit

import "math/bits"

// Blocks returns the most blocks of four random bits that the thresholds need.
func Blocks(thresholds []uint32) (n int) {
	for _, t := range thresholds {
		n = max(n, 8-bits.TrailingZeros32(t)/4)
	}
	return n
}

// Compare tests bits 4j to 4j+3 of the cells' random numbers, most significant
// first, against the thresholds of their groups. Open cells are those whose
// earlier bits all equal their threshold's. It returns the open cells that
// fall below it, and those that are still open. Most close in the first block,
// and all do once their threshold has no bits left.
func (c *Circuit) Compare(groups []Wire, thresholds []uint32, j int, random [4]Wire, open Wire) (below, stillOpen Wire) {
	// Only open cells matter, and each is in one group, so the smaller side can
	// stand for both.
	where := func(mask uint32) Wire {
		var set, unset []Wire
		for i, t := range thresholds {
			if t&mask != 0 {
				set = append(set, groups[i])
			} else {
				unset = append(unset, groups[i])
			}
		}
		if len(set) > len(unset) {
			return c.Not(c.Or(unset...))
		}
		return c.Or(set...)
	}
	bit := func(n int) Wire { return where(1 << n) }
	return c.CompareBits(bit, where(BitsAfter(j)), j, random, open)
}

// BitsAfter returns the bits of a threshold that come after block j.
func BitsAfter(j int) uint32 { return ^uint32(0) >> (4*j + 4) }

// CompareBits is Compare for thresholds that are wires. bit(n) is the cells whose
// threshold has 2^n, and more is at least those whose threshold has BitsAfter(j).
func (c *Circuit) CompareBits(
	bit func(n int) Wire, more Wire, j int, random [4]Wire, open Wire,
) (below, stillOpen Wire) {
	less, equal := Zero, c.And(open, more)
	for k := 3; k >= 0; k-- {
		t := bit(31 - 4*j - k)
		less = c.Gate(A&^B|(A|^B)&C, t, random[k], less)
		equal = c.Gate(C&^(A^B), t, random[k], equal)
	}
	return c.And(open, less), equal
}

// CompareOpposites is Compare for two groups whose thresholds differ in all four bits, as those of a and 1 − a do.
// A number is below the second threshold where its complement is above the first, so all cells can be compared
// with one constant. With gates of two inputs that takes a third fewer.
func (c *Circuit) CompareOpposites(second Wire, ofFirst, ofSecond uint32, j int, random [4]Wire, open Wire) (below, stillOpen Wire) {
	for k, r := range random {
		random[k] = c.Gate(A^B, r, second, Zero)
	}
	has := func(threshold, bits uint32) Wire { return Wire(min(1, threshold&bits)) }
	less, equal := c.CompareBits(func(n int) Wire { return has(ofFirst, 1<<n) }, One, j, random, One)
	more := c.Mux(second, has(ofSecond, BitsAfter(j)), has(ofFirst, BitsAfter(j)))
	return c.And(open, c.Gate(A^B&^C, less, second, equal)), c.Gate(A&B&C, open, more, equal)
}
