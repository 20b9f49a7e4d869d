package atomicfile

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

func diskOf(folder string) (disk, bool) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return disk{}, false
	}
	name, err := windows.UTF16PtrFromString(folder + `\`)
	d := disk{id: filepath.VolumeName(folder)}
	return d, err == nil && windows.GetDiskFreeSpaceEx(name, &d.free, nil, nil) == nil
}
