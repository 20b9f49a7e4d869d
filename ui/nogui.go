//go:build !cgo || nogui

package ui

import (
	"context"
	"errors"
)

var errNoWindow = errors.New("this build has no window: use 'lifeplus run', or get the full program: the .deb, the Windows zip without 'cpu' in its name, or ./start in the source")

// Run explains that this build has no window.
func Run(context.Context, Options) error { return errNoWindow }

// Check does the same.
func Check() (string, error) { return "", errNoWindow }
