//go:build cgo

package bench

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/engine/opengl"
	"github.com/lifeplus/lifeplus/internal/sys/clock"
	"github.com/lifeplus/lifeplus/life"
)

func openGPUPath(host *machine.Host, name string, k Case) (runner, error) {
	device, err := host.OpenGL()
	if err != nil {
		return nil, err
	}
	path := opengl.Path(strings.TrimPrefix(name, "gpu-"))
	e, err := device.New(k.Shape, k.state(), opengl.Options{Route: opengl.Route{Path: path}})
	if err == nil && !slices.Contains(device.Paths(k.job()), path) {
		e.Close()
		err = fmt.Errorf("the %s path does not apply to this world", path)
	}
	return k.runner(e, false, err)
}

type oneCellRunner struct {
	*opengl.Baseline
	start engine.State
	soup  *life.Grid
}

func openOneCell(host *machine.Host, k Case) (runner, error) {
	device, err := host.OpenGL()
	if err != nil {
		return nil, err
	}
	soup, _, err := k.cells()
	if err != nil {
		return nil, err
	}
	b, err := device.NewBaseline(k.Shape.Bounds().Max)
	if err != nil {
		return nil, err
	}
	return oneCellRunner{b, k.state(), soup.Cells}, nil
}

func (r oneCellRunner) run(_ context.Context, steps uint64) (time.Duration, error) {
	if err := r.Load(r.soup, r.start); err != nil {
		return 0, err
	}
	began := clock.Now()
	err := r.Step(steps)
	return clock.Since(began), err
}

func (oneCellRunner) effort() (string, float64) { return "", 0 }

func (r oneCellRunner) digests() (life.Digests, bool, error) {
	cells, err := r.Cells()
	return life.Digests{Cells: fmt.Sprintf("%x", sha256.Sum256(cells.Bits))}, true, err
}
