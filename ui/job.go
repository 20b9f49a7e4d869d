//go:build cgo && !nogui

package ui

import (
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/lifeplus/lifeplus/ui/internal/widget"
)

// progressPeriod is the time between two frames of a progress bar.
const progressPeriod = 100 * time.Millisecond

// drawJob shows the command that the world is busy with, once it takes long.
func (a *app) drawJob() {
	job := a.x.Status.Job
	if job.Label == "" {
		return
	}
	a.window.WakeIn(progressPeriod)
	if time.Since(job.Since) < 3*progressPeriod {
		return
	}
	floating("job", a.layout.from.Add(a.layout.to).Mul(0.5), imgui.Vec2{X: 0.5, Y: 0.5}, func() {
		progressBar(job.Label, job.Progress)
		imgui.SameLine()
		if widget.Button("Cancel", "") {
			a.x.Session.Cancel()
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
