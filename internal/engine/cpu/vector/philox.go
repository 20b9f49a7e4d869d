package vector

import "github.com/lifeplus/lifeplus/internal/engine/circuit"

func (l *lowering) random(b block) (words [4]value) {
	counter := int(b.stream)*streamBlocks + b.index
	switch l.path {
	case AVX2, AVX512:
		if b.terms != nil {
			return l.philox(l.fromTerms(b), termRounds)
		}
		in := l.philoxInput(counter)
		return l.philox([2][4]value{in, {l.load(Columns, 4), l.op(opHighHalves, in[1], 0), in[2], in[3]}}, 0)
	case NEON:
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
		if l.path == AVX512 {
			words[i] = l.gate(circuit.A&circuit.C|circuit.B&^circuit.C, [3]value{even, odd, l.constant(slotLowHalves)})
		} else {
			words[i] = l.op(opInterleave, even, odd)
		}
	}
	return words
}

// philoxUnzipped keeps all words in one vector, since NEON can gather the low and
// the high halves of two vectors of products.
func (l *lowering) philoxUnzipped(c [4]value) [4]value {
	multiply := func(words value, slot int) (low, high value) {
		first, last := l.op(opMultiplyFirst, words, l.constant(slot)), l.op(opMultiplyLast, words, l.constant(slot))
		return l.op(opEvenLanes, first, last), l.op(opOddLanes, first, last)
	}
	mix := func(high, other value, key int) value { return l.op(opXor, l.op(opXor, other, l.constant(key)), high) }
	for round := range philoxRounds {
		low0, high0 := multiply(c[0], slotMultipliers)
		low1, high1 := multiply(c[2], slotMultipliers+1)
		c = [4]value{mix(high1, c[1], slotKeys+2*round), low1, mix(high0, c[3], slotKeys+2*round+1), low0}
	}
	return c
}
