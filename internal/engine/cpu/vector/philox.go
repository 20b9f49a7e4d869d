package vector

import (
	"encoding/binary"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
)

func (l *lowering) random(b block) (words [4]value) {
	counter := int(b.stream)*streamBlocks + b.index
	switch {
	case l.path == AVX512 && b.terms != nil:
		return l.philox(l.fromTerms(b), termRounds)
	case l.path == AVX512:
		in := l.philoxInput(counter)
		return l.philox([2][4]value{in, {l.load(Columns, 4), l.op(opHighHalves, in[1], 0), in[2], in[3]}}, 0)
	case l.path == AVX2 && b.terms != nil:
		return l.crossFirstTwo(l.unzippedInStep(b))
	case l.path == AVX2:
		return l.crossFirstTwo(l.philoxUnzipped(l.crossFirstTwo(l.philoxInput(counter))))
	case l.path == NEON:
		return l.philoxUnzipped(l.philoxInput(counter))
	}
	words[0] = l.emit(instruction{op: opRandom, in: [3]value{l.wire(b.need)}, n: counter})
	for i := 1; i < 4; i++ {
		words[i] = l.emit(instruction{op: opPick, in: [3]value{words[0]}, n: i})
	}
	return words
}

func (l *lowering) philoxInput(counter int) [4]value {
	x, y := l.load(Columns, 0), l.op(opAdd, l.load(Rows, 0), l.constant(slotFirstRow))
	return [4]value{x, y, l.constant(slotGeneration), l.constant(slotCounters + counter)}
}

// philox runs the even and the odd words apart, each in the low halves of
// 64-bit lanes, since that is what the widening multiplication reads.
func (l *lowering) philox(halves [2][4]value, firstRound int) (words [4]value) {
	mix := func(product, other value, key int) value {
		return l.gate(circuit.Parity, [3]value{other, l.constant(key), l.op(opHighHalves, product, 0)})
	}
	for round := firstRound; round < philoxRounds; round++ {
		for i, c := range halves {
			p0, p1 := l.op(opMultiply, c[0], l.constant(slotMultipliers)), l.op(opMultiply, c[2], l.constant(slotMultipliers+1))
			halves[i] = [4]value{mix(p1, c[1], slotKeys+2*round), p1, mix(p0, c[3], slotKeys+2*round+1), p0}
		}
	}
	for i := range words {
		even, odd := halves[0][i], l.op(opRaise, halves[1][i], 0)
		words[i] = l.gate(circuit.A&circuit.C|circuit.B&^circuit.C, [3]value{even, odd, l.constant(slotLowHalves)})
	}
	return words
}

// philoxUnzipped keeps all words in one vector, and gathers the low and the high halves from two vectors of
// products. Without gates of three inputs that takes fewer operations.
func (l *lowering) philoxUnzipped(c [4]value) [4]value {
	for round := range philoxRounds {
		c = l.unzippedRound(c, round)
	}
	return c
}

func (l *lowering) unzippedRound(c [4]value, round int) [4]value {
	mix := func(high, other value, key int) value { return l.op(opXor, l.op(opXor, other, l.key(key)), high) }
	low0, high0 := l.multiply(c[0], slotMultipliers)
	low1, high1 := l.multiply(c[2], slotMultipliers+1)
	return [4]value{mix(high1, c[1], 2*round), low1, mix(high0, c[3], 2*round+1), low0}
}

// key returns one of the two keys of each round, in the order of the lanes that it is mixed into.
func (l *lowering) key(n int) value {
	if l.kernel.keys == nil {
		return l.constant(slotKeys + n)
	}
	keys := l.load(*l.kernel.keys, n*keyBytes)
	if l.path == AVX2 && n%2 == 0 {
		return l.cross(keys)
	}
	return keys
}

const keyBytes = 2 * Granule // as an array that repeats needs

// Keys returns the array for SeedsFrom. Words beyond the seeds have the seed 0.
func Keys(seeds []uint64) []byte {
	keys := Aligned(2 * philoxRounds * keyBytes)
	for word, seed := range seeds {
		for round := range uint32(philoxRounds) {
			at := keys[2*int(round)*keyBytes+4*word:]
			binary.LittleEndian.PutUint32(at, uint32(seed)+round*keyStep0)
			binary.LittleEndian.PutUint32(at[keyBytes:], uint32(seed>>32)+round*keyStep1)
		}
	}
	return keys
}

// unzippedInStep returns one of the blocks that have terms. It takes them all through each round together, since a
// round must wait for the last one's products. Those that the kernel does not use are pruned.
func (l *lowering) unzippedInStep(b block) [4]value {
	var states [TermBlocks][4]value
	for j := range states {
		states[j] = l.unzippedFromTerms(b.terms, j)
	}
	for round := termRounds; round < philoxRounds; round++ {
		for j, c := range states {
			states[j] = l.unzippedRound(c, round)
		}
	}
	return states[b.index]
}

// multiply returns the halves of the words' products with a constant. With AVX2 they come out crossed.
func (l *lowering) multiply(words value, slot int) (low, high value) {
	var first, last value
	if by := l.constant(slot); l.path == NEON {
		first, last = l.op(opMultiplyFirst, words, by), l.op(opMultiplyLast, words, by)
	} else {
		first, last = l.op(opMultiply, words, by), l.op(opMultiply, l.op(opHighHalves, words, 0), by)
	}
	return l.op(opEvenLanes, first, last), l.op(opOddLanes, first, last)
}

// cross swaps the middle two of every four lanes.
func (l *lowering) cross(words value) value { return l.op(opCross, words, words) }

// crossFirstTwo crosses words 0 and 1 of a state. Products pass from these to the other two and back,
// so that each round finds its lanes in order.
func (l *lowering) crossFirstTwo(c [4]value) [4]value {
	return [4]value{l.cross(c[0]), l.cross(c[1]), c[2], c[3]}
}
