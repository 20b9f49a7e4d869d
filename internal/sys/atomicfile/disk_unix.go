//go:build linux || darwin

package atomicfile

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

func diskOf(folder string) (disk, bool) {
	var system unix.Statfs_t
	var file unix.Stat_t
	// Some file systems, such as ramfs and many of FUSE, say that they have no blocks.
	if unix.Statfs(folder, &system) != nil || unix.Stat(folder, &file) != nil || system.Blocks == 0 {
		return disk{}, false
	}
	blocks := system.Bavail
	if os.Geteuid() == 0 {
		blocks = system.Bfree // with the reserve that only root may use
	}
	return disk{fmt.Sprint(file.Dev), blocks * uint64(system.Bsize)}, true
}
