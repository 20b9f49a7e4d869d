//go:build !amd64 && !arm64

package vector

import "unsafe"

func call(*byte, *slot, *[MaxArrays]unsafe.Pointer, int) {
	panic("vector: machine code needs amd64 or arm64")
}
