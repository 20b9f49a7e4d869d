package atomicfile

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
)

// Planned is a file that will be written, and the least that it will hold.
type Planned struct {
	Path  string
	Bytes uint64
}

// disk is a file system and the bytes free on it.
type disk struct {
	id   string
	free uint64
}

// CheckRoom reports the first file that will not fit, if they are written in
// this order. A disk that does not tell its room passes.
func CheckRoom(files []Planned) error { return checkRoom(files, diskOf) }

func checkRoom(files []Planned, diskOf func(folder string) (disk, bool)) error {
	free, sizes := map[string]uint64{}, map[string]uint64{}
	for _, f := range files {
		target, _, err := inspect(f.Path)
		if err != nil {
			return Failure(f.Path, err)
		}
		d, known := diskOf(filepath.Dir(target))
		if !known {
			continue
		}
		if _, seen := free[d.id]; !seen {
			free[d.id] = d.free
		}
		if f.Bytes > free[d.id] {
			return Failure(f.Path, fmt.Errorf("it needs %s, and the disk will have %s free", humanize.IBytes(f.Bytes), humanize.IBytes(free[d.id])))
		}
		// The old file gives its room back only once the new one is whole.
		old, written := sizes[target]
		if info, err := os.Stat(target); !written && err == nil {
			old = uint64(info.Size())
		}
		free[d.id], sizes[target] = free[d.id]-f.Bytes+old, f.Bytes
	}
	return nil
}
