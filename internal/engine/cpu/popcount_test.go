package cpu

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestBothCountsMatchOneByBytes(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for size := 0; size <= 40; size += 4 {
		all := make([]byte, 3*size)
		_, _ = random.Read(all) // never fails
		a, b, mask := all[:size], all[size:2*size], all[2*size:]
		var wantSet, wantDiffer uint64
		for i := range size {
			wantSet += uint64(bits.OnesCount8(a[i] & mask[i]))
			wantDiffer += uint64(bits.OnesCount8((a[i] ^ b[i]) & mask[i]))
		}
		for _, count := range []func(a, b, mask []byte) (uint64, uint64){countBits, countPortably} {
			if set, differ := count(a, b, mask); set != wantSet || differ != wantDiffer {
				t.Errorf("%d bytes: got %d and %d, want %d and %d", size, set, differ, wantSet, wantDiffer)
			}
		}
	}
}
