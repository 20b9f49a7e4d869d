package vector

import (
	"encoding/binary"
	"math/bits"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/life"
)

// Terms are the parts of the first three rounds of Philox that are the same in
// every row, for the first blocks of the step's stream. Worked out once a
// generation, they leave a kernel 8 products a block and 2 for all, in place of 10 and 4.
type Terms struct {
	Array    Array
	Period   int // the bytes of a row
	Overhang int // how far into a row a run can start
}

// TermBlocks is the number of blocks that have terms.
const TermBlocks = 2

const termRounds = 3

// The lines of the terms. Each is what a word of the state is XORed with, or is.
const (
	firstRoundWord0 = iota
	secondRoundWord2
	thirdRoundWord0 // this and the next two once for each block
	thirdRoundWord2
	thirdRoundWord3
	termLines = thirdRoundWord0 + 3*TermBlocks
)

// The constants of Philox: its multipliers, and what each round adds to the key.
const (
	multiplier0, multiplier1 = 0xD2511F53, 0xCD9E8D57
	keyStep0, keyStep1       = 0x9E3779B9, 0xBB67AE85
)

func (t Terms) offset(line, block int) int {
	return (line + 3*block) * ((t.Overhang+t.Period+2*Granule-1)/Granule*Granule | Granule)
}

// Bytes returns the size of the array.
func (t Terms) Bytes() int { return t.offset(termLines, 0) }

// Write fills the array for a generation.
func (t Terms) Write(array []byte, noise life.Noise) {
	key := func(round uint32) (uint32, uint32) {
		return uint32(noise.Seed) + round*keyStep0, uint32(noise.Seed>>32) + round*keyStep1
	}
	put := func(line, block, at int, term uint32) {
		binary.LittleEndian.PutUint32(array[t.offset(line, block)+at:], term)
	}
	key00, key01 := key(0)
	key10, key11 := key(1)
	key20, key21 := key(2)
	timeHigh, timeLow := bits.Mul32(multiplier1, uint32(noise.Generation))
	for at := 0; at < t.Period; at += 4 {
		columnHigh, columnLow := bits.Mul32(multiplier0, uint32(at/4))
		put(firstRoundWord0, 0, at, timeHigh^key00)
		put(secondRoundWord2, 0, at, columnLow^key11)
		for block := range TermBlocks {
			counter := uint32(noise.Generation>>32)<<8 + uint32(block)
			secondHigh, secondLow := bits.Mul32(multiplier1, columnHigh^counter^key01)
			thirdHigh, thirdLow := bits.Mul32(multiplier0, secondHigh^timeLow^key10)
			put(thirdRoundWord0, block, at, secondLow^key20)
			put(thirdRoundWord2, block, at, thirdHigh^key21)
			put(thirdRoundWord3, block, at, thirdLow)
		}
	}
	for i := range termLines {
		line := array[t.offset(i, 0):][:t.Overhang+t.Period+Granule]
		for done := t.Period; done < len(line); done *= 2 {
			copy(line[done:], line[:done])
		}
	}
}

// RandomWith is Random for one of the first TermBlocks of the step's stream.
func (k *Kernel) RandomWith(t *Terms, j int, need circuit.Wire) [4]circuit.Wire {
	k.Repeat(t.Array, t.Period)
	return k.random(block{stream: life.StreamStep, index: j, need: need, terms: t})
}

// fromTerms returns the even and the odd words' states after termRounds.
func (l *lowering) fromTerms(b block) (halves [2][4]value) {
	rows := l.philoxInput(0)[1]
	for i, y := range [2]value{rows, l.op(opHighHalves, rows, 0)} {
		term := func(line, block int) value { return l.load(b.terms.Array, b.terms.offset(line, block)+4*i) }
		second := l.op(opMultiply, l.op(opXor, y, term(firstRoundWord0, 0)), l.constant(slotMultipliers))
		word2 := l.op(opXor, l.op(opHighHalves, second, 0), term(secondRoundWord2, 0))
		third := l.op(opMultiply, word2, l.constant(slotMultipliers+1))
		halves[i] = [4]value{
			l.op(opXor, l.op(opHighHalves, third, 0), term(thirdRoundWord0, b.index)), third,
			l.op(opXor, second, term(thirdRoundWord2, b.index)), term(thirdRoundWord3, b.index),
		}
	}
	return halves
}

// unzippedFromTerms is fromTerms for philoxUnzipped with AVX2.
func (l *lowering) unzippedFromTerms(t *Terms, j int) [4]value {
	term := func(line, block int) value { return l.load(t.Array, t.offset(line, block)) }
	word0 := l.cross(l.op(opXor, l.philoxInput(0)[1], term(firstRoundWord0, 0)))
	secondLow, secondHigh := l.multiply(word0, slotMultipliers)
	thirdLow, thirdHigh := l.multiply(l.op(opXor, secondHigh, term(secondRoundWord2, 0)), slotMultipliers+1)
	return [4]value{
		l.op(opXor, thirdHigh, l.cross(term(thirdRoundWord0, j))), thirdLow,
		l.op(opXor, secondLow, term(thirdRoundWord2, j)), term(thirdRoundWord3, j),
	}
}
