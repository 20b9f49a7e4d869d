//go:build cgo && !nogui

package ui

import (
	"cmp"
	"context"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/ui/internal/app"
	"github.com/lifeplus/lifeplus/ui/internal/board"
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
	window, err := platform.Open()
	if err != nil {
		return err
	}
	defer window.Close()
	defer context.AfterFunc(ctx, window.Wake)()
	makeCurrent, release := window.SharedContext()
	host := machine.NewHost(machine.Options{MakeCurrent: makeCurrent, Release: release, Interactive: true})
	defer host.Close()

	prefs, prefsErr := settings.Load()
	opening := explorer.Opening{
		Setup: session.Setup{Host: host, Engine: cmp.Or(o.Engine, machine.Auto), Budget: prefs.HistoryMiB << 20},
		Start: o.Start, Source: o.Source, Speed: explorer.DefaultSpeed, Settings: prefs, Wake: window.Wake,
	}
	if o.Speed != nil {
		opening.Speed = pace.Speed(*o.Speed)
	}
	x, err := app.Load(ctx, window, opening)
	if err != nil {
		return err
	}
	x.Notices.Warn(prefsErr)
	screens, first := []screen.Entry{laboratory.Atlas(), laboratory.Regime(), board.Entry(o.Match)}, ""
	if o.Game {
		first = board.Name
	}
	return app.Run(ctx, window, host, x, screens, first)
}

// Check returns what would draw the window, or why it cannot open. It must be
// called on the main goroutine.
func Check() (renderer string, err error) { return platform.Check() }
