package atomicfile

import (
	"os"

	"golang.org/x/sys/unix"
)

// startFlush is only a hint: the Sync in Commit finds any failure.
func startFlush(f *os.File) { _ = unix.SyncFileRange(int(f.Fd()), 0, 0, unix.SYNC_FILE_RANGE_WRITE) }
