//go:build cgo

package opengl

import (
	"os"
	"testing"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

func TestTheEstimateOfMemoryIsWhatAWorldTakes(t *testing.T) {
	if !aloneOnMesa(t, "MALLOC_MMAP_THRESHOLD_=65536") { // so that what is freed leaves the process
		return
	}
	resident := func() float64 {
		used, err := (&process.Process{Pid: int32(os.Getpid())}).MemoryInfo()
		must(t, err)
		return float64(used.RSS)
	}
	forPaths(t, func(t *testing.T, d *Device, path Path) {
		for _, shape := range []life.Shape{{Width: 1, Height: 1 << 21}, {Width: 600, Height: 1 << 17, Ages: true}, {Width: 1 << 15, Height: 1 << 14}} {
			before := resident()
			e, err := d.New(shape, engine.Plain(life.Rule{}, 0), Options{Route: Route{Path: path}})
			must(t, err)
			if ratio := (resident() - before) / float64(e.bytes()); ratio < 0.8 || ratio > 1.1 {
				t.Errorf("%+v takes %.2f of the estimate", shape, ratio)
			}
			e.Close()
		}
	}, Fragment, Single)
}
