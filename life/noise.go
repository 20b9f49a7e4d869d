package life

import "math/bits"

// Stream keeps the random numbers of different decisions apart.
type Stream uint8

// The streams, by what they decide.
const (
	StreamStep      Stream = iota // who lives after a step
	StreamFill                    // who lives after a random fill
	StreamFillColor               // the color of a filled cell
	StreamTieColor                // the color of a newborn whose neighbors tie
)

// Noise gives each cell a 32-bit random number. It is a pure hash
// (Philox4x32-7), so cells can be visited in any order and any generation can
// be replayed.
type Noise struct {
	Seed       uint64
	Generation uint64
	Stream     Stream
}

// Block returns bits 4j to 4j+3, counted from the most significant, of the
// numbers of the 32 cells from x = 32·column in row y. Cell x is bit x mod 32
// of each word.
func (n Noise) Block(column, y, j int) [4]uint32 {
	high := uint32(n.Generation>>32)<<8 + uint32(n.Stream)<<3 + uint32(j)
	return philox(uint32(column), uint32(y), uint32(n.Generation), high, uint32(n.Seed), uint32(n.Seed>>32))
}

// At returns the number of one cell.
func (n Noise) At(x, y int) (u uint32) {
	for j := range 8 {
		for _, word := range n.Block(x/32, y, j) {
			u = u<<1 | word>>(x%32)&1
		}
	}
	return u
}

// Below returns, for the 32 cells from x = 32·column in row y, a bit that is
// set where an event of probability p happens.
func (n Noise) Below(column, y int, p Prob) (below uint32) {
	if p.Threshold() == certainThreshold {
		return ^uint32(0)
	}
	rest, open := uint32(p.Threshold()), ^uint32(0)
	for j := 0; rest != 0 && open != 0; j++ {
		for _, r := range n.Block(column, y, j) {
			t := -(rest >> 31)
			below |= open & t &^ r
			open &^= t ^ r
			rest <<= 1
		}
	}
	return below
}

func philox(c0, c1, c2, c3, k0, k1 uint32) [4]uint32 {
	for range 7 {
		hi0, lo0 := bits.Mul32(0xD2511F53, c0)
		hi1, lo1 := bits.Mul32(0xCD9E8D57, c2)
		c0, c1, c2, c3 = hi1^c1^k0, lo1, hi0^c3^k1, lo0
		k0 += 0x9E3779B9
		k1 += 0xBB67AE85
	}
	return [4]uint32{c0, c1, c2, c3}
}
