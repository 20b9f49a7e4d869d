package measure

import (
	"encoding/binary"
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// Bitmap is a grid in words of 64 cells. The bits past a row's end are 0.
type Bitmap struct {
	width, height, stride int
	words                 []uint64
}

// NewBitmap returns an empty one.
func NewBitmap(width, height int) Bitmap {
	stride := (width + 63) / 64
	return Bitmap{width, height, stride, make([]uint64, stride*height)}
}

func (b Bitmap) row(y int) []uint64 { return b.words[y*b.stride:][:b.stride] }

// At reports whether a cell is set.
func (b Bitmap) At(x, y int) bool { return b.words[y*b.stride+x/64]>>(x%64)&1 != 0 }

func (b Bitmap) unset(x, y int) { b.words[y*b.stride+x/64] &^= 1 << (x % 64) }

func (b Bitmap) cells() float64 { return float64(b.width) * float64(b.height) }

// BitmapOf copies world i of a batch's stack, whose worlds have that height.
func BitmapOf(stack *life.Grid, height, i int) Bitmap {
	b := NewBitmap(stack.Width, height)
	b.load(stack, i*height)
	return b
}

// load copies the rows of g from top on.
func (b Bitmap) load(g *life.Grid, top int) {
	for y := range b.height {
		from, to := g.Row(top+y), b.row(y)
		for i := range len(from) / 8 {
			to[i] = binary.LittleEndian.Uint64(from[8*i:])
		}
		if len(from)%8 != 0 {
			var last [8]byte
			copy(last[:], from[len(from)&^7:])
			to[b.stride-1] = binary.LittleEndian.Uint64(last[:])
		}
	}
	b.trim()
}

// trim clears the bits past the end of each row.
func (b Bitmap) trim() {
	for i := b.stride - 1; i < len(b.words); i += b.stride {
		b.words[i] &= ^uint64(0) >> (-b.width & 63)
	}
}

// Count returns how many cells are set.
func (b Bitmap) Count() (n int) {
	for _, word := range b.words {
		n += bits.OnesCount64(word)
	}
	return n
}

// streaks counts, for each cell, the steps in a row for which something has
// held. It has a slice of words for each binary digit, and stops at all ones.
type streaks [][]uint64

func newStreaks(digits, words int) streaks {
	s := make(streaks, digits)
	for d := range s {
		s[d] = make([]uint64, words)
	}
	return s
}

// full marks the cells of word i whose count has stopped.
func (s streaks) full(i int) uint64 {
	all := ^uint64(0)
	for _, digit := range s {
		all &= digit[i]
	}
	return all
}

// extend adds one for the cells of word i in held, and zeroes the others.
func (s streaks) extend(i int, held uint64) {
	carry := ^s.full(i)
	for _, digit := range s {
		digit[i], carry = (digit[i]^carry)&held, digit[i]&carry
	}
}
