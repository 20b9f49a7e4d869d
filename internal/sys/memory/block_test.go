package memory

import (
	"bytes"
	"testing"
	"unsafe"
)

func TestBlocksAreZeroedAlignedAndFreedOnce(t *testing.T) {
	for _, size := range []int{1, 1000, 1000, 16 << 10, 16<<10 + 1, 1 << 20} {
		b, err := Allocate(size)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(b.Bytes, make([]byte, size)) || uintptr(unsafe.Pointer(&b.Bytes[0]))%64 != 0 {
			t.Errorf("%d bytes at %p are not clean or not aligned", size, b.Bytes)
		}
		b.Bytes[size-1] = 1
		b.Free()
		if b.Free(); b.Bytes != nil {
			t.Errorf("%d bytes outlive Free", size)
		}
	}
}
