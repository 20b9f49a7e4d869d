package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/life"
)

// findBgolly returns Golly's QuickLife, and for more states its Generations. It runs on the unbounded plane,
// since a torus slows it tenfold, so its result has no digest to compare.
func findBgolly() (Contestant, error) {
	program, err := exec.LookPath("bgolly")
	if err != nil {
		return Contestant{}, errors.New("bgolly is not installed (Debian and Ubuntu: apt install golly)")
	}
	return Contestant{
		Name: Bgolly, Device: "Golly's QuickLife or Generations, 1 thread, unbounded plane", steps: 1000,
		suits: func(k Case) bool { return k.forGolly() && k.Shape.Cells() <= 4096*4096 },
		open:  func(k Case) (runner, error) { return openBgolly(program, k) },
	}, nil
}

type bgollyRunner struct{ program, algorithm, file string }

func openBgolly(program string, k Case) (runner, error) {
	cells, _, err := k.cells()
	if err != nil {
		return nil, err
	}
	file, err := os.CreateTemp("", "lifeplus-soup-*.rle")
	if err != nil {
		return nil, err
	}
	r := bgollyRunner{program, "QuickLife", file.Name()}
	if k.Shape.Fading > 0 {
		r.algorithm = "Generations"
	}
	_, err = file.WriteString(pattern.RLE(cells, k.Plan.Rule()))
	if err = errors.Join(err, file.Close()); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// run leaves out the time that bgolly takes to start and load. That varies, so a
// brief run is the mean of many.
func (r bgollyRunner) run(ctx context.Context, steps uint64) (time.Duration, error) {
	const enough, mostRounds = 100 * time.Millisecond, 100
	var total, rounds time.Duration
	for ; total < enough && rounds < mostRounds; rounds++ {
		loading, err := r.time(ctx, 0)
		if err != nil {
			return 0, err
		}
		all, err := r.time(ctx, steps)
		if err != nil {
			return 0, err
		}
		total += all - loading
	}
	if total <= 0 {
		return 0, errors.New("its steps are too brief to tell from its start: use a larger size")
	}
	return total / rounds, nil
}

func (r bgollyRunner) time(ctx context.Context, steps uint64) (time.Duration, error) {
	began := clock.Now()
	output, err := exec.CommandContext(ctx, r.program, "-a", r.algorithm, "-q", "-q",
		"-m", strconv.FormatUint(steps, 10), "-i", strconv.FormatUint(max(steps, 1), 10), r.file).CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("bgolly: %w: %s", err, output)
	}
	return clock.Since(began), nil
}

func (bgollyRunner) effort() (string, float64) { return "", 0 }

func (bgollyRunner) digests() (life.Digests, bool, error) { return life.Digests{}, false, nil }

func (r bgollyRunner) Close() {
	_ = os.Remove(r.file) // a leftover temporary file is no reason to fail
}
