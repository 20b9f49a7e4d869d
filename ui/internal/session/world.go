package session

import (
	"context"
	"image"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/run/history"
)

// Setup says how worlds are made.
type Setup struct {
	Host   *machine.Host
	Engine string // that the user has asked for; after a failure the world may be on another
	Notes  Notes  // from the host and the world
	Budget uint64 // for the history; 0 is the default
}

// Run returns the setup of worlds that a World can take over.
func (s Setup) Run() run.Setup { return run.Setup{Host: s.Host, Engine: s.Engine, Note: s.Notes.Add} }

// World is what commands work on. Its methods keep track of what has to be
// drawn and counted again.
type World struct {
	Setup Setup

	history    *history.History
	plots      plots
	version    uint64
	course     Course
	population uint64
	counted    bool
	loop       run.Loop
	progress   func(float64)
	outbox     []reply
	rest       restWatcher
	flashing   flashing
	mayFlash   bool
	seen       image.Point // the size that the window knew when it sent the present command
}

// NewWorld takes over a world from setup.Run, even if it fails. source is
// the flags that make its cells, if any do.
func NewWorld(setup Setup, e *run.World, source []string) (*World, error) {
	w := &World{Setup: setup, version: 1}
	h, err := history.New(e, history.Options{Budget: setup.Budget, Source: source})
	if err != nil {
		e.Close()
		return nil, err
	}
	w.history, w.loop.Batch = h, w.step
	w.plots.follow(w.Load())
	w.Watch(stairs{w})
	w.rest.world = w
	w.Watch(&w.rest)
	if err := w.count(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close frees the world.
func (w *World) Close() { w.history.Close() }

// Engine returns the world itself, which must only be read.
func (w *World) Engine() *run.World { return w.history.World() }

// Progress reports how far a labeled command has come, from 0 to 1.
func (w *World) Progress(fraction float64) { w.progress(fraction) }

// Post has Poll call then.
func (w *World) Post(then func()) { w.outbox = append(w.outbox, reply{then: then}) }

// Change returns the history, for any change to the world.
func (w *World) Change() *history.History {
	w.version++
	w.course = Course{Changes: w.course.Changes + 1}
	w.counted = false
	return w.history
}

// Begin makes all changes until End one step of undo.
func (w *World) Begin(label string) { w.history.Begin(label) }

// End closes what Begin opened, if anything.
func (w *World) End() { w.history.End() }

// Replace is History.Replace for a world from Setup.Run.
func (w *World) Replace(label string, e *run.World, source []string, about *pattern.About) error {
	if about == nil { // the same load in another shape
		w.plots.present.Clear()
	}
	return w.Change().Replace(label, e, source, about)
}

// About returns what the present world's file said of it.
func (w *World) About() pattern.About { return *w.history.About() }

// Load identifies the load that the present world comes from.
func (w *World) Load() *pattern.About { return w.history.About() }

// Version grows with every step and change.
func (w *World) Version() uint64 { return w.version }

// Course tells a world that has only run on from one that the user has changed or rewound.
type Course struct {
	Changes  uint64        // of any kind but steps
	Steps    uint64        // since the last of those
	Stepping time.Duration // that they took
}

// Course returns the world's course so far.
func (w *World) Course() Course { return w.course }

// Timeline returns the generations that the history can go to.
func (w *World) Timeline() history.Timeline { return w.history.Timeline() }

// Reproducible reports whether nothing but steps has happened since a known start.
func (w *World) Reproducible() bool { return w.history.Origin().Reproducible() }

// TakeBack undoes the last action if it has that label.
func (w *World) TakeBack(ctx context.Context, label string) error {
	if w.history.UndoLabel() != label {
		return nil
	}
	return w.Change().Undo(ctx)
}

// Population returns the number of live cells.
func (w *World) Population() (uint64, error) {
	err := w.count()
	return w.population, err
}

func (w *World) count() (err error) {
	if !w.counted {
		w.counted = true
		w.population, err = w.Engine().Population()
	}
	return err
}

// shiftFrom returns how far the cells have moved since the world had that size, if it has grown from there.
func (w *World) shiftFrom(seen image.Point) image.Point {
	size := w.history.Shape().Bounds().Max
	if !w.history.State().Grows.Any() || seen == (image.Point{}) || size.X < seen.X || size.Y < seen.Y {
		return image.Point{}
	}
	return world.Shift(seen, size)
}
