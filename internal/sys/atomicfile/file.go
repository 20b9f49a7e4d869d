// Package atomicfile replaces files so that a crash or a full disk leaves the
// old one whole. renameio does the same, but not on Windows.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// File is a hidden file beside the one that it will replace.
type File struct {
	*os.File
	path, target string
}

// Create starts a replacement for path. Commit or Discard must follow.
func Create(path string) (*File, error) {
	target, mode, err := inspect(path)
	if err != nil {
		return nil, Failure(path, err)
	}
	temporary := filepath.Join(filepath.Dir(target), unfinishedPrefix(target)+rand.Text()[:10]+".tmp")
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, cmp.Or(mode, 0o666))
	if err != nil {
		return nil, Failure(path, err)
	}
	if mode != 0 {
		_ = f.Chmod(mode) // undoes the umask, on file systems that have permissions
	}
	return &File{f, path, target}, nil
}

// IsUnfinished reports whether a file's name is one that Create gives.
func IsUnfinished(name string) bool {
	matched, _ := filepath.Match(".lifeplus-*.tmp", name) // fails only on a bad glob
	return matched
}

func unfinishedPrefix(target string) string {
	return fmt.Sprintf(".lifeplus-%08x-", crc32.ChecksumIEEE([]byte(filepath.Base(target))))
}

// RemoveUnfinished removes what killed writers of a file have left. Nobody may be writing it.
func RemoveUnfinished(target string) {
	folder := filepath.Dir(target)
	entries, _ := os.ReadDir(folder) // what cannot be removed only takes room
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), unfinishedPrefix(target)) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// inspect returns the file that a path leads to, and its permissions if it exists.
func inspect(path string) (target string, mode fs.FileMode, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		target, err = Target(path)
		return target, 0, err
	case err != nil:
		return "", 0, err
	case info.IsDir():
		return "", 0, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return "", 0, errors.New("it is not a plain file")
	}
	// Renaming would pass over the write protection of the file itself.
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", 0, err
	}
	target, err = Target(path)
	return target, info.Mode().Perm(), cmp.Or(f.Close(), err)
}

// Target returns the file that the system would write for a path, through any
// links, whether or not that file exists.
func Target(path string) (string, error) {
	const mostLinks = 255
	for range mostLinks {
		// Split, unlike Dir and Join, leaves "link/.." for EvalSymlinks to follow.
		given, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(given + ".")
		if errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("the folder %s does not exist", strings.TrimRight(given, `/\`))
		}
		if err != nil {
			return "", err
		}
		target := filepath.Join(folder, name)
		link, notLink := os.Readlink(target)
		if notLink != nil {
			return target, nil //nolint:nilerr // the chain ends here
		}
		if path = link; !filepath.IsAbs(link) {
			path = folder + string(filepath.Separator) + link
		}
	}
	return "", errors.New("its links go round in a circle")
}

// Commit puts the file on the disk and then in the old one's place.
func (f *File) Commit() error {
	err := cmp.Or(f.Sync(), f.Close())
	if err == nil {
		err = os.Rename(f.Name(), f.target)
	}
	if err != nil {
		return f.Fail(err)
	}
	return nil
}

// Discard removes the unfinished file.
func (f *File) Discard() {
	_ = f.Close() // it may be closed or gone already
	_ = os.Remove(f.Name())
}

// Fail discards the file, and returns err in terms of the path that was asked for.
func (f *File) Fail(err error) error {
	f.Discard()
	return renamed{Failure(f.path, err), f}
}

// renamed keeps the hidden file's name out of a message, also of another program's.
type renamed struct {
	error
	file *File
}

func (r renamed) Error() string {
	return strings.ReplaceAll(r.error.Error(), r.file.Name(), r.file.path)
}
func (r renamed) Unwrap() error { return r.error }

// Failure words an error in writing path.
func Failure(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// Write replaces path with what write writes, or leaves it as it was.
func Write(path string, write func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	w := newWriteBehind(f.File)
	err = write(w)
	if w.wait(); err != nil {
		return f.Fail(err)
	}
	return f.Commit()
}

// WriteText is Write for a text at hand.
func WriteText(path, text string) error {
	return Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// Check reports why path could not be written now, and changes nothing.
func Check(path string) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	// One byte finds a disk that is already full.
	if _, err := f.Write([]byte{0}); err != nil {
		return f.Fail(err)
	}
	f.Discard()
	return nil
}
