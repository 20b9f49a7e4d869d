package pattern

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
)

// Error is a fault in a file, or in reaching it.
type Error struct {
	File string
	Line int // from 1; 0 if it is not about one line
	Err  error
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("%s: line %d: %v", e.File, e.Line, e.Err)
	}
	return fmt.Sprintf("%s: %v", e.File, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Unrunnable says what a file has that Life+ cannot run, besides its rule.
type Unrunnable string

func (u Unrunnable) Error() string { return string(u) }

// blame names the file in an error, unless the work was canceled.
func blame(ctx context.Context, file string, err error) error {
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return &Error{file, e.Line, e.Err}
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return &Error{File: file, Err: err}
}

func damaged(err error) error { return fmt.Errorf("the file is damaged: %w", err) }
