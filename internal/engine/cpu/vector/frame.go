package vector

import (
	"unsafe"

	"github.com/lifeplus/lifeplus/life"
)

const philoxRounds = 7

// A frame has a counter for each block of so many random streams.
const (
	streams      = 4
	streamBlocks = 8
)

// A frame's slots: the constants, then the values that do not fit in registers.
const (
	slotZeros = iota
	slotOnes
	slotLowHalves
	slotFirstRow
	slotGeneration
	slotMultipliers
	slotKeys     = slotMultipliers + 2
	slotCounters = slotKeys + 2*philoxRounds
	slotWraps    = slotCounters + streams*streamBlocks // for each repeating array, the address at which it starts again
	slotSpills   = slotWraps + (8*MaxArrays+Granule-1)/Granule
)

type slot [Granule / 8]uint64

func (s *slot) broadcast(word uint32) {
	pair := uint64(word) * (1<<32 + 1)
	s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = pair, pair, pair, pair, pair, pair, pair, pair
}

// Span places a kernel on an array: its first cells are at Bytes[Start].
// Loads may reach before and after the cells that it runs over.
type Span struct {
	Bytes []byte
	Start int
}

// Frame is the arguments and the scratch memory of one goroutine's runs.
type Frame struct {
	Arrays   [MaxArrays]Span
	Noise    life.Noise // its stream is ignored
	FirstRow int        // is added to the Rows array

	slots     []slot
	keyed     life.Noise // what the slots hold
	registers []register
	scratch   []byte
}

// Aligned returns memory in which no vector straddles two cache lines.
func Aligned(size int) []byte {
	raw := make([]byte, size+Granule)
	return raw[-uintptr(unsafe.Pointer(&raw[0]))%Granule:][:size]
}

// Scratch returns the frame's own memory, for arrays that pass between kernels.
func (f *Frame) Scratch(size int) []byte {
	if len(f.scratch) < size {
		f.scratch = Aligned(size)
	}
	return f.scratch
}

// prepare brings the constants up to date and makes room for the spills.
func (f *Frame) prepare(slots int) {
	fresh := len(f.slots) < slots
	if fresh {
		f.slots = unsafe.Slice((*slot)(unsafe.Pointer(&Aligned(slots * Granule)[0])), slots)
		f.slots[slotOnes].broadcast(^uint32(0))
		for i := range f.slots[slotLowHalves] {
			f.slots[slotLowHalves][i] = 1<<32 - 1
		}
		f.slots[slotMultipliers].broadcast(multiplier0)
		f.slots[slotMultipliers+1].broadcast(multiplier1)
	}
	if fresh || f.keyed.Seed != f.Noise.Seed || f.keyed.Generation>>32 != f.Noise.Generation>>32 {
		f.keyed = f.Noise
		for round := range uint32(philoxRounds) {
			f.slots[slotKeys+2*round].broadcast(uint32(f.Noise.Seed) + round*keyStep0)
			f.slots[slotKeys+2*round+1].broadcast(uint32(f.Noise.Seed>>32) + round*keyStep1)
		}
		for counter := range uint32(streams * streamBlocks) {
			f.slots[slotCounters+counter].broadcast(uint32(f.Noise.Generation>>32)<<8 + counter)
		}
	}
	f.slots[slotGeneration].broadcast(uint32(f.Noise.Generation))
	f.slots[slotFirstRow].broadcast(uint32(f.FirstRow))
}
