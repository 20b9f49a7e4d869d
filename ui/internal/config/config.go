// Package config is the folder in which the window keeps things between starts.
package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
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
// does without where one is stuck, since that risks less than not writing.
func Lock(path string) (unlock func()) {
	var job claim.Job
	deadline := time.Now().Add(2 * time.Second)
	for errors.Is(job.Take(path, nil), claim.ErrBusy) && time.Now().Before(deadline) {
		time.Sleep(5 * time.Millisecond)
	}
	return job.Release
}

// SetAside moves a file that could not be loaded out of the way of the next save.
// It returns the cause, and the file's new name.
func SetAside(path string, cause error) error {
	aside, err := claim.SetAsideAs(path, "damaged")
	if err != nil {
		return cause // most often there is no file, for want of a folder
	}
	return fmt.Errorf("%w; the file is kept as %s", cause, aside)
}
