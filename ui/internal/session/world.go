package session

import (
	"context"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine/census"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/history"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/series"
)

// Setup says how worlds are made.
type Setup struct {
	Host   *machine.Host
	Engine string // a name that Host.Open takes
	Budget uint64 // for the history; 0 is the default
}

// Open returns an empty world that a World can take over.
func (s Setup) Open(shape life.Shape, state life.State) (life.Engine, error) {
	e, info, err := s.Host.Open(s.Engine, shape, state)
	if err != nil {
		return nil, err
	}
	return &held{Engine: e, info: info}, nil
}

// held is an engine inside the history. The history cuts a batch up as it likes,
// so it is here that the batch's last step is tallied.
type held struct {
	life.Engine
	info    machine.Info
	tallyAt uint64 // the generation to tally; 0 for none, and once that is done
	tally   census.Tally
}

func (h *held) Step(steps uint64) (err error) {
	if steps == 0 || h.State().Generation+steps != h.tallyAt {
		return h.Engine.Step(steps)
	}
	if steps > 1 {
		if err := h.Engine.Step(steps - 1); err != nil {
			return err
		}
	}
	h.tallyAt = 0
	h.tally, err = census.Step(h.Engine)
	return err
}

// World is what commands work on. Its methods keep track of what has to be
// drawn and counted again.
type World struct {
	Setup Setup

	history    *history.History
	series     series.Series
	version    uint64
	population uint64
	counted    bool
	watchers   []Watcher
	progress   func(float64)
	outbox     []reply
}

// NewWorld takes over an engine from setup.Open, even if it fails. source is
// the flags that make its cells, if any do.
func NewWorld(setup Setup, e life.Engine, source []string, about pattern.About) (*World, error) {
	h, err := history.New(e, history.Options{Open: setup.Open, Budget: setup.Budget, Source: source, About: about})
	if err != nil {
		e.Close()
		return nil, err
	}
	w := &World{Setup: setup, history: h, version: 1}
	if err := w.count(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close frees the world.
func (w *World) Close() { w.history.Close() }

func (w *World) held() *held { return w.history.Engine().(*held) }

// Engine returns the engine itself, which must only be read.
func (w *World) Engine() life.Engine { return w.held().Engine }

// Progress reports how far a labeled command has come, from 0 to 1.
func (w *World) Progress(fraction float64) { w.progress(fraction) }

// Post has Poll call then.
func (w *World) Post(then func()) { w.outbox = append(w.outbox, reply{then: then}) }

// Change returns the history, for any change to the world.
func (w *World) Change() *history.History {
	w.version++
	w.counted = false
	return w.history
}

// Edit returns the world for changes that should cost only what they touch.
// It is for Read, Write and SetState.
func (w *World) Edit() life.Engine {
	w.version++
	return editor{w.history, w}
}

type editor struct {
	life.Engine
	world *World
}

func (e editor) Write(src life.Patch, at image.Point) error {
	old := life.Patch{Cells: life.NewGrid(src.Cells.Width, src.Cells.Height)}
	if err := e.Read(old, at); err != nil {
		return err
	}
	if err := e.Engine.Write(src, at); err != nil {
		e.world.counted = false
		return err
	}
	e.world.population += src.Cells.Count() - old.Cells.Count()
	return nil
}

// Begin makes all changes until End one step of undo.
func (w *World) Begin(label string) { w.history.Begin(label) }

// End closes what Begin opened, if anything.
func (w *World) End() { w.history.End() }

// Replace is History.Replace for an engine from Setup.Open.
func (w *World) Replace(label string, e life.Engine, source []string, about *pattern.About) error {
	w.series.Clear()
	return w.Change().Replace(label, e, source, about)
}

// About returns what the present world's file said of it.
func (w *World) About() pattern.About { return *w.history.About() }

// Switch moves the world to the named engine.
func (w *World) Switch(name string) error { return w.moveTo(name, w.Change().Switch) }

func (w *World) moveTo(name string, move func(history.Opener) error) error {
	setup := w.Setup
	setup.Engine = name
	if err := move(setup.Open); err != nil {
		return err
	}
	w.Setup = setup
	return nil
}

// rescue moves the world off a GPU whose step has failed, since its cells can
// no longer be trusted. It returns the cause, with what became of the world.
func (w *World) rescue(cause error) error {
	if !w.held().info.OnGPU() {
		return cause
	}
	err := w.moveTo(machine.CPU, func(open history.Opener) error { return w.Change().Rescue(context.Background(), open) })
	if err != nil {
		return fmt.Errorf("%w; and the world cannot move to the CPU: %w", cause, err)
	}
	return fmt.Errorf("%w; the world has moved to the CPU", cause)
}

// TakeBack undoes the last action if it has that label.
func (w *World) TakeBack(ctx context.Context, label string) error {
	if w.history.UndoLabel() != label {
		return nil
	}
	return w.Change().Undo(ctx)
}

func (w *World) step(steps uint64) error {
	h := w.held()
	if err := h.State().CanStep(steps); err != nil {
		return err
	}
	target := h.State().Generation + steps
	h.tallyAt = target
	// In a replay, edits may follow the step that is tallied.
	replay := w.history.Timeline().Last >= target
	err := w.Change().Step(steps)
	// A replay may jump to a checkpoint, or to another engine, and tally nothing.
	tallied := h.tallyAt == 0
	h.tallyAt = 0
	if err != nil {
		return w.rescue(err)
	}
	if !tallied {
		return nil
	}
	w.series.Add(series.Sample{Generation: target, Cells: w.history.Shape().Cells(), Tally: h.tally})
	w.population, w.counted = h.tally.Population, !replay
	return nil
}

func (w *World) count() (err error) {
	if !w.counted {
		w.counted = true
		w.population, err = w.history.Population()
	}
	return err
}
