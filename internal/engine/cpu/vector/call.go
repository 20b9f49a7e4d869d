//go:build amd64 || arm64

package vector

import "unsafe"

// call jumps to the code. ends point to each array's last byte, or to its first
// if it repeats.
//
//go:noescape
func call(code *byte, slots *slot, ends *[MaxArrays]unsafe.Pointer, length int)
