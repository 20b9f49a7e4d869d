package run

import (
	"context"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
)

// A journal is the way to a world on a GPU that has been changed since its start: the changes, and what came before
// them. That is the start, until the changes take more room than a copy of the world.
type journal struct {
	origin func() (*start.Start, error) // or nil
	cells  world.Frozen
	state  engine.State

	changes []change
	bytes   uint64
}

type change struct {
	generation uint64
	apply      func(*World) error
}

// Edit makes a change that a rebuild can make again. It must leave the generation alone, and hold on to so many bytes.
func (w *World) Edit(bytes uint64, apply func(*World) error) error {
	const leastRoom, ofAChange = 4 << 20, 256
	if w.edited = true; !w.Info().OnGPU() {
		w.journal = nil
		return apply(w)
	}
	if w.journal == nil && w.Origin != nil {
		w.journal = &journal{origin: w.Origin}
	}
	if err := w.Do(func() error { return apply(w) }); err != nil {
		return err
	}
	if j := w.journal; j != nil {
		j.changes, j.bytes = append(j.changes, change{w.State().Generation, apply}), j.bytes+bytes+ofAChange
	}
	if w.journal == nil || w.journal.bytes > max(leastRoom, world.WholeBytes(w.Shape())) {
		return w.Do(w.beginJournal)
	}
	return nil
}

// beginJournal starts a new one with a copy of the world. With no room for that, the old one goes on.
func (w *World) beginJournal() error {
	j, bytes := &journal{state: w.State()}, world.WholeBytes(w.Shape())
	if fits := memory.Check(2*bytes) == nil; !fits {
		return nil
	}
	outline, err := world.OutlineOf(w, bytes)
	if err == nil {
		err = j.cells.Take(w, outline)
	}
	if err == nil {
		w.journal = j
	}
	return err
}

// open makes the world as it was before the changes.
func (j *journal) open(ctx context.Context, s Setup) (*World, error) {
	if j.origin != nil {
		from, err := j.origin()
		if err != nil {
			return nil, err
		}
		return s.Open(ctx, from, nil)
	}
	w, err := s.New(j.cells.Shape(), j.state)
	if err != nil {
		return nil, err
	}
	if err := j.cells.Give(w); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}
