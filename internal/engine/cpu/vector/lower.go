package vector

import "github.com/lifeplus/lifeplus/internal/engine/circuit"

type opcode uint8

const (
	opNone opcode = iota
	opLoad
	opConstant
	opAnd
	opOr
	opXor
	opAndNot
	opStore
	opExit
	opFlush // only a statement
	// Machine code only.
	opTernary
	opShiftLeft
	opShiftRight
	opSign       // of each 32-bit lane, in all its bits
	opHighHalves // of each 64-bit lane, moved down
	opRaise      // the low halves, moved up
	opMultiply   // the low halves, to 64 bits
	opInterleave // the low halves of the first operand and the high of the second
	opAdd
	// Portable only.
	opWest
	opEast
	opLaneBit
	opRandom
	opPick // word 1 to 3 of an opRandom
)

// value is the index of the instruction that computes it. 0 is no value.
type value int

type instruction struct {
	op    opcode
	in    [3]value
	array Array
	n     int // an offset, a constant's slot, a table, a block's counter, a word or a bit
}

// lowering turns a kernel's gates into the instructions that a path has.
type lowering struct {
	kernel *Kernel
	path   Path
	code   []instruction
	known  map[instruction]value
	wires  map[circuit.Wire]value
}

func lower(k *Kernel, path Path) []instruction {
	l := lowering{k, path, make([]instruction, 1), map[instruction]value{}, map[circuit.Wire]value{}}
	// Stores wait until their neighbors' values are known too, so that a kernel
	// can update arrays in place.
	var stores []instruction
	for _, s := range k.statements {
		// In the order of their making, an adder's sum and carry come together,
		// which frees its inputs' registers at once.
		for w, needed := range k.Needed([]circuit.Wire{s.value}) {
			if needed && !k.Gates[w].IsInput() {
				l.wire(circuit.Wire(w))
			}
		}
		if s.op == opStore || s.op == opExit {
			stores = append(stores, instruction{op: s.op, in: [3]value{l.wire(s.value)}, array: s.array, n: s.offset})
		}
		if s.op == opExit || s.op == opFlush {
			l.code, stores = append(l.code, stores...), nil
		}
	}
	return prune(append(l.code, stores...))
}

// prune blanks the instructions that no statement needs.
func prune(code []instruction) []instruction {
	needed := make([]bool, len(code))
	for v := len(code) - 1; v > 0; v-- {
		if !needed[v] && code[v].op != opStore && code[v].op != opExit {
			code[v] = instruction{}
		}
		for _, in := range code[v].in {
			needed[in] = true
		}
	}
	return code
}

func (l *lowering) emit(in instruction) value {
	if _, ok := l.known[in]; !ok {
		l.known[in] = value(len(l.code))
		l.code = append(l.code, in)
	}
	return l.known[in]
}

func (l *lowering) op(op opcode, a, b value) value {
	return l.emit(instruction{op: op, in: [3]value{a, b}})
}

func (l *lowering) constant(slot int) value { return l.emit(instruction{op: opConstant, n: slot}) }

func (l *lowering) load(a Array, offset int) value {
	return l.emit(instruction{op: opLoad, array: a, n: offset})
}

func (l *lowering) wire(w circuit.Wire) value {
	if v, ok := l.wires[w]; ok {
		return v
	}
	switch g := l.kernel.Gates[w]; {
	case w <= circuit.One:
		l.wires[w] = l.constant(slotZeros + int(w))
	case g.IsInput():
		l.wires[w] = l.input(l.kernel.inputs[w])
	default:
		l.wires[w] = l.gate(g.Truth, [3]value{l.wire(g.In[0]), l.wire(g.In[1]), l.wire(g.In[2])})
	}
	return l.wires[w]
}

func (l *lowering) gate(t circuit.Truth, in [3]value) value {
	if l.path == AVX512 && t.DependsOn(2) {
		return l.emit(instruction{op: opTernary, in: in, n: int(t)})
	}
	switch t {
	case circuit.A:
		return in[0]
	case circuit.B:
		return in[1]
	case circuit.C:
		return in[2]
	case 0xff:
		return l.constant(slotOnes)
	}
	f := t.Formula()
	return l.op(opAnd+opcode(f.Op-circuit.And), l.gate(f.Left, in), l.gate(f.Right, in))
}

func (l *lowering) input(in input) value {
	switch {
	case in.op == opRandom:
		return l.random(in.block)[in.word]
	case in.op == opLaneBit:
		return l.laneBit(l.load(in.array, in.offset), in.word)
	case in.op == opLoad || l.path == Portable:
		return l.emit(instruction{op: in.op, array: in.array, n: in.offset})
	}
	shift := func(op opcode, offset, bits int) value {
		return l.emit(instruction{op: op, in: [3]value{l.load(in.array, offset)}, n: bits})
	}
	if in.op == opWest {
		return l.op(opOr, shift(opShiftLeft, in.offset, 1), shift(opShiftRight, in.offset-4, 31))
	}
	return l.op(opOr, shift(opShiftRight, in.offset, 1), shift(opShiftLeft, in.offset+4, 31))
}

func (l *lowering) laneBit(words value, n int) value {
	if l.path == Portable {
		return l.emit(instruction{op: opLaneBit, in: [3]value{words}, n: n})
	}
	if n < 31 {
		words = l.emit(instruction{op: opShiftLeft, in: [3]value{words}, n: 31 - n})
	}
	return l.op(opSign, words, 0)
}

func (l *lowering) random(b block) (words [4]value) {
	counter := int(b.stream)*streamBlocks + b.index
	if l.path != Portable {
		return l.philox(counter)
	}
	words[0] = l.emit(instruction{op: opRandom, in: [3]value{l.wire(b.need)}, n: counter})
	for i := 1; i < 4; i++ {
		words[i] = l.emit(instruction{op: opPick, in: [3]value{words[0]}, n: i})
	}
	return words
}

// philox runs the even and the odd words apart, each in the low halves of
// 64-bit lanes, since that is what the widening multiplication reads.
func (l *lowering) philox(counter int) (words [4]value) {
	x, y := l.load(Columns, 0), l.op(opAdd, l.load(Rows, 0), l.constant(slotFirstRow))
	generation, high := l.constant(slotGeneration), l.constant(slotCounters+counter)
	halves := [2][4]value{{x, y, generation, high}, {l.load(Columns, 4), l.op(opHighHalves, y, 0), generation, high}}
	mix := func(product, other value, key int) value {
		return l.gate(circuit.Parity, [3]value{other, l.constant(key), l.op(opHighHalves, product, 0)})
	}
	for round := range philoxRounds {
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
