package vector

// The vector instructions, without their registers. Shifts are of 32-bit lanes.
const (
	neonOr         = 0x4ea01c00
	neonSelect     = 0x6e601c00 // bsl: overwrites the choice
	neonWhereSet   = 0x6ea01c00 // bit: overwrites the value for clear bits
	neonWhereClear = 0x6ee01c00 // bif: overwrites the value for set bits
	neonPairMax    = 0x6ea0a400 // umaxp
	neonShl        = 0x4f005400
	neonSli        = 0x6f005400
	neonUshr       = 0x6f000400
	neonSshr       = 0x4f000400
	neonSri        = 0x6f004400
)

var neonBinary = map[opcode]uint32{
	opAnd: 0x4e201c00, opOr: neonOr, opXor: 0x6e201c00, opAndNot: 0x4e601c00, opOrNot: 0x4ee01c00, opAdd: 0x4ea08400,
	opMultiplyFirst: 0x2ea0c000, opMultiplyLast: 0x6ea0c000, opEvenLanes: 0x4e801800, opOddLanes: 0x4e805800,
}

// A shift's length stands where other instructions have their second operand.
func leftBy(bits int) int  { return 32 + bits }
func rightBy(bits int) int { return 64 - bits }

func (e *neon) registers() int { return vScratch }

func (e *neon) compute(a *allocator, result value, in instruction) {
	var r [3]int
	for i, v := range in.in {
		if v != 0 {
			r[i] = a.register(v, in)
		}
	}
	over := func(operand int) int {
		target, source := a.resultOver(in.in[operand], result, in)
		if target != source {
			e.emit(neonOr, target, source, source)
		}
		return target
	}
	switch in.op {
	case opShiftLeft:
		e.emit(neonShl, a.result(result, in), r[0], leftBy(in.n))
	case opShiftRight:
		e.emit(neonUshr, a.result(result, in), r[0], rightBy(in.n))
	case opSign:
		e.emit(neonSshr, a.result(result, in), r[0], rightBy(31))
	case opInsertLeft:
		e.emit(neonSli, over(0), r[1], leftBy(in.n))
	case opInsertRight:
		e.emit(neonSri, over(0), r[1], rightBy(in.n))
	case opSelect:
		switch { // overwrite an operand that dies, if any
		case !a.outlives(in.in[0]):
			e.emit(neonWhereClear, over(0), r[1], r[2])
		case !a.outlives(in.in[1]):
			e.emit(neonWhereSet, over(1), r[0], r[2])
		default:
			e.emit(neonSelect, over(2), r[0], r[1])
		}
	default:
		e.emit(neonBinary[in.op], a.result(result, in), r[0], r[1])
	}
}
