// Package memory tells how much memory is free, and takes it from the system
// outside Go's heap. The collector lets a heap grow to twice what is in use,
// which a world of gigabytes cannot afford.
package memory

import (
	"runtime"
	"unsafe"
)

// Block is zeroed memory that starts a cache line. Bytes is valid only while the
// Block itself is reachable.
type Block struct {
	Bytes   []byte
	huge    bool
	cleanup runtime.Cleanup
}

// Allocate returns a block of size bytes.
func Allocate(size int) (*Block, error) {
	const small, line = 16 << 10, 64
	if size <= 0 || size > small {
		return fromSystem(size)
	}
	// Mapping and unmapping cost more than a short run of one of a sweep's worlds.
	raw := make([]byte, size+line)
	return &Block{Bytes: raw[-uintptr(unsafe.Pointer(&raw[0]))%line:][:size:size]}, nil
}

func fromSystem(size int) (*Block, error) {
	bytes, err := reserve(size)
	if err != nil {
		return nil, err
	}
	b := &Block{Bytes: bytes}
	b.cleanup = runtime.AddCleanup(b, release, bytes)
	return b, nil
}

// Executable returns a read-only block that holds the machine code. It is never
// writable and executable at once.
func Executable(code []byte) (*Block, error) {
	b, err := fromSystem(len(code))
	if err != nil {
		return nil, err
	}
	copy(b.Bytes, code)
	if err := makeExecutable(b.Bytes); err != nil {
		b.Free()
		return nil, err
	}
	return b, nil
}

// PreferHugePages spares a block that will be used in full most of its page faults
// and TLB misses. Until then it takes memory in small pages, as they are touched.
func (b *Block) PreferHugePages() {
	if !b.huge {
		b.huge = true
		adviseHugePages(b.Bytes, true)
	}
}

// Bulk is make([]byte, size) for memory that is about to be written in full.
func Bulk(size int) []byte {
	bytes := make([]byte, size)
	adviseHugePages(bytes, true)
	return bytes
}

// Free returns the memory to the system. A second call does nothing.
func (b *Block) Free() {
	if b.Bytes != nil && b.cleanup != (runtime.Cleanup{}) { // else it is in Go's heap
		b.cleanup.Stop()
		if b.huge || len(b.Bytes) < 1<<20 {
			release(b.Bytes)
		} else {
			go release(b.Bytes) // scattered pages are slow to return, and too few to wait for
		}
	}
	b.Bytes = nil
}
