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
	Engine   string   `json:"engine"`
	Device   string   `json:"device"`
	Software bool     `json:"software_opengl"`
	Name     string   `json:"name"`
	Rule     string   `json:"rule"`
	Width    int      `json:"width"`
	Height   int      `json:"height"`
	Ages     bool     `json:"ages"`
	Steps    uint64   `json:"steps"`
	Median   float64  `json:"cells_per_second"`
	Lowest   float64  `json:"lowest"`
	Highest  float64  `json:"highest"`
	Digest   string   `json:"digest,omitempty"` // checked; absent for a copy and for bgolly
	Kernel   string   `json:"kernel,omitempty"`
	Workload Workload `json:"workload"`
	Skipped  float64  `json:"skipped"` // the share of the cell updates that needed no work
	// A landscape or a ramp is timed in turns with the rule from its middle.
	Middle      *Result `json:"middle,omitempty"`
	OfMiddle    float64 `json:"of_middle,omitempty"`    // the ratio of their medians
	RoundMiddle bool    `json:"round_middle,omitempty"` // its chances need fewer random bits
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

// lane is a runner with its case and its samples so far.
type lane struct {
	runner
	Case
	rates []float64
}

func (c Contestant) openLane(ctx context.Context, k Case) (*lane, error) {
	if c.tune != nil {
		c.tune(ctx, k)
	}
	r, err := c.open(k)
	return &lane{runner: r, Case: k}, err
}

func (t *Timer) measure(ctx context.Context, c Contestant, k Case) (Result, error) {
	first, err := c.openLane(ctx, k)
	if err != nil {
		return Result{}, err
	}
	defer first.Close()
	steps := c.steps
	if steps == 0 || k.Shape.Fading > 0 {
		if steps, err = t.chooseSteps(ctx, first, k); err != nil {
			return Result{}, err
		}
	}
	if !k.Plan.Uniform() {
		return t.besideMiddle(ctx, c, first, steps)
	}
	if err := t.takeSamples(ctx, c, steps, first); err != nil {
		return Result{}, err
	}
	return t.result(ctx, c, first, steps)
}

func (t *Timer) besideMiddle(ctx context.Context, c Contestant, planned *lane, steps uint64) (Result, error) {
	plain, err := c.openLane(ctx, planned.middle(steps))
	if err != nil {
		return Result{}, err
	}
	defer plain.Close()
	if _, err := plain.run(ctx, warmingSteps); err != nil {
		return Result{}, err
	}
	if err := t.takeSamples(ctx, c, steps, planned, plain); err != nil {
		return Result{}, err
	}
	middle, err := t.result(ctx, c, plain, steps)
	if err != nil {
		return Result{}, err
	}
	result, err := t.result(ctx, c, planned, steps)
	result.Middle, result.OfMiddle = &middle, result.Median/middle.Median
	result.RoundMiddle = planned.middleIsRound(steps)
	return result, err
}

// takeSamples lets the lanes take turns, so that a machine's moods touch them alike.
func (t *Timer) takeSamples(ctx context.Context, c Contestant, steps uint64, lanes ...*lane) error {
	if c.warmUp > 0 {
		if _, err := sample(ctx, lanes[0], lanes[0].Case, steps, c.warmUp); err != nil {
			return err
		}
	}
	for range t.Samples {
		for _, l := range lanes {
			rate, err := sample(ctx, l, l.Case, steps, shortestSample)
			if err != nil {
				return err
			}
			l.rates = append(l.rates, rate)
		}
	}
	return nil
}

func (t *Timer) result(ctx context.Context, c Contestant, l *lane, steps uint64) (Result, error) {
	digest, err := t.check(ctx, l, question{l.Case, steps})
	if err != nil {
		return Result{}, err
	}
	kernel, skipped := l.effort()
	rates := slices.Sorted(slices.Values(l.rates))
	return Result{
		Engine: c.Name, Device: c.Device, Software: c.Software, Name: l.Name, Rule: l.Plan.String(),
		Width: l.Shape.Width, Height: l.Shape.Height, Ages: l.Shape.Ages, Steps: steps,
		Median: (rates[(len(rates)-1)/2] + rates[len(rates)/2]) / 2, Lowest: rates[0], Highest: rates[len(rates)-1],
		Digest: digest, Kernel: kernel, Workload: l.Workload, Skipped: skipped,
	}, nil
}

// warmingSteps are enough for an engine to compile what a long batch needs.
const warmingSteps = 9

// chooseSteps also warms the runner up, so that no sample includes compiling.
// Its choices are few, so that contestants can share the oracle's answers.
func (t *Timer) chooseSteps(ctx context.Context, r runner, k Case) (uint64, error) {
	const longestRun = 250 * time.Millisecond
	if _, err := r.run(ctx, warmingSteps); err != nil || t.Steps > 0 {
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
