package history

import (
	"fmt"
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

func onCPU(b *testing.B, side int, budget uint64) *History {
	host := machine.NewHost(machine.Options{})
	b.Cleanup(host.Close)
	// This rule never settles. A settled world's steps are free, and would measure nothing.
	state := engine.Plain(life.MustRule("B3=0.5/S23,0145678=0.5"), 1)
	e, err := run.Setup{Host: host, Engine: engine.CPU}.New(life.Shape{Width: side, Height: side, Ages: true}, state)
	must(b, err)
	must(b, e.Fill(half))
	h, err := New(e, Options{Budget: budget})
	must(b, err)
	b.Cleanup(h.Close)
	return h
}

// Each step back is from another generation, to meet all distances from a checkpoint.
func BenchmarkStepBack(b *testing.B) {
	h := onCPU(b, 1024, 0)
	var worst time.Duration
	for b.Loop() {
		b.StopTimer()
		must(b, h.Step(777))
		b.StartTimer()
		start := time.Now()
		must(b, h.Back(b.Context(), 1))
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func BenchmarkRecordingOverhead(b *testing.B) {
	recorded, bare := onCPU(b, 1024, 0), onCPU(b, 1024, 0).World()
	var took [2]time.Duration
	for b.Loop() {
		for i, step := range []func(uint64) error{recorded.Step, bare.Step} {
			start := time.Now()
			must(b, step(500))
			took[i] += time.Since(start)
		}
	}
	b.ReportMetric(float64(took[0])/float64(took[1]), "recorded/bare")
}

func BenchmarkEditAndUndo(b *testing.B) {
	for _, side := range []int{256, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			h := onCPU(b, side, 0)
			for b.Loop() {
				must(b, h.Write(blot(), image.Pt(100, 100)))
				must(b, h.Undo(b.Context()))
			}
		})
	}
}

// The budget is small so that a run of seconds fills it many times over.
func BenchmarkMemory(b *testing.B) {
	const budget = 16 << 20
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	h := onCPU(b, 1024, budget)
	engine, peak := heap()-float64(h.Bytes()), 0.0
	for b.Loop() {
		must(b, h.Step(1000))
		must(b, h.Write(blot(), image.Pt(100, 100)))
		peak = max(peak, heap()-engine)
	}
	b.ReportMetric(peak/budget, "heap/budget")
}
