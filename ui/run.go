//go:build cgo && !nogui

package ui

import (
	"cmp"
	"context"
	"math"
	"os/signal"
	"sync/atomic"
	"syscall"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/ui/internal/board"
	"github.com/lifeplus/lifeplus/ui/internal/config"
	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/screen"
	"github.com/lifeplus/lifeplus/ui/internal/session"
	"github.com/lifeplus/lifeplus/ui/internal/settings"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// Run shows the window until it is closed or ctx ends. It must be called on the
// main goroutine.
func Run(ctx context.Context, o Options) error {
	if !signal.Ignored(syscall.SIGHUP) { // or closing the terminal would lose the world
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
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
	setup := session.Setup{Host: host, Engine: cmp.Or(o.Engine, machine.Auto), Budget: prefs.HistoryMiB << 20}
	var x *explorer.Explorer
	err = whileLoading(ctx, window, func(ctx context.Context, progress func(float64)) error {
		x, err = makeExplorer(ctx, setup, o, prefs, window.Wake, progress)
		return err
	})
	if err != nil {
		return err
	}
	x.Notices.Warn(prefsErr)
	var first *screen.Entry
	if o.Game {
		first = new(board.Entry(o.Match))
	}
	a, err := newApp(window, host, x, first)
	if err != nil {
		x.Close()
		return err
	}
	defer a.close()
	return a.run(ctx)
}

// Check returns what would draw the window, or why it cannot open. It must be
// called on the main goroutine.
func Check() (renderer string, err error) { return platform.Check() }

// makeExplorer starts from the world asked for, or else the one that was kept,
// or else a soup.
func makeExplorer(ctx context.Context, setup session.Setup, o Options, prefs *settings.Settings, wake func(), progress func(float64)) (_ *explorer.Explorer, err error) {
	var first *explorer.Loaded
	var notResumed error
	if o.Start == nil {
		first, notResumed = explorer.Resume(ctx, setup, prefs.LastWorld(), prefs.Paused, progress)
		if o.Start, err = start.New(start.Options{Ages: new(true)}, nil); err != nil {
			return nil, err
		}
	}
	if first == nil {
		if first, err = explorer.Load(ctx, setup, o.Start, o.Source, progress); err != nil {
			return nil, err
		}
	}
	x, err := explorer.New(first, prefs, speedOf(*cmp.Or(o.Speed, new(float64(explorer.DefaultSpeed)))), wake)
	// Only now is it clear that the fault was the file's, and not the engine's or a cancel's.
	if err == nil && notResumed != nil && ctx.Err() == nil {
		x.Notices.Warn(config.SetAside(prefs.LastWorld(), notResumed))
	}
	return x, err
}

// whileLoading keeps the window alive, with a progress bar, until load returns.
// Closing the window cancels it.
func whileLoading(ctx context.Context, window *platform.Window, load func(context.Context, func(float64)) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var progress atomic.Uint64
	progress.Store(math.Float64bits(-1))
	done := make(chan error, 1)
	go func() {
		done <- load(ctx, func(fraction float64) { progress.Store(math.Float64bits(fraction)) })
		window.Wake()
	}()
	for len(done) == 0 && ctx.Err() == nil {
		widget.SetScale(window.Scale())
		window.WakeIn(progressPeriod)
		err := window.Frame(func() {
			floating("loading", imgui.CurrentIO().DisplaySize().Mul(0.5), imgui.Vec2{X: 0.5, Y: 0.5}, func() {
				progressBar("Making the world", math.Float64frombits(progress.Load()))
			})
		})
		if err != nil || window.Closing() {
			cancel()
		}
	}
	return <-done
}
