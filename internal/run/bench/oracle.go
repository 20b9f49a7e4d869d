package bench

import (
	"context"
	"fmt"

	"github.com/lifeplus/lifeplus/cpuref"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// oracle knows the right digests. The reference is too slow for these sizes, so
// the CPU engine works them out, in batches unlike the timed ones, after it has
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
	ref, err := cpuref.New(small.Shape, small.state())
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

func (q question) solve(ctx context.Context) (life.Digests, error) {
	e, err := cpu.New(q.Shape, q.state(), cpu.Options{})
	if err != nil {
		return life.Digests{}, err
	}
	return q.solveOn(ctx, e)
}

func (q question) solveOn(ctx context.Context, e life.Engine) (life.Digests, error) {
	defer e.Close()
	if err := e.Fill(density); err != nil {
		return life.Digests{}, err
	}
	if err := run.Advance(ctx, e, q.steps, nil); err != nil {
		return life.Digests{}, err
	}
	return life.Digest(e)
}
