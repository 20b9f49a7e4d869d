// Package compare runs one world on several engines, times them, and finds
// where they first differ.
package compare

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/life"
)

// Entry is an engine to run.
type Entry struct {
	Name  string
	Steps uint64
	// Open returns the engine with the world at its start. It is called again
	// to look for a difference.
	Open func() (*run.World, error)
	// Reset, if set, puts the world back to its start. It allows a few untimed
	// steps first, in which shaders compile and memory is touched.
	Reset    func(*run.World) error
	Progress func(done float64) // may be nil
}

// Result is how an entry ran.
type Result struct {
	Entry
	Info    engine.Info
	Effort  run.Effort
	Elapsed time.Duration // in steps alone
	Tally   engine.Tally
	marks   []mark
}

// mark is a world's digests after some steps.
type mark struct {
	steps   uint64
	digests life.Digests
}

// Digests returns those of the world after the last step.
func (r Result) Digests() life.Digests { return r.marks[len(r.marks)-1].digests }

// Rate returns the steps a second.
func (r Result) Rate() float64 { return float64(r.Steps) / (r.Elapsed + 1).Seconds() }

// Stops returns the step counts at which worlds are compared. There are some
// along the way, since a difference can die out before the end.
func Stops(entries []Entry) []uint64 {
	stops := []uint64{0}
	for _, entry := range entries {
		stops = append(stops, entry.Steps)
		for n := uint64(1); n < min(entry.Steps, life.MaxGeneration); n *= 8 {
			stops = append(stops, n)
		}
	}
	slices.Sort(stops)
	return slices.Compact(stops)
}

// Run runs one entry. Only one world is in memory at a time.
func Run(ctx context.Context, entry Entry, stops []uint64) (Result, error) {
	e, err := entry.Open()
	if err != nil {
		return Result{}, err
	}
	defer e.Close()
	if err := warmUp(ctx, e, entry); err != nil {
		return Result{}, err
	}
	r, before := Result{Entry: entry}, e.Effort()
	var done uint64
	for _, stop := range stops[:slices.Index(stops, entry.Steps)+1] {
		began := clock.Now()
		err := run.Advance(ctx, e, stop-done, func(n uint64) {
			if entry.Progress != nil {
				entry.Progress(float64(done+n) / float64(entry.Steps))
			}
		})
		r.Elapsed += clock.Since(began)
		if err != nil {
			return r, err
		}
		digests, err := life.Digest(e)
		if err != nil {
			return r, err
		}
		r.marks, done = append(r.marks, mark{stop, digests}), stop
	}
	r.Info = e.Info()
	r.Effort = run.Effort{Updates: e.Effort().Updates - before.Updates, Skipped: e.Effort().Skipped - before.Skipped}
	r.Tally, err = e.Tally()
	return r, err
}

func warmUp(ctx context.Context, e *run.World, entry Entry) error {
	const steps = 80 // enough for batches of 1, 8 and 64
	if entry.Reset == nil {
		return nil
	}
	if err := run.Advance(ctx, e, min(steps, entry.Steps), nil); err != nil {
		return err
	}
	return entry.Reset(e)
}

// Check compares each result with those before it. It returns a *Mismatch if
// two differ.
func Check(ctx context.Context, results []Result) error {
	for i, b := range results {
		for _, a := range results[:i] {
			for k := range min(len(a.marks), len(b.marks)) {
				if a.marks[k] != b.marks[k] {
					return locate(ctx, a.Entry, b.Entry, a.marks[max(0, k-1)].steps, a.marks[k].steps)
				}
			}
		}
	}
	return nil
}

// Mismatch is where two engines first differ.
type Mismatch struct {
	Engines    [2]string `json:"engines"`
	Generation uint64    `json:"generation"`
	X          int       `json:"x"`
	Y          int       `json:"y"`
	Cells      uint64    `json:"cells"` // that differ in state, color or age
	// First is false if single steps agree, and only a longer batch differs.
	First bool `json:"first"`
}

func (m *Mismatch) Error() string {
	text := fmt.Sprintf("%s and %s differ at generation %d, first in cell (%d, %d); cells that differ: %d", m.Engines[0], m.Engines[1], m.Generation, m.X, m.Y, m.Cells)
	if !m.First {
		text += "; they agree in shorter batches of steps, so the difference may begin earlier"
	}
	return text
}
