package cpu

import (
	"encoding/binary"
	"math/bits"
)

// countPortably counts, within mask, the bits that are set in a and those that
// differ from b's. All have the same length, a multiple of 4.
func countPortably(a, b, mask []byte) (set, differ uint64) {
	le := binary.LittleEndian
	for ; len(a) >= 8; a, b, mask = a[8:], b[8:], mask[8:] {
		set += uint64(bits.OnesCount64(le.Uint64(a) & le.Uint64(mask)))
		differ += uint64(bits.OnesCount64((le.Uint64(a) ^ le.Uint64(b)) & le.Uint64(mask)))
	}
	if len(a) > 0 {
		set += uint64(bits.OnesCount32(le.Uint32(a) & le.Uint32(mask)))
		differ += uint64(bits.OnesCount32((le.Uint32(a) ^ le.Uint32(b)) & le.Uint32(mask)))
	}
	return set, differ
}
