package vector

import (
	"slices"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
)

// assembler gives the values registers. The loop's body is a straight line
// whose only branches leave it, so one pass does, and when registers run out
// the value needed last gives way.
type assembler struct {
	encoder
	code    []instruction
	uses    [][]int // for each value, the instructions still to read it
	holds   []value // by register
	spilled map[value]int
	slots   int
}

// assemble returns the machine code and the number of frame slots that it uses.
func assemble(code []instruction, periods periods, path Path) (text []byte, slots int) {
	a := assembler{code: code, uses: make([][]int, len(code)), holds: make([]value, 16), spilled: map[value]int{}, slots: slotSpills}
	a.periods = periods
	if a.wide = path == AVX512; a.wide {
		a.holds = make([]value, 32)
	}
	for at, in := range code {
		for _, v := range in.in {
			a.uses[v] = append(a.uses[v], at)
		}
	}
	a.loadEnds()
	top := len(a.text)
	var exits []int
	for at, in := range code {
		switch in.op {
		case opNone, opLoad, opConstant: // read where they are used
		case opExit:
			exits = append(exits, a.jumpIfZero(a.register(in.in[0], in)))
			a.retire(in)
		case opStore:
			a.vector(vmovdquStore, a.register(in.in[0], in), 0, a.arrayOperand(in))
			a.retire(in)
		case opTernary:
			a.ternary(value(at), in)
		case opShiftLeft:
			a.shift(value(at), in, vpshiftd, shiftLeft, in.n)
		case opShiftRight:
			a.shift(value(at), in, vpshiftd, shiftRight, in.n)
		case opSign:
			a.shift(value(at), in, vpshiftd, shiftSigned, 31)
		case opRaise:
			a.shift(value(at), in, vpshiftq, shiftLeft, 32)
		case opHighHalves:
			a.shift(value(at), in, vpshiftq, shiftRight, 32)
		default:
			a.binary(value(at), in)
		}
	}
	for _, jump := range exits {
		a.land(jump)
	}
	a.loop(top)
	return a.text, a.slots
}

func (a *assembler) shift(result value, in instruction, f form, direction, bits int) {
	source := a.register(in.in[0], in)
	a.retire(in)
	a.vector(f, direction, a.claim(result, instruction{}), operand{register: source})
	a.bytes(byte(bits))
}

func (a *assembler) binary(result value, in instruction) {
	first, second := in.in[0], in.in[1]
	commutes := in.op != opAndNot && in.op != opInterleave
	if in.op == opAndNot || commutes && !slices.Contains(a.holds, first) {
		first, second = second, first // vpandn inverts its first operand
	}
	x := a.register(first, in)
	y := a.operand(second, in)
	a.retire(in)
	a.vector(binaryForms[in.op], a.claim(result, instruction{}), x, y)
	if in.op == opInterleave {
		a.bytes(0xaa)
	}
}

// ternary overwrites its first operand, so it puts there one that dies, if any.
func (a *assembler) ternary(result value, in instruction) {
	order := []int{0, 1, 2}
	rank := func(i int) int {
		switch v := in.in[i]; {
		case !slices.Contains(a.holds, v):
			return 2
		case len(a.uses[v]) > 1:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(order, func(i, j int) int { return rank(i) - rank(j) })
	var position [3]circuit.Truth
	position[order[0]], position[order[1]], position[order[2]] = circuit.C, circuit.B, circuit.A
	first := in.in[order[0]]
	target := a.register(first, in)
	second := a.register(in.in[order[1]], in)
	third := a.operand(in.in[order[2]], in)
	if len(a.uses[first]) > 1 {
		kept := target
		target = a.claim(result, in)
		a.vector(vmovdquLoad, target, 0, operand{register: kept})
	}
	a.retire(in)
	a.holds[target] = result
	a.vector(vpternlogd, target, second, third)
	a.bytes(byte(circuit.Apply(circuit.Truth(in.n), position[0], position[1], position[2])))
}

// register brings a value into a register, keeping the user's other operands.
func (a *assembler) register(v value, user instruction) int {
	r := slices.Index(a.holds, v)
	if r < 0 {
		r = a.claim(v, user)
		a.vector(vmovdquLoad, r, 0, a.home(v))
	}
	return r
}

// operand is like register, but reads from memory where that is as good.
func (a *assembler) operand(v value, user instruction) operand {
	if slices.Contains(a.holds, v) || a.code[v].op == opLoad && len(a.uses[v]) > 1 {
		return operand{register: a.register(v, user)}
	}
	return a.home(v)
}

// home returns where a value lies in memory.
func (a *assembler) home(v value) operand {
	switch in := a.code[v]; in.op {
	case opLoad:
		return a.arrayOperand(in)
	case opConstant:
		return operand{memory: true, register: di, offset: in.n * Granule}
	}
	return operand{memory: true, register: di, offset: a.spilled[v] * Granule}
}

func (a *assembler) arrayOperand(in instruction) operand {
	return operand{memory: true, indexed: a.periods[in.array] == 0, register: arrayRegisters[in.array], offset: in.n}
}

// claim gives v a register that holds none of user's operands.
func (a *assembler) claim(v value, user instruction) int {
	best := slices.Index(a.holds, 0)
	if best < 0 {
		for r, held := range a.holds {
			if !slices.Contains(user.in[:], held) && (best < 0 || a.uses[held][0] > a.uses[a.holds[best]][0]) {
				best = r
			}
		}
		evicted := a.holds[best]
		if op := a.code[evicted].op; op != opLoad && op != opConstant && a.spilled[evicted] == 0 {
			a.spilled[evicted] = a.slots
			a.slots++
			a.vector(vmovdquStore, best, 0, a.home(evicted))
		}
	}
	a.holds[best] = v
	return best
}

// retire frees the registers of the operands that nothing later reads.
func (a *assembler) retire(in instruction) {
	for _, v := range in.in {
		a.uses[v] = a.uses[v][1:]
		if r := slices.Index(a.holds, v); r >= 0 && len(a.uses[v]) == 0 {
			a.holds[r] = 0
		}
	}
}
