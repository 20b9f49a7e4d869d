//go:build cgo && linux

package lab

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

func TestTheGPUSurveysWorldsAsTheCPUDoes(t *testing.T) {
	host := machine.NewHost(machine.Options{})
	defer host.Close()
	rules := []string{
		"B012345678=0.017/S012345678=0.983", "B3=0.85/S23,0145678=0.15", "B3/S23,0145678=0.66", "B3/S23",
		"B/S012345678", "B0123=0.01,4=0.5,5678=0.99/S0123=0.01,4=0.5,5678=0.99",
	}
	r := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		shape  life.Shape
		worlds int
	}{
		{life.Shape{Width: 70, Height: 41}, 6},
		{life.Shape{Width: 5, Height: 2000, Edge: life.Dead}, 66}, // more than the kernel has room for at once
	} {
		worlds := make([]batch.World, c.worlds)
		for i := range worlds {
			worlds[i] = soup(rules[i%len(rules)], "0.4")
			worlds[i].State.Seed = r.Uint64()
		}
		// The time series cuts a window into several batches of steps.
		p := Protocol{Warmup: 7, Steps: 65, Measures: measure.Surveyed, Samples: 2, Drift: true, Magnetic: true}
		p.Times = []uint64{8, 20, 41}
		gpu, cpu := &Runner{host, engine.GPUCompute, c.worlds}, &Runner{Host: host, Engine: engine.CPU}
		b, err := host.OpenBatch(gpu.Engine, c.shape, worlds)
		must(t, err)
		if (&trial{Protocol: p, runner: gpu, shape: c.shape, worlds: worlds, batch: b}).surveyor() == nil {
			t.Errorf("%v is left to the CPU", c.shape)
		}
		b.Close()
		got, err := gpu.Run(t.Context(), p, c.shape, worlds, nil)
		must(t, err)
		want, err := cpu.Run(t.Context(), p, c.shape, worlds, nil)
		must(t, err)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%v: %.2000s", c.shape, diff)
		}
	}
}
