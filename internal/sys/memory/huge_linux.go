package memory

import "golang.org/x/sys/unix"

func adviseHugePages(bytes []byte, huge bool) {
	advice := unix.MADV_NOHUGEPAGE
	if huge {
		advice = unix.MADV_HUGEPAGE
	}
	if len(bytes) >= 2<<20 {
		_ = unix.Madvise(bytes, advice) // only advice
	}
}
