package vector

// backEnd writes one processor's instructions.
type backEnd interface {
	registers() int
	load(register int, from place)
	store(register int, to place)
	// compute writes an instruction that works on values, with registers from a.
	compute(a *allocator, result value, in instruction)
	// jumpIfZero tests a register and returns the jump, for land to complete.
	jumpIfZero(register int) (jump int)
	land(jump int)
	// loop returns the function that runs what was written for each vector of a run.
	loop() []byte
}

// place is a vector in memory, offset bytes into the frame's slots or from an
// array's present cells.
type place struct {
	inFrame bool
	array   Array
	offset  int
}

func newBackEnd(path Path, periods periods) backEnd {
	if path == NEON {
		return &neon{periods: periods}
	}
	return newX86(periods, path == AVX512)
}

// assemble returns the machine code and the number of frame slots that it uses.
func assemble(code []instruction, out backEnd) (text []byte, slots int) {
	a := newAllocator(code, out)
	var exits []int
	for at, in := range code {
		switch in.op {
		case opNone, opLoad, opConstant: // read where they are used
		case opExit:
			exits = append(exits, out.jumpIfZero(a.register(in.in[0], in)))
			a.retire(in)
		case opStore:
			out.store(a.register(in.in[0], in), place{array: in.array, offset: in.n})
			a.retire(in)
		default:
			out.compute(a, value(at), in)
		}
	}
	for _, jump := range exits {
		out.land(jump)
	}
	return out.loop(), a.slots
}
