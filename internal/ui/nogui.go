//go:build !cgo || nogui

package ui

import (
	"context"
	"errors"
)

// Run explains that this build has no window.
func Run(context.Context, Options) error {
	return errors.New("this build has no window: use 'lifeplus run', or build with a C compiler, CGO_ENABLED=1 and without -tags nogui")
}
