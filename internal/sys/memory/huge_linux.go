package memory

import "golang.org/x/sys/unix"

// preferHugePages spares a large world most of its page faults and TLB misses.
func preferHugePages(bytes []byte) {
	if len(bytes) >= 2<<20 {
		_ = unix.Madvise(bytes, unix.MADV_HUGEPAGE) // only advice
	}
}
