// Package config is the folder in which the window keeps things between starts.
package config

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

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

// Check makes the folder of a file, and reports why the file could not be written.
func Check(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Check(path)
}

// Lock keeps other windows from a file while it is read and written again. It
// does without where one is stuck or the disk has no locks, since that risks
// less than not writing.
func Lock(path string) (unlock func()) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	lock := flock.New(path + ".lock")
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }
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
