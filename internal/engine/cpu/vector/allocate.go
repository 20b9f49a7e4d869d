package vector

import "slices"

// allocator gives the values registers. The loop's body is a straight line
// whose only branches leave it, so one pass does, and when registers run out
// the value needed last gives way.
type allocator struct {
	out     backEnd
	code    []instruction
	uses    [][]int // for each value, the instructions still to read it
	holds   []value // by register
	spilled map[value]int
	slots   int
}

func newAllocator(code []instruction, out backEnd) *allocator {
	uses := make([][]int, len(code))
	for at, in := range code {
		for _, v := range in.in {
			uses[v] = append(uses[v], at)
		}
	}
	return &allocator{out, code, uses, make([]value, out.registers()), map[value]int{}, slotSpills}
}

func (a *allocator) inRegister(v value) bool { return slices.Contains(a.holds, v) }

// outlives reports whether v is read again after the present instruction reads it once.
func (a *allocator) outlives(v value) bool { return len(a.uses[v]) > 1 }

// register brings a value into a register, keeping the user's other operands.
func (a *allocator) register(v value, user instruction) int {
	r := slices.Index(a.holds, v)
	if r < 0 {
		r = a.claim(v, user)
		a.out.load(r, a.home(v))
	}
	return r
}

// home returns where a value lies in memory.
func (a *allocator) home(v value) place {
	switch in := a.code[v]; in.op {
	case opLoad:
		return place{array: in.array, offset: in.n}
	case opConstant:
		return place{inFrame: true, offset: in.n * Granule}
	}
	return place{inFrame: true, offset: a.spilled[v] * Granule}
}

// result ends an instruction whose operands are in place, and returns its register.
func (a *allocator) result(v value, in instruction) int {
	a.retire(in)
	return a.claim(v, instruction{})
}

// resultOver is result for an instruction that overwrites an operand. If the two
// registers differ, that operand lives on and the caller must copy it.
func (a *allocator) resultOver(operand, v value, in instruction) (target, source int) {
	source = slices.Index(a.holds, operand)
	if target = source; a.outlives(operand) {
		target = a.claim(v, in)
	}
	a.retire(in)
	a.holds[target] = v
	return target, source
}

// claim gives v a register that holds none of user's operands.
func (a *allocator) claim(v value, user instruction) int {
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
			a.out.store(best, a.home(evicted))
		}
	}
	a.holds[best] = v
	return best
}

// retire frees the registers of the operands that nothing later reads.
func (a *allocator) retire(in instruction) {
	for _, v := range in.in {
		a.uses[v] = a.uses[v][1:]
		if r := slices.Index(a.holds, v); r >= 0 && len(a.uses[v]) == 0 {
			a.holds[r] = 0
		}
	}
}
