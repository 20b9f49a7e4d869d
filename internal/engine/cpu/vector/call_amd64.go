package vector

import "unsafe"

// call jumps to the code with DI at the slots, SI at the pointers to each
// array's last byte, and AX at minus the length.
//
//go:noescape
func call(code *byte, slots *slot, ends *[MaxArrays]unsafe.Pointer, length int)
