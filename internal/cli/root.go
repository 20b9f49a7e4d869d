// Package cli is the command line: flags and wiring, one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/lab/sweep"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
)

// Main runs the program and returns its exit status.
func Main(args []string) int {
	stdout, stderr := &stream{file: os.Stdout}, &stream{file: os.Stderr}
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(untilStopped())
	switch unwritten := stdout.err(); {
	case err == nil && errors.Is(unwritten, syscall.EPIPE):
		return 128 + int(syscall.SIGPIPE) // in silence, since a reader such as head has seen enough
	case unwritten != nil:
		err = errors.Join(err, fmt.Errorf("cannot write to standard output: %w", errors.Unwrap(unwritten)))
	case err == nil:
		return 0
	}
	fmt.Fprintln(stderr, "lifeplus:", strings.ReplaceAll(err.Error(), context.Canceled.Error(), "interrupted"))
	if isBadInput(err) {
		return 2
	}
	return 1
}

// isBadInput reports whether a command's error is the user's to mend.
func isBadInput(err error) bool {
	_, bad := errors.AsType[inputError](err)
	_, badFile := errors.AsType[*pattern.Error](err)
	_, badDevice := errors.AsType[*opengl.NoSuchDevice](err)
	_, refused := errors.AsType[claim.Refusal](err)
	_, badRows := errors.AsType[sweep.FileError](err)
	return bad || refused || badRows || badFile || badDevice || errors.Is(err, machine.ErrTooLarge)
}

// Commands returns the tree of commands, for making their manual pages.
func Commands() *cobra.Command { return newRoot() }

func newRoot() *cobra.Command {
	cobra.MousetrapHelpText = "" // or a double click on Windows would print it, and open no window
	root := &cobra.Command{
		Use:   "lifeplus [FILE]",
		Short: "The Game of Life with chance in it",
		Long: `Life+ is the Game of Life with chance in it. With no command it opens the window.

A rule such as B3=0.5/S23 says when a cell is born (with 3 live neighbors, here
half of the time) and when it survives (with 2 or 3). A name in place of a
chance, as in B3=b/S23, is a knob: --set gives it a value, and --across lays its
values over the world as a landscape. The same seed always gives the same world.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if missing, ok := errors.AsType[*pflag.NotExistError](err); ok && cmd == root && missing.GetSpecifiedName() == "steps" {
			return badInput(fmt.Errorf("%w: to take steps without the window, use 'lifeplus run'", err))
		}
		return badInput(fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath()))
	})
	addWindow(root)
	root.AddCommand(newGame(), newRun(), newCompare(), newInfo(), newPage(), newSweep(), newCritical(),
		newDiscover(), newValidate(), newBench(), newDoctor())
	readAsPeopleType(root)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		if cmd.Name() == cobra.ShellCompRequestCmd {
			addCompletions(root)
		}
	}
	return root
}

// inputError is the user's to mend, and gives exit status 2.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

func badInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}
