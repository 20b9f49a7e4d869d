package vector

import (
	"encoding/binary"
	"slices"
)

// ARM's registers. x18 belongs to macOS and Windows, and x27 to x30 to Go.
const (
	xSlots     = 0
	xRemaining = 1 // bytes of the run
	xScratch   = 2 // at first it points to the arrays' ends
	xArrays    = 3 // the first of MaxArrays, each at its array's present cells
	xZero      = 31
	vScratch   = 31
)

// offsetRegisters hold, for a whole run, offsets that no instruction has room for.
var offsetRegisters = [...]int{15, 16, 17, 19, 20, 21, 22, 23, 24, 25, 26}

const neonWidth = 16

// The other instructions, without their operands.
const (
	armAdd          = 0x8b000000
	armSubtract     = 0xcb000000
	armCompare      = 0xeb000000 // subs, into xZero
	armAddSmall     = 0x91000000
	armCountDown    = 0xf1000000 // subs, of a constant
	armMoveInverted = 0x92800000 // movn
	armMoveZeroed   = 0xd2800000 // movz
	armMoveKept     = 0xf2800000 // movk
	armLoad         = 0xf9400000
	armStore        = 0xf9000000
	armFromVector   = 0x9e660000 // fmov
	armJumpIfZero   = 0xb4000000 // cbz
	armJumpUnequal  = 0x54000001
	armJumpBelow    = 0x54000003
	armReturn       = 0xd65f03c0

	// These store a vector, or load it with neonLoads.
	neonScaled   = 0x3d800000
	neonUnscaled = 0x3c800000
	neonIndexed  = 0x3ca06800
	neonLoads    = 1 << 22
)

// neon writes ARM64 machine code, with 128-bit vectors.
type neon struct {
	text    []uint32
	periods periods
	used    [MaxArrays]bool
	offsets []int // what offsetRegisters hold
}

// emit writes an instruction with its target and two operands.
func (e *neon) emit(form uint32, target, first, second int) {
	e.text = append(e.text, form|uint32(second<<16|first<<5|target))
}

// emitSmall writes an instruction whose second operand is a constant below 4096.
func (e *neon) emitSmall(form uint32, target, first, constant int) {
	e.emit(form|uint32(constant)<<10, target, first, 0)
}

// set gives a register any value, 16 bits at a time.
func (e *neon) set(register, n int) {
	form, sign := uint32(armMoveZeroed), int64(n)>>63
	if n < 0 {
		form = armMoveInverted
	}
	e.emit(form|uint32(uint16(int64(n)^sign))<<5, register, 0, 0)
	for part := uint32(1); part < 4; part++ {
		if bits := uint16(int64(n) >> (16 * part)); bits != uint16(sign) {
			e.emit(armMoveKept|part<<21|uint32(bits)<<5, register, 0, 0)
		}
	}
}

// add adds any constant to a register.
func (e *neon) add(register, n int) {
	if 0 <= n && n < 4096 {
		e.emitSmall(armAddSmall, register, register, n)
		return
	}
	e.set(xScratch, n)
	e.emit(armAdd, register, register, xScratch)
}

func (e *neon) load(register int, from place) { e.access(neonLoads, register, from) }

func (e *neon) store(register int, to place) { e.access(0, register, to) }

func (e *neon) access(direction uint32, register int, p place) {
	base := xSlots
	if !p.inFrame {
		base, e.used[p.array] = xArrays+int(p.array), true
	}
	switch {
	case p.offset%neonWidth == 0 && 0 <= p.offset && p.offset < 4096*neonWidth:
		e.emitSmall(neonScaled|direction, register, base, p.offset/neonWidth)
	case -256 <= p.offset && p.offset < 256:
		e.emit(neonUnscaled|direction|uint32(p.offset&511)<<12, register, base, 0)
	default:
		e.emit(neonIndexed|direction, register, base, e.offsetRegister(p.offset))
	}
}

func (e *neon) offsetRegister(offset int) int {
	if !slices.Contains(e.offsets, offset) && len(e.offsets) < len(offsetRegisters) {
		e.offsets = append(e.offsets, offset)
	}
	if i := slices.Index(e.offsets, offset); i >= 0 {
		return offsetRegisters[i]
	}
	e.set(xScratch, offset)
	return xScratch
}

func (e *neon) jumpIfZero(register int) (jump int) {
	e.emit(neonPairMax, vScratch, register, register)
	e.emit(armFromVector, xScratch, vScratch, 0)
	return e.jump(armJumpIfZero | xScratch)
}

func (e *neon) jump(form uint32) int {
	e.text = append(e.text, form)
	return len(e.text) - 1
}

func (e *neon) land(jump int) { e.aim(jump, len(e.text)) }

func (e *neon) aim(jump, target int) {
	const reach = 1 << 18 // instructions, far more than any rule takes
	distance := target - jump
	if distance < -reach || distance >= reach {
		panic("vector: the kernel is too long for a jump")
	}
	e.text[jump] |= uint32(distance&(2*reach-1)) << 5
}

// loop writes the start last, since only the body tells which registers it must set.
func (e *neon) loop() (text []byte) {
	e.moveOn()
	e.emitSmall(armCountDown, xRemaining, xRemaining, neonWidth)
	e.aim(e.jump(armJumpUnequal), 0)
	e.text = append(e.text, armReturn)
	body := e.text
	e.text = nil
	e.start()
	for _, word := range slices.Concat(e.text, body) {
		text = binary.LittleEndian.AppendUint32(text, word)
	}
	return text
}

func (e *neon) start() {
	for a, used := range e.used {
		if used {
			e.emitSmall(armLoad, xArrays+a, xScratch, a)
		}
	}
	for a, period := range e.periods {
		switch r := xArrays + a; {
		case !e.used[a]:
		case period == 0:
			e.add(r, 1)
			e.emit(armSubtract, r, r, xRemaining)
		case neonWidth%period != 0:
			e.set(xScratch, period)
			e.emit(armAdd, xScratch, r, xScratch)
			e.withWrap(armStore, a)
		}
	}
	for i, offset := range e.offsets {
		e.set(offsetRegisters[i], offset)
	}
}

// withWrap moves between xScratch and an array's place in slotWraps.
func (e *neon) withWrap(form uint32, array int) {
	e.emitSmall(form, xScratch, xSlots, slotWraps*Granule/8+array)
}

// moveOn moves the arrays on by one vector.
func (e *neon) moveOn() {
	for a, period := range e.periods {
		switch r := xArrays + a; {
		case !e.used[a]:
		case period == 0:
			e.add(r, neonWidth)
		case neonWidth%period != 0:
			e.add(r, neonWidth%period)
			e.withWrap(armLoad, a)
			e.emit(armCompare, xZero, r, xScratch)
			below := e.jump(armJumpBelow)
			e.add(r, -period)
			e.land(below)
		}
	}
}
