// Package config is the folder in which the window keeps things between starts.
package config

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// Folder returns its path. It may not exist yet.
func Folder() (string, error) {
	parent, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(parent, "lifeplus"), nil
}

// Write replaces a file in it, and makes the folder if need be.
func Write(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.WriteText(path, text)
}

// SetAside moves a file that could not be loaded out of the way of the next save,
// under a name that no earlier one has. It returns the cause, and that name.
func SetAside(path string, cause error) error {
	aside := path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprint(path, ".damaged-", n)
	}
	if os.Rename(path, aside) != nil {
		return cause // most often there is no file, for want of a folder
	}
	return fmt.Errorf("%w; the file is kept as %s", cause, aside)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
