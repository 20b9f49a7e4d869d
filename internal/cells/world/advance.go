// Package world holds the operations on whole worlds that need nothing but
// life.Engine: long runs, copies and comparisons.
package world

import (
	"context"
	"time"

	"github.com/lifeplus/lifeplus/life"
)

// Advance takes the steps in batches of about a fifth of a second, so that it
// can report the steps done and stop soon after ctx ends. The world is then
// whole, at the generation that it reached. progress may be nil.
func Advance(ctx context.Context, e life.Engine, steps uint64, progress func(done uint64)) error {
	const slice = 200 * time.Millisecond
	if err := e.State().CanStep(steps); err != nil {
		return err
	}
	for done, batch := uint64(0), uint64(1); done < steps; {
		if err := ctx.Err(); err != nil {
			return err
		}
		batch = min(batch, steps-done)
		start := time.Now()
		if err := e.Step(batch); err != nil {
			return err
		}
		done += batch
		if progress != nil {
			progress(done)
		}
		growth := min(8, float64(slice)/float64(time.Since(start)+1))
		batch = max(1, uint64(float64(batch)*growth))
	}
	return nil
}
