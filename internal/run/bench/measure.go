package bench

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"
)

// ErrWrong marks a result whose digests are not the right ones.
var ErrWrong = errors.New("wrong answer")

// Timer measures contestants.
type Timer struct {
	Samples int
	Steps   uint64 // of a run; 0 takes up to 1000, fewer where they would take long
	known   oracle
}

// Result is one contestant's speed on one case, in cell updates a second.
type Result struct {
	Engine   string  `json:"engine"`
	Device   string  `json:"device"`
	Software bool    `json:"software_opengl"`
	Name     string  `json:"name"`
	Rule     string  `json:"rule"`
	Width    int     `json:"width"`
	Height   int     `json:"height"`
	Ages     bool    `json:"ages"`
	Steps    uint64  `json:"steps"`
	Median   float64 `json:"cells_per_second"`
	Lowest   float64 `json:"lowest"`
	Highest  float64 `json:"highest"`
	Digest   string  `json:"digest,omitempty"` // checked; absent for a copy and for bgolly
	Kernel   string  `json:"kernel,omitempty"`
}

// Suits reports whether the contestant runs such worlds at all.
func (c Contestant) Suits(k Case) bool { return c.suits(k) }

// Measure times a contestant. A wrong answer gives ErrWrong and no speed. A timed
// batch cannot be cut, so if ctx ends, it is left to finish unheeded, and the
// timer must not be used again.
func (t *Timer) Measure(ctx context.Context, c Contestant, k Case) (Result, error) {
	var result Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = t.measure(ctx, c, k)
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
	}
	select { // a moment to clear up, for what can stop
	case <-done:
	case <-time.After(200 * time.Millisecond):
	}
	return Result{}, ctx.Err()
}

func (t *Timer) measure(ctx context.Context, c Contestant, k Case) (Result, error) {
	if c.tune != nil {
		c.tune(ctx, k)
	}
	r, err := c.open(k)
	if err != nil {
		return Result{}, err
	}
	defer r.Close()
	steps := c.steps
	if steps == 0 {
		if steps, err = t.chooseSteps(ctx, r, k); err != nil {
			return Result{}, err
		}
	}
	if c.warmUp > 0 {
		if _, err := sample(ctx, r, k, steps, c.warmUp); err != nil {
			return Result{}, err
		}
	}
	rates := make([]float64, t.Samples)
	for i := range rates {
		if rates[i], err = sample(ctx, r, k, steps, shortestSample); err != nil {
			return Result{}, err
		}
	}
	digest, err := t.check(ctx, r, question{k, steps})
	if err != nil {
		return Result{}, err
	}
	slices.Sort(rates)
	return Result{
		c.Name, c.Device, c.Software, k.Name, k.Rule.String(), k.Shape.Width, k.Shape.Height, k.Shape.Ages, steps,
		(rates[(len(rates)-1)/2] + rates[len(rates)/2]) / 2, rates[0], rates[len(rates)-1], digest, r.kernel(),
	}, nil
}

// chooseSteps also warms the runner up, so that no sample includes compiling.
// Its choices are few, so that contestants can share the oracle's answers.
func (t *Timer) chooseSteps(ctx context.Context, r runner, k Case) (uint64, error) {
	const longestRun = 250 * time.Millisecond
	if _, err := r.run(ctx, 9); err != nil || t.Steps > 0 {
		return t.Steps, err
	}
	affordable := uint64(runtime.GOMAXPROCS(0)) << 35 / k.Shape.Cells() // for the oracle
	steps := uint64(4)
	for _, more := range []uint64{16, 64, 256, 1000} {
		took, err := r.run(ctx, steps)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return 0, err
		}
		if 4*took > longestRun || more > affordable {
			break
		}
		steps = more
	}
	return steps, nil
}

// shortestSample is long enough that the clock's grain does not matter.
const shortestSample = 30 * time.Millisecond

// sample repeats the run for at least that long, and returns its speed.
func sample(ctx context.Context, r runner, k Case, steps uint64, shortest time.Duration) (float64, error) {
	var total time.Duration
	var updates float64
	for began := time.Now(); updates == 0 || total == 0 || time.Since(began) < shortest; {
		took, err := r.run(ctx, steps)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return 0, err
		}
		total, updates = total+took, updates+float64(k.Shape.Cells())*float64(steps)
	}
	return updates / total.Seconds(), nil
}

func (t *Timer) check(ctx context.Context, r runner, q question) (string, error) {
	got, checkable, err := r.digests()
	if err != nil || !checkable {
		return "", err
	}
	if t.known == nil {
		t.known = oracle{}
	}
	want, err := t.known.answer(ctx, q)
	if err == nil && got != want {
		err = fmt.Errorf("%w after %d steps: digests %v, not %v", ErrWrong, q.steps, got, want)
	}
	return got.Cells, err
}
