package lab

import (
	"math/bits"

	"github.com/lifeplus/lifeplus/life"
)

// Part returns world i of a stack, sharing its memory.
func Part(stack *life.Grid, shape life.Shape, i int) *life.Grid {
	size := shape.Height * stack.Stride
	return &life.Grid{Width: shape.Width, Height: shape.Height, Stride: stack.Stride, Bits: stack.Bits[i*size:][:size]}
}

// Differences counts the cells in which two grids of one size differ.
func Differences(a, b *life.Grid) (n uint64) {
	for i, eight := range a.Bits {
		n += uint64(bits.OnesCount8(eight ^ b.Bits[i]))
	}
	return n
}
