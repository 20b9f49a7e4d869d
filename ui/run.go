//go:build cgo && !nogui

package ui

import (
	"cmp"
	"context"
	"errors"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/ui/internal/app"
	"github.com/lifeplus/lifeplus/ui/internal/board"
	"github.com/lifeplus/lifeplus/ui/internal/breeder"
	_ "github.com/lifeplus/lifeplus/ui/internal/discrete" // for its exports
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/laboratory"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
)

// Run shows the window until it is closed or ctx ends. It must be called on the
// main goroutine.
func Run(ctx context.Context, o Options) error {
	prefs, prefsErr := settings.Load()
	workspace, workspaceErr := prefs.LoadWorkspace()
	window, err := app.OpenWindow(workspace)
	if err != nil {
		return err
	}
	defer window.Close()
	defer context.AfterFunc(ctx, window.Wake)()
	notes := session.NewNotes()
	host := machine.NewHost(machine.Options{Device: o.Device, Window: new(window.Shared()), Note: notes.Add})
	defer host.Close()
	if err := host.CheckDevice(); err != nil {
		return err
	}

	opening := explorer.Opening{
		Setup: session.Setup{Host: host, Notes: notes, Engine: cmp.Or(o.Engine, machine.Auto), Budget: prefs.HistoryMiB << 20},
		Start: o.Start, Source: o.Source, Speed: explorer.DefaultSpeed, Settings: prefs, Wake: window.Wake,
		KeptSpeed: o.Speed == nil,
	}
	opening.NoFlags = o.Speed == nil && o.Device == "" && opening.Setup.Engine == machine.Auto
	if o.Speed != nil {
		opening.Speed = pace.Speed(*o.Speed)
	}
	x, err := app.Load(ctx, window, opening)
	if err != nil {
		return err
	}
	if prefsErr == nil { // or it has the same cause
		prefsErr = workspaceErr
	}
	x.Notices.Warn(prefsErr)
	if x.View.Given = o.Look; o.Look != (picture.Look{}) {
		x.View.LendLook(o.Look) // in place of any that the world came with
	}
	if o.Finds != nil {
		x.Gallery.ShowFinds(o.FindsPath, o.Finds.Finds)
	}
	screens, first := []screen.Entry{laboratory.Atlas(), laboratory.Regime(), breeder.Entry(), board.Entry(o.Match)}, ""
	if o.Game {
		first = board.Name
	}
	defer x.Close()
	for {
		err := app.Run(ctx, window, host, x, screens, first)
		if !errors.Is(err, platform.ErrReset) {
			return err
		}
		if err := renew(window, host, x); err != nil {
			return errors.Join(err, x.KeepNow())
		}
	}
}

// renew gives the explorer a new window after a reset. The world waits on the CPU meanwhile.
func renew(window *platform.Window, host *machine.Host, x *explorer.Explorer) error {
	x.Engines.LeaveGPU()
	host.Close()
	if err := window.Renew(); err != nil {
		return err
	}
	host.Reattach(window.Shared())
	x.Engines.Return()
	return nil
}

// Check returns the renderer and the OpenGL version of the window, or why it cannot open. It must be
// called on the main goroutine.
func Check() (renderer string, err error) { return platform.Check() }
