package vector

import "encoding/binary"

// x86 registers. The loop counts ax up to zero, so that it needs no limit.
const (
	ax = 0
	si = 6
	di = 7
)

// arrayRegisters hold the arrays' ends, or the present place in one that repeats.
// si comes last, since they load through it.
var arrayRegisters = [MaxArrays]int{1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15, si}

// operand is a vector register, or memory at base + offset, plus ax if indexed.
type operand struct {
	memory, indexed bool
	register        int // the vector register, or the base
	offset          int
}

// form is an instruction's opcode map (1 = 0F, 2 = 0F38, 3 = 0F3A), prefix
// (1 = 66, 2 = F3), opcode, and whether AVX-512 takes it as 64-bit lanes.
type form struct{ table, prefix, opcode, wide byte }

var (
	vmovdquLoad  = form{1, 2, 0x6f, 0}
	vmovdquStore = form{1, 2, 0x7f, 0}
	vpshiftd     = form{1, 1, 0x72, 0}
	vpshiftq     = form{1, 1, 0x73, 1}
	vptest       = form{2, 1, 0x17, 0}
	vptestmd     = form{2, 1, 0x27, 0}
	vshufps      = form{1, 0, 0xc6, 0}
	vpternlogd   = form{3, 1, 0x25, 0}
	binaryForms  = map[opcode]form{
		opAnd: {1, 1, 0xdb, 0}, opOr: {1, 1, 0xeb, 0}, opXor: {1, 1, 0xef, 0}, opAndNot: {1, 1, 0xdf, 0},
		opAdd: {1, 1, 0xfe, 0}, opMultiply: {1, 1, 0xf4, 1},
		opEvenLanes: vshufps, opOddLanes: vshufps, opCross: vshufps,
	}
	shuffledLanes = map[opcode]byte{opEvenLanes: 0b10_00_10_00, opOddLanes: 0b11_01_11_01, opCross: 0b11_01_10_00}
)

// The shifts share opcodes and tell the direction by the register field.
const (
	shiftRight  = 2
	shiftSigned = 4
	shiftLeft   = 6
)

// x86 writes x86-64 machine code, with 256-bit or 512-bit vectors.
type x86 struct {
	text    []byte
	wide    bool
	periods periods
	top     int // of the loop, in text
}

func newX86(periods periods, wide bool) *x86 {
	e := &x86{wide: wide, periods: periods}
	e.loadEnds()
	e.top = len(e.text)
	return e
}

func (e *x86) bytes(b ...byte) { e.text = append(e.text, b...) }

func (e *x86) int32(n int) { e.text = binary.LittleEndian.AppendUint32(e.text, uint32(n)) }

// vector encodes an instruction with the operands reg, second and rm.
func (e *x86) vector(f form, reg, second int, rm operand) {
	inverted := func(n, bit int) byte { return byte(^n >> bit & 1) }
	extension := inverted(reg, 3)<<7 | inverted(rm.register, 4)<<6 | inverted(rm.register, 3)<<5
	source := byte(^second&15)<<3 | 4 | f.prefix
	if e.wide {
		e.bytes(0x62, extension|inverted(reg, 4)<<4|f.table, f.wide<<7|source, 0x40|inverted(second, 4)<<3)
	} else {
		e.bytes(0xc4, extension|f.table, source)
	}
	field, low := byte(reg&7)<<3, byte(rm.register&7)
	switch {
	case !rm.memory:
		e.bytes(f.opcode, 0xc0|field|low)
		return
	case rm.indexed:
		e.bytes(f.opcode, 0x84|field, ax<<3|low)
	default:
		e.bytes(f.opcode, 0x80|field|low)
	}
	e.int32(rm.offset)
}

// loadEnds points each array's register just past its last byte, or at its first
// if it repeats.
func (e *x86) loadEnds() {
	for i, r := range arrayRegisters {
		high, low := byte(r>>3), byte(r&7)
		e.bytes(0x48|high<<2, 0x8b, 0x40|low<<3|si, byte(8*i)) // mov r, [si+8i]
		if e.periods[i] == 0 {
			e.bytes(0x48|high, 0xff, 0xc0|low) // inc r
		} else if e.width()%e.periods[i] != 0 {
			e.add(r, e.periods[i])
			e.withWrap(0x89, Array(i)) // mov wrap, r
			e.add(r, -e.periods[i])
		}
	}
}

func (e *x86) width() int {
	if e.wide {
		return 64
	}
	return 32
}

func (e *x86) add(register, n int) {
	e.bytes(0x48|byte(register>>3), 0x81, 0xc0|byte(register&7))
	e.int32(n)
}

// withWrap encodes an instruction on an array's register and its place in slotWraps.
func (e *x86) withWrap(opcode byte, a Array) {
	r := arrayRegisters[a]
	e.bytes(0x48|byte(r>>3)<<2, opcode, 0x80|byte(r&7)<<3|di)
	e.int32(slotWraps*Granule + 8*int(a))
}

// moveRepeating moves the arrays that repeat on by one vector.
func (e *x86) moveRepeating() {
	for a, period := range e.periods {
		if period != 0 && e.width()%period != 0 {
			e.add(arrayRegisters[a], e.width()%period)
			e.withWrap(0x3b, Array(a))      // cmp r, wrap
			e.bytes(0x0f, 0x82, 0, 0, 0, 0) // jb
			jump := len(e.text)
			e.add(arrayRegisters[a], -period)
			e.land(jump)
		}
	}
}

func (e *x86) jumpIfZero(register int) (jump int) {
	if e.wide {
		e.vector(vptestmd, 1, register, operand{register: register})
		e.bytes(0xc5, 0xf8, 0x98, 0xc9) // kortestw k1, k1
	} else {
		e.vector(vptest, register, 0, operand{register: register})
	}
	e.bytes(0x0f, 0x84, 0, 0, 0, 0)
	return len(e.text)
}

func (e *x86) land(jump int) {
	binary.LittleEndian.PutUint32(e.text[jump-4:], uint32(len(e.text)-jump))
}

// loop moves on by one vector, goes back to top until the end, and returns.
func (e *x86) loop() []byte {
	e.moveRepeating()
	e.bytes(0x48, 0x83, 0xc0, byte(e.width())) // add ax, width
	e.bytes(0x0f, 0x85)                        // jnz top
	e.int32(e.top - len(e.text) - 4)
	e.bytes(0xc5, 0xf8, 0x77, 0xc3) // vzeroupper; ret
	return e.text
}
