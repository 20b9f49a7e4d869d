//go:build !linux

package atomicfile

import "os"

// startFlush leaves all to the Sync in Commit, since only Linux takes the hint.
func startFlush(*os.File) {}
