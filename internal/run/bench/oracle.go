package bench

import (
	"context"
	"fmt"
	"image"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// oracle knows the right digests. The reference is too slow for these sizes, so
// the CPU engine works them out, with no shortcut and in batches unlike the timed ones, after it has
// matched the reference on a small world of the same kind.
type oracle map[question]life.Digests

type question struct {
	Case
	steps uint64
}

func (o oracle) answer(ctx context.Context, q question) (life.Digests, error) {
	if d, ok := o[q]; ok {
		return d, nil
	}
	small := q
	small.Shape.Width, small.Shape.Height, small.steps = 100, 60, 20
	small.Workload = Soup
	var err error
	if small.Plan, err = shrink(q.Plan, small.Shape.Bounds().Max); err != nil {
		return life.Digests{}, err
	}
	ref, err := reference.New(small.Shape, small.state())
	if err != nil {
		return life.Digests{}, err
	}
	want, err := small.solveOn(ctx, ref)
	if err != nil {
		return life.Digests{}, err
	}
	got, err := small.solve(ctx)
	if err != nil {
		return life.Digests{}, err
	}
	if got != want {
		return life.Digests{}, fmt.Errorf("the CPU engine against the reference: %w", ErrWrong)
	}
	d, err := q.solve(ctx)
	if err == nil {
		o[q] = d
	}
	return d, err
}

// shrink keeps only the middle of a landscape whose knobs would get bad values in fewer plots.
func shrink(plan *knobs.Plan, size image.Point) (*knobs.Plan, error) {
	if small, err := plan.Resized(size); err == nil {
		return small, nil
	}
	middle, err := plan.Pinned(plan.Middle())
	if err != nil {
		return nil, err
	}
	return middle.Resized(size)
}

func (q question) solve(ctx context.Context) (life.Digests, error) {
	e, err := cpu.New(q.Shape, q.state(), cpu.Options{EveryCell: true})
	if err != nil {
		return life.Digests{}, err
	}
	return q.solveOn(ctx, e)
}

func (q question) solveOn(ctx context.Context, e engine.Engine) (life.Digests, error) {
	defer e.Close()
	if err := q.load(e); err != nil {
		return life.Digests{}, err
	}
	if err := run.Advance(ctx, e, q.steps, nil); err != nil {
		return life.Digests{}, err
	}
	return life.Digest(e)
}
