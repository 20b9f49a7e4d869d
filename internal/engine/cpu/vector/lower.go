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
	opShiftLeft
	opShiftRight
	opSign // of each 32-bit lane, in all its bits
	opAdd
	opEvenLanes // of the first operand and then the second, in every 128 bits
	opOddLanes  // likewise
	// x86 only.
	opTernary
	opHighHalves // of each 64-bit lane, moved down
	opRaise      // the low halves, moved up
	opMultiply   // the low halves, to 64 bits
	opCross      // lanes 0 and 2 of the first operand and 1 and 3 of the second, in every 128 bits
	// NEON only.
	opOrNot
	opSelect        // the first operand where the third is set, and the second elsewhere
	opInsertLeft    // the second operand, shifted, and the first in the bits that this empties
	opInsertRight   // likewise
	opMultiplyFirst // two 32-bit lanes, to 64 bits
	opMultiplyLast  // the other two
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
	known  map[[5]int]value // by an instruction's fields, which hash several times faster without padding
	wires  []value
	blocks map[block][4]value
}

func lower(k *Kernel, path Path) []instruction {
	l := lowering{kernel: k, path: path, code: make([]instruction, 1), wires: make([]value, len(k.Gates))}
	l.known, l.blocks = map[[5]int]value{}, map[block][4]value{}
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
	key := [...]int{int(in.op)<<8 | int(in.array), int(in.in[0]), int(in.in[1]), int(in.in[2]), in.n}
	v, ok := l.known[key]
	if !ok {
		v = value(len(l.code))
		l.known[key] = v
		l.code = append(l.code, in)
	}
	return v
}

func (l *lowering) op(op opcode, a, b value) value {
	return l.emit(instruction{op: op, in: [3]value{a, b}})
}

func (l *lowering) constant(slot int) value { return l.emit(instruction{op: opConstant, n: slot}) }

func (l *lowering) load(a Array, offset int) value {
	return l.emit(instruction{op: opLoad, array: a, n: offset})
}

func (l *lowering) wire(w circuit.Wire) value {
	if v := l.wires[w]; v != 0 {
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
	if l.path == NEON {
		f = t.FormulaWithSelect()
	}
	operands := [3]value{l.gate(f.Left, in), l.gate(f.Right, in)}
	if f.Op == circuit.Select {
		operands[2] = l.gate(f.Choice, in)
	}
	return l.emit(instruction{op: gateOpcodes[f.Op], in: operands})
}

var gateOpcodes = [...]opcode{
	circuit.And: opAnd, circuit.Or: opOr, circuit.Xor: opXor, circuit.AndNot: opAndNot,
	circuit.OrNot: opOrNot, circuit.Select: opSelect,
}

func (l *lowering) input(in input) value {
	switch {
	case in.op == opRandom:
		if _, ok := l.blocks[in.block]; !ok {
			l.blocks[in.block] = l.random(in.block)
		}
		return l.blocks[in.block][in.word]
	case in.op == opLaneBit:
		return l.laneBit(l.load(in.array, in.offset), in.word)
	case in.op == opLoad || l.path == Portable:
		return l.emit(instruction{op: in.op, array: in.array, n: in.offset})
	}
	shift := func(op opcode, offset, bits int) value {
		return l.emit(instruction{op: op, in: [3]value{l.load(in.array, offset)}, n: bits})
	}
	insert := func(op opcode, carry value) value {
		return l.emit(instruction{op: op, in: [3]value{carry, l.load(in.array, in.offset)}, n: 1})
	}
	switch {
	case l.path == NEON && in.op == opWest:
		return insert(opInsertLeft, shift(opShiftRight, in.offset-in.word, 31))
	case l.path == NEON:
		return insert(opInsertRight, shift(opShiftLeft, in.offset+in.word, 31))
	case in.op == opWest:
		return l.op(opOr, shift(opShiftLeft, in.offset, 1), shift(opShiftRight, in.offset-in.word, 31))
	}
	return l.op(opOr, shift(opShiftRight, in.offset, 1), shift(opShiftLeft, in.offset+in.word, 31))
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
