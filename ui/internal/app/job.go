//go:build cgo && !nogui

package app

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/explorer"
	"github.com/lifeplus/lifeplus/ui/internal/platform"
	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// progressPeriod is the time between two frames of a progress bar.
const progressPeriod = 100 * time.Millisecond

var centered = imgui.Vec2{X: 0.5, Y: 0.5}

// Load keeps the window alive, with a progress bar, until the explorer is open.
// Closing the window cancels it.
func Load(ctx context.Context, window *platform.Window, opening explorer.Opening) (x *explorer.Explorer, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var progress atomic.Pointer[float64]
	progress.Store(new(-1.0))
	done := make(chan struct{}, 1)
	go func() {
		x, err = opening.Open(ctx, func(fraction float64) { progress.Store(&fraction) })
		done <- struct{}{}
		window.Wake()
	}()
	for len(done) == 0 && ctx.Err() == nil {
		widget.SetScale(window.Scale())
		window.WakeIn(progressPeriod)
		err := window.Frame(func() {
			widget.Floating("loading", imgui.CurrentIO().DisplaySize().Mul(0.5), centered, func() {
				progressBar("Making the world", *progress.Load())
			})
		})
		if err != nil || window.Closing() {
			cancel()
		}
	}
	<-done
	return x, err
}

// drawJob shows the command that the world is busy with, once it takes long.
func drawJob(window *platform.Window, w *explorer.World, at imgui.Vec2) {
	job := w.Status.Job
	if job.Label == "" {
		return
	}
	window.WakeIn(progressPeriod)
	if time.Since(job.Since) < 3*progressPeriod {
		return
	}
	widget.Floating("job", at, centered, func() {
		progressBar(job.Label, job.Progress)
		imgui.SameLine()
		if widget.Button("Cancel", "") {
			w.Session.Cancel()
		}
	})
}

// progressBar sweeps to and fro if the fraction is negative.
func progressBar(label string, fraction float64) {
	if fraction < 0 {
		fraction = -imgui.Time()
	}
	widget.Text(label + "…")
	imgui.ProgressBarV(float32(fraction), widget.Size(280, 0), "")
}
