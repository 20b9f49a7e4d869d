package session

import (
	"slices"

	"github.com/lifeplus/lifeplus/life"
)

// Watcher follows a run, as a recording does.
type Watcher interface {
	// Due returns the steps, at least 1, after which it wants its next look.
	Due() uint64
	// Stepped is called after each batch, which is never longer than Due. It
	// reports whether to go on watching.
	Stepped(e life.Engine, steps uint64) bool
}

// Watch adds a watcher.
func (w *World) Watch(watcher Watcher) { w.watchers = append(w.watchers, watcher) }

// Unwatch removes one, if it is there.
func (w *World) Unwatch(watcher Watcher) {
	w.watchers = slices.DeleteFunc(w.watchers, func(other Watcher) bool { return other == watcher })
}

// Advance takes the steps, and adds the last of each batch to the series.
func (w *World) Advance(steps uint64) error {
	for steps > 0 {
		batch := steps
		for _, watcher := range w.watchers {
			batch = min(batch, watcher.Due())
		}
		if err := w.step(batch); err != nil {
			return err
		}
		w.watchers = slices.DeleteFunc(w.watchers, func(watcher Watcher) bool { return !watcher.Stepped(w.Engine(), batch) })
		steps -= batch
	}
	return nil
}
