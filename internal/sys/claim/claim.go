// Package claim keeps a job from destroying earlier work. A job is whatever
// writes files for a while: a run, a sweep, a search, a window.
//
// A job takes each file before it works. That locks out other jobs, and shows
// the job what the file holds, so that it can resume its own and refuse a
// stranger's. What it must replace and cannot make again, it sets aside.
//
//	var job claim.Job
//	defer job.Release()
//	err := job.Take("rows.csv", readRows)
package claim

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"

	"github.com/lifeplus/lifeplus/internal/sys/atomicfile"
)

// Refusal says why a file cannot be taken. The file is as it was.
type Refusal struct{ error }

func (r Refusal) Unwrap() error { return r.error }

// ErrBusy is the cause of a Refusal of a file that another job has taken.
var ErrBusy = errors.New("another job is writing it")

// Job holds files until Release, or until its process ends. The zero Job holds none.
type Job struct {
	paths []string
	locks []*flock.Flock
}

// Take claims a file, which need not exist. If it holds anything, recognize is
// called to read it, and its error refuses the file. A nil recognize accepts all,
// and an empty path claims nothing.
func (j *Job) Take(path string, recognize func(path string) error) error {
	if path == "" {
		return nil
	}
	if j.Has(path) {
		return Refusal{fmt.Errorf("%s is named twice, and each output needs a file of its own", path)}
	}
	if !j.lock(path) {
		return Refusal{atomicfile.Failure(path, ErrBusy)}
	}
	if err := atomicfile.Check(path); err != nil {
		return Refusal{err}
	}
	j.paths = append(j.paths, path)
	if recognize == nil || !Holds(path) {
		return nil
	}
	if err := recognize(path); err != nil {
		return Refusal{fmt.Errorf("%w; it is left as it is, so choose another name", err)}
	}
	return nil
}

// Has reports whether the job has taken this file, under any name.
func (j *Job) Has(path string) bool {
	for _, taken := range j.paths {
		if Same(taken, path) {
			return true
		}
	}
	return false
}

// lock reports false if another job has the file. The lock is on a hidden file
// beside it, since the file itself may be replaced. A kill leaves that behind,
// but unlocked, and the next job removes it, with any half-written file.
func (j *Job) lock(path string) bool {
	folder, name := filepath.Split(place(path))
	lockPath := filepath.Join(folder, "."+name+".lock")
	_, err := os.Stat(lockPath)
	afterKill := err == nil
	for {
		lock := flock.New(lockPath, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if err == nil && !locked {
			return false
		}
		// Some clusters' file systems have no locks, and a job must run there too.
		if err != nil || isInPlace(lock) {
			if locked && afterKill {
				atomicfile.RemoveUnfinished(folder + name)
			}
			j.locks = append(j.locks, lock)
			return true
		}
		_ = lock.Unlock() // its last holder has just removed it
	}
}

func isInPlace(lock *flock.Flock) bool {
	held, _ := lock.Stat() // nil is the same as nothing
	named, _ := os.Stat(lock.Path())
	return os.SameFile(held, named)
}

// Release lets go of all files.
func (j *Job) Release() {
	for _, lock := range j.locks {
		// Removed first, so that nobody can lock a file that is about to go.
		err := os.Remove(lock.Path())
		_ = lock.Unlock() // the end of the process unlocks it too
		if err != nil {
			_ = os.Remove(lock.Path()) // Windows removes only a file that nobody has open
		}
	}
	*j = Job{}
}

// Beginning returns a recognize for Take that knows a file by its first bytes.
// what names such a file, as in "a series".
func Beginning(what string, pattern *regexp.Regexp) func(path string) error {
	return func(path string) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // it was only read
		beginning, err := io.ReadAll(io.LimitReader(file, 4096))
		if err == nil && !pattern.Match(beginning) {
			return fmt.Errorf("%s holds something other than %s", path, what)
		}
		return err
	}
}

// Ending refuses a name with another ending than that of its format. option is
// what the user calls the file. An empty path passes.
func Ending(option, path, ending string) error {
	if path == "" || strings.EqualFold(filepath.Ext(path), ending) {
		return nil
	}
	format := strings.ToUpper(ending[1:])
	return Refusal{fmt.Errorf("%s writes %s, so its name must end in %s, and %q does not", option, format, ending, path)}
}

// SetAside renames NAME.END to NAME.before-GENERATION.END, or to the next such
// name that is free, and returns that.
func SetAside(path string, generation uint64) (string, error) {
	return SetAsideAs(path, fmt.Sprint("before-", generation))
}

// SetAsideAs is SetAside to NAME.LABEL.END.
func SetAsideAs(path, label string) (string, error) {
	target, err := atomicfile.Target(path)
	if err != nil {
		return "", atomicfile.Failure(path, err)
	}
	ending := filepath.Ext(target)
	stem := strings.TrimSuffix(target, ending) + "." + label
	aside := stem + ending
	for n := 2; Holds(aside); n++ {
		aside = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	if err := os.Rename(target, aside); err != nil {
		return "", atomicfile.Failure(path, err)
	}
	return aside, nil
}

// Holds reports whether there is a file with anything in it.
func Holds(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// Same reports whether two paths lead to one file, which need not exist.
func Same(a, b string) bool {
	first, _ := os.Stat(a) // nil, and the same as nothing, if there is no such file
	second, _ := os.Stat(b)
	return os.SameFile(first, second) || place(a) == place(b)
}

// place returns where a file would be written.
func place(path string) string {
	if target, err := atomicfile.Target(path); err == nil {
		path = target
	}
	path, _ = filepath.Abs(path) // it fails only without a working folder
	return path
}
