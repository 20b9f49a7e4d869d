// Package vector runs a circuit over arrays of cells: as machine code generated
// for AVX2, AVX-512 or NEON, or in portable Go.
//
// The code is generated at run time because a rule's own circuit is several
// times smaller than one that fits every rule.
package vector

import (
	"fmt"

	"github.com/lifeplus/lifeplus/internal/engine/circuit"
	"github.com/lifeplus/lifeplus/life"
)

// Array is the index of one of a kernel's arrays.
type Array uint8

// A kernel that draws random numbers reads the coordinates of each word of 32
// cells from the first two arrays, as little-endian uint32.
const (
	Columns Array = iota
	Rows
	FirstFree
	MaxArrays = 12
)

// Granule is the bytes of the widest vector, and of a cache line.
const Granule = 64

// Kernel describes what to do for each word of the arrays. Bit i of a byte is
// the cell west of bit i+1.
type Kernel struct {
	*circuit.Circuit
	inputs     map[circuit.Wire]input
	statements []statement
	periods    periods
	keys       *Array // nil if all words have the frame's seed
}

// periods are the bytes after which each array repeats, or 0 where it does not.
type periods [MaxArrays]int

type input struct {
	op     opcode // opLoad, opWest, opEast, opLaneBit or opRandom
	array  Array
	offset int // in bytes
	block  block
	word   int // of the block, the bit for opLaneBit, or the bytes to the word beside
}

// block names four words of random bits.
type block struct {
	stream life.Stream
	index  int
	need   circuit.Wire // the portable path draws only where this is set
	terms  *Terms       // or nil
}

type statement struct {
	op     opcode // opStore, opExit, opFlush, or opNone for Keep
	array  Array
	offset int
	value  circuit.Wire
}

// NewKernel returns a kernel that does nothing.
func NewKernel() *Kernel { return &Kernel{Circuit: circuit.New(), inputs: map[circuit.Wire]input{}} }

func (k *Kernel) input(in input) circuit.Wire {
	w := k.Input()
	k.inputs[w] = in
	return w
}

// Load returns the cells that lie offset bytes from the present ones.
func (k *Kernel) Load(a Array, offset int) circuit.Wire {
	return k.input(input{op: opLoad, array: a, offset: offset})
}

// Repeat makes an array, which is only loaded from, start again after every period
// bytes of a run, a multiple of 4. What a load reads must be written out for
// period - 4 + Granule bytes. With a period of 4 it is a constant.
func (k *Kernel) Repeat(a Array, period int) { k.periods[a] = period }

// LaneBit is Load, with bit n of each word of 32 cells copied to all of them.
func (k *Kernel) LaneBit(a Array, offset, n int) circuit.Wire {
	return k.input(input{op: opLaneBit, array: a, offset: offset, word: n})
}

// Sides returns the west and east neighbors of those cells.
func (k *Kernel) Sides(a Array, offset int) (west, east circuit.Wire) {
	return k.SidesApart(a, offset, 4)
}

// SidesApart is Sides where a row's words lie so many bytes apart. The portable path has only Sides.
func (k *Kernel) SidesApart(a Array, offset, apart int) (west, east circuit.Wire) {
	side := func(op opcode) circuit.Wire { return k.input(input{op: op, array: a, offset: offset, word: apart}) }
	return side(opWest), side(opEast)
}

// SeedsFrom gives each word of a granule its own seed, from an array that Keys has made. Only AVX2 and NEON can.
func (k *Kernel) SeedsFrom(a Array) {
	k.keys = &a
	k.Repeat(a, Granule)
}

// Random returns life.Noise's block j, at least for the cells in need.
func (k *Kernel) Random(stream life.Stream, j int, need circuit.Wire) (words [4]circuit.Wire) {
	return k.random(block{stream: stream, index: j, need: need})
}

func (k *Kernel) random(b block) (words [4]circuit.Wire) {
	stream := b.stream
	if stream >= streams {
		panic(fmt.Sprintf("vector: a frame has room for %d random streams, and none for stream %d", streams, stream))
	}
	for i := range words {
		words[i] = k.input(input{op: opRandom, block: b, word: i})
	}
	return words
}

// Store writes the present cells of an array. It takes effect at the next exit
// or at the end, so a kernel without exits can update arrays in place.
func (k *Kernel) Store(a Array, value circuit.Wire) { k.StoreAt(a, 0, value) }

// StoreAt is Store for the cells that lie offset bytes from the present ones.
func (k *Kernel) StoreAt(a Array, offset int, value circuit.Wire) {
	k.statements = append(k.statements, statement{opStore, a, offset, value})
}

// Keep works out a wire at this point, so that it can outlive a Flush.
func (k *Kernel) Keep(w circuit.Wire) {
	k.statements = append(k.statements, statement{op: opNone, value: w})
}

// Flush makes the stores so far take effect, which frees their registers. What is
// worked out later must not depend on what they overwrite.
func (k *Kernel) Flush() { k.statements = append(k.statements, statement{op: opFlush}) }

// ExitUnless allows skipping the remaining statements where pending is clear.
// They must not change such cells.
func (k *Kernel) ExitUnless(pending circuit.Wire) {
	if pending != circuit.One {
		k.statements = append(k.statements, statement{op: opExit, value: pending})
	}
}
