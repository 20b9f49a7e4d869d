//go:build !cgo || nogui

package ui

import (
	"context"
	"errors"
)

var errNoWindow = errors.New("this build has no window: use 'lifeplus run', or get the full program (built with a C compiler, CGO_ENABLED=1 and without -tags nogui)")

// Run explains that this build has no window.
func Run(context.Context, Options) error { return errNoWindow }

// Check does the same.
func Check() (string, error) { return "", errNoWindow }
