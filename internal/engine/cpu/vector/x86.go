package vector

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
)

func (e *x86) registers() int { return e.width() / 2 }

func (e *x86) load(register int, from place) { e.vector(vmovdquLoad, register, 0, e.memory(from)) }

func (e *x86) store(register int, to place) { e.vector(vmovdquStore, register, 0, e.memory(to)) }

func (e *x86) memory(p place) operand {
	if p.inFrame {
		return operand{memory: true, register: di, offset: p.offset}
	}
	return operand{memory: true, indexed: e.periods[p.array] == 0, register: arrayRegisters[p.array], offset: p.offset}
}

// operand is like a.register, but reads from memory where that is as good.
func (e *x86) operand(a *allocator, v value, user instruction) operand {
	if a.inRegister(v) || a.code[v].op == opLoad && a.outlives(v) {
		return operand{register: a.register(v, user)}
	}
	return e.memory(a.home(v))
}

func (e *x86) compute(a *allocator, result value, in instruction) {
	shift := func(f form, direction, bits int) {
		source := a.register(in.in[0], in)
		e.vector(f, direction, a.result(result, in), operand{register: source})
		e.bytes(byte(bits))
	}
	switch in.op {
	case opTernary:
		e.ternary(a, result, in)
	case opShiftLeft:
		shift(vpshiftd, shiftLeft, in.n)
	case opShiftRight:
		shift(vpshiftd, shiftRight, in.n)
	case opSign:
		shift(vpshiftd, shiftSigned, 31)
	case opRaise:
		shift(vpshiftq, shiftLeft, 32)
	case opHighHalves:
		shift(vpshiftq, shiftRight, 32)
	default:
		e.binary(a, result, in)
	}
}

func (e *x86) binary(a *allocator, result value, in instruction) {
	first, second := in.in[0], in.in[1]
	lanes, shuffles := shuffledLanes[in.op]
	commutes := in.op != opAndNot && !shuffles
	if in.op == opAndNot || commutes && !a.inRegister(first) {
		first, second = second, first // vpandn inverts its first operand
	}
	x := a.register(first, in)
	y := e.operand(a, second, in)
	e.vector(binaryForms[in.op], a.result(result, in), x, y)
	if shuffles {
		e.bytes(lanes)
	}
}

// ternary overwrites its first operand, so it puts there one that dies, if any.
func (e *x86) ternary(a *allocator, result value, in instruction) {
	order := []int{0, 1, 2}
	rank := func(i int) int {
		switch v := in.in[i]; {
		case !a.inRegister(v):
			return 2
		case a.outlives(v):
			return 1
		}
		return 0
	}
	slices.SortStableFunc(order, func(i, j int) int { return rank(i) - rank(j) })
	var position [3]circuit.Truth
	position[order[0]], position[order[1]], position[order[2]] = circuit.C, circuit.B, circuit.A
	first := in.in[order[0]]
	a.register(first, in)
	second := a.register(in.in[order[1]], in)
	third := e.operand(a, in.in[order[2]], in)
	target, source := a.resultOver(first, result, in)
	if target != source {
		e.vector(vmovdquLoad, target, 0, operand{register: source})
	}
	e.vector(vpternlogd, target, second, third)
	e.bytes(byte(circuit.Apply(circuit.Truth(in.n), position[0], position[1], position[2])))
}
