package sim

import (
	"context"
	"errors"
	"os"
	"syscall"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
)

// Every error is exactly one of these to errors.Is, or else its context's. Its
// text is the command line's, and its cause, such as fs.ErrNotExist, matches too.
var (
	// ErrInput is a bad option or argument, or a file that holds no valid pattern.
	ErrInput = errors.New("bad input")
	// ErrFile is a file that cannot be read or written.
	ErrFile = errors.New("a file is out of reach")
	// ErrTooLarge is a world that does not fit in memory.
	ErrTooLarge = errors.New("the world is too large")
	// ErrEngine is an engine that does not work here, or a GPU that has lost the world.
	ErrEngine = errors.New("the engine has failed")
	// ErrClosed is the use of a world after Close.
	ErrClosed = errors.New("the world is closed")
)

type sortedError struct{ cause, kind error }

func (e sortedError) Error() string   { return e.cause.Error() }
func (e sortedError) Unwrap() []error { return []error{e.cause, e.kind} }

// sorted gives an error its kind, which is the usual one for that call unless
// its cause tells otherwise.
func sorted(err, usual error) error {
	_, done := errors.AsType[sortedError](err)
	_, noDevice := errors.AsType[*opengl.NoSuchDevice](err)
	file, inFile := errors.AsType[*pattern.Error](err)
	switch {
	case err == nil || done || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded):
		return err
	case errors.Is(err, machine.ErrTooLarge):
		return sortedError{err, ErrTooLarge}
	case errors.Is(err, engine.ErrLost):
		return sortedError{err, ErrEngine}
	case inFile && unreadable(file):
		return sortedError{err, ErrFile}
	case inFile || noDevice:
		return sortedError{err, ErrInput}
	}
	return sortedError{err, usual}
}

func unreadable(file *pattern.Error) bool {
	_, refused := errors.AsType[syscall.Errno](file)
	info, err := os.Stat(file.File)
	return refused || err == nil && info.IsDir()
}
