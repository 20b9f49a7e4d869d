package sweep

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// claim locks the file until it is closed, and reports false if another process
// has. Locked bytes cannot be read, so it takes one far past the end.
func claim(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
	return !errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
