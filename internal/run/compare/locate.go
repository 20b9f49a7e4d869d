package compare

import (
	"context"
	"fmt"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/run"
)

// locate replays two engines that agreed after good steps and differed after
// bad ones, in ever shorter strides.
func locate(ctx context.Context, a, b Entry, good, bad uint64) error {
	const strides = 256
	var found *Mismatch
	for stride := bad - good; ; stride = (bad - good + strides - 1) / strides {
		m, from, to, err := replay(ctx, a, b, good, bad, stride)
		switch {
		case err != nil:
			return fmt.Errorf("%s and %s differ within %d steps, but the search for the place stopped: %w", a.Name, b.Name, bad, err)
		case m != nil && to-from <= 1:
			m.First = true
			return m
		case m != nil:
			found, good, bad = m, from, to
		case found != nil:
			return found
		case stride <= 1 || stride < bad-good:
			return fmt.Errorf("%s and %s differed within %d steps, but not when run again: one of them is not repeatable", a.Name, b.Name, bad)
		}
	}
}

// replay returns the first stride, from..to, at whose end the engines differ.
func replay(ctx context.Context, a, b Entry, good, bad, stride uint64) (m *Mismatch, from, to uint64, err error) {
	ours, err := a.Open()
	if err != nil {
		return nil, 0, 0, err
	}
	defer ours.Close()
	theirs, err := b.Open()
	if err != nil {
		return nil, 0, 0, err
	}
	defer theirs.Close()
	generation := ours.State().Generation
	if err := advanceBoth(ctx, ours, theirs, good); err != nil {
		return nil, 0, 0, err
	}
	for from = good; ; from = to {
		to = min(from+stride, bad)
		if err := advanceBoth(ctx, ours, theirs, to-from); err != nil {
			return nil, 0, 0, err
		}
		d, err := world.Diff(ours, theirs)
		if d.Cells > 0 {
			m = &Mismatch{Engines: [2]string{a.Name, b.Name}, Generation: generation + to, X: d.First.X, Y: d.First.Y, Cells: d.Cells}
		}
		if err != nil || m != nil || to == bad {
			return m, from, to, err
		}
	}
}

func advanceBoth(ctx context.Context, a, b engine.Engine, steps uint64) error {
	if err := run.Advance(ctx, a, steps, nil); err != nil {
		return err
	}
	return run.Advance(ctx, b, steps, nil)
}
