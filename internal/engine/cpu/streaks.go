package cpu

import (
	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// Updating eight planes of ages costs more than a step. So a busy world counts in three planes each cell's streak,
// which is for how many of the last generations it has been alive, and adds that to the ages after seven steps.
// The buffers hold two generations, so the streaks need a look only after every other step.
const (
	streakBits  = 3
	streakSteps = 7
)

// stepsInStreaks returns how many of a batch's steps can be counted so. A very large world keeps the memory instead.
func (e *Engine) stepsInStreaks(steps uint64) uint64 {
	const mostBytes = 128 << 20
	if size := streakBits * e.planeBytes(); e.streaks == nil && steps >= streakSteps && size <= mostBytes {
		if e.streaks, _ = memory.Allocate(size); e.streaks != nil {
			e.streaks.PreferHugePages()
		}
	}
	if e.streaks == nil {
		return 0
	}
	return steps - steps%streakSteps
}

// age follows a piece's step.
func (e *Engine) age(w *worker, at piece, inStreak bool) {
	f, k := &w.ages, olderByOne
	if inStreak {
		step := at.step % streakSteps
		if step%2 == 1 {
			return
		}
		k = [...]kind{beginStreak, extendStreak, extendStreak, olderByStreak}[step/2]
		f.Arrays[streaks] = e.span(e.streaks.Bytes, at.x, at.y)
	}
	if k == olderByOne || k == olderByStreak {
		e.placeAges(f, at.buffers, at.x, at.y)
	} else {
		f.Arrays[oldCells], f.Arrays[newCells] = e.span(at.now.cells, at.x, at.y), e.span(at.old.cells, at.x, at.y)
	}
	e.pass.programs[k].Run(f, at.length)
}

func (e *Engine) placeAges(f *vector.Frame, b *buffers, x, y int) {
	f.Arrays[oldCells], f.Arrays[newCells] = e.span(b.now.cells, x, y), e.span(b.old.cells, x, y)
	for i, p := range e.ages {
		f.Arrays[firstAge+vector.Array(i)] = e.span(p, x, y)
	}
}

func (l *layout) loadStreak(k *vector.Kernel) (digits [streakBits]circuit.Wire) {
	for i := range digits {
		digits[i] = k.Load(streaks, i*l.planeBytes())
	}
	return digits
}

// streakKernel extends the streaks by the two generations in the buffers, or begins them with those.
func (l *layout) streakKernel(begin bool) *vector.Kernel {
	k := vector.NewKernel()
	var digits [streakBits]circuit.Wire
	if !begin {
		digits = l.loadStreak(k)
	}
	before, after := k.Load(oldCells, 0), k.Load(newCells, 0)
	both := k.And(before, after)
	k.Store(streaks, k.Gate(circuit.A&(circuit.B|^circuit.C), after, digits[0], before))
	k.StoreAt(streaks, l.planeBytes(), k.And(both, k.Not(digits[1])))
	k.StoreAt(streaks, 2*l.planeBytes(), k.Gate(circuit.A&(circuit.B|circuit.C), both, digits[1], digits[2]))
	return k
}

// ageKernel follows a step. A survivor's age is one more than its streak before that step; if the streak has never
// been broken, the old age is added, up to the oldest. Without streaks it simply grows by one.
func (l *layout) ageKernel(inStreak bool) *vector.Kernel {
	k := vector.NewKernel()
	var streak [planes.AgeBits]circuit.Wire
	unbroken := circuit.One
	if inStreak {
		digits := l.loadStreak(k)
		copy(streak[:], digits[:])
		unbroken = k.And(digits[1], digits[2]) // 6, which is all generations before the buffers' two
	}
	var sum [planes.AgeBits]circuit.Wire
	carry := circuit.One
	for i := range sum {
		age := k.And(unbroken, k.Load(firstAge+vector.Array(i), 0))
		sum[i], carry = k.Gate(circuit.Parity, age, streak[i], carry), k.Gate(circuit.Majority, age, streak[i], carry)
	}
	survived := k.And(k.Load(oldCells, 0), k.Load(newCells, 0))
	for i, digit := range sum {
		k.Store(firstAge+vector.Array(i), k.Gate((circuit.A|circuit.B)&circuit.C, digit, carry, survived))
	}
	return k
}
