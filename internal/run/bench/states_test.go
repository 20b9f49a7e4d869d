//go:build cgo

package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
)

var statesRules = map[string]string{"Brain": "B2/S/C3", "StarWars": "B2/S345/C4", "Eight": "B23/S2/C8"}

func TestStatesAreMeasuredAndChecked(t *testing.T) {
	host, timer, k := newHost(t), &Timer{Samples: 1, Steps: 10}, newCase(t, "B2/S345/C4", 128)
	for _, name := range []string{engine.CPU, engine.GPUFragment, Bgolly} {
		c, _ := Find(host, name)
		if r := measure(t, host, timer, name, k); !c.Suits(k) || r.Steps != 10 || (r.Digest == "") != (name == Bgolly) {
			t.Errorf("%+v", r)
		}
	}
}

// BenchmarkStates reports the speed of rules with states as a share of that of Life, and on the
// CPU as a multiple of bgolly's. No cell is skipped. The sides take turns, and the best time of each counts.
func BenchmarkStates(b *testing.B) {
	host := newHost(b)
	for _, c := range []struct {
		engine, peer, unit string
		side               int
		steps              uint64
	}{
		{engine.CPU, engine.CPU, "of-Life", 1024, 64},
		{engine.CPU, engine.CPU, "of-Life", 4096, 4},
		{engine.CPU, engine.CPU, "of-Life", 16384, 2},
		{engine.CPU, Bgolly, "times-bgolly", 1024, 64},
		{engine.GPUFragment, engine.GPUFragment, "of-Life", 2048, 12},
		{"gpu-single", "gpu-single", "of-Life", 2048, 12},
		{"gpu-deep", "gpu-deep", "of-Life", 2048, 12},
	} {
		for name, ours := range statesRules {
			b.Run(fmt.Sprint(c.engine, "/", c.unit, "/", c.side, "/", name), func(b *testing.B) {
				theirs := "B3/S23"
				if c.peer == Bgolly {
					theirs = ours
				}
				sides := [2]runner{openSide(b, host, c.engine, ours, c.side), openSide(b, host, c.peer, theirs, c.side)}
				best := [2]time.Duration{time.Hour, time.Hour}
				for b.Loop() {
					for i, side := range sides {
						took, err := side.run(b.Context(), c.steps)
						if err != nil {
							b.Fatal(err)
						}
						best[i] = min(best[i], took)
					}
				}
				b.ReportMetric(float64(c.side*c.side)*float64(c.steps)/float64(best[0]), "cells/ns")
				b.ReportMetric(float64(best[1])/float64(best[0]), c.unit)
			})
		}
	}
}

func openSide(b *testing.B, host *machine.Host, name, rule string, side int) runner {
	c, err := Find(host, name)
	if err != nil {
		b.Fatal(err)
	}
	if name == engine.CPU {
		c.open = func(k Case) (runner, error) {
			e, err := cpu.New(k.Shape, k.state(), cpu.Options{Workers: 1, EveryCell: true})
			return k.runner(e, false, err)
		}
	}
	r, err := c.open(newCase(b, rule, side))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(r.Close)
	return r
}
