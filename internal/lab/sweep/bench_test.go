package sweep

import (
	"flag"
	"path/filepath"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

var (
	benchEngine = flag.String("engine", machine.Auto, "the engine to measure")
	benchSide   = flag.Int("side", 0, "the side of the large world (default 32768 on a GPU, else 4096)")
	benchSteps  = flag.Uint64("steps", 3000, "the steps of each small world")
)

// BenchmarkSweep sets a whole sweep of 128² worlds, from plan to synced CSV,
// against plain steps of one large world. Both run asynchronous Life at the same
// values, for the same number of cell updates, with their shaders compiled.
func BenchmarkSweep(b *testing.B) {
	runner := newRunner(b, *benchEngine, 0)
	info := runner.Host.Describe(runner.Engine)
	must(b, info.Err)
	b.Logf("%s on %s", info.Name, info.Device)
	side := *benchSide
	if side == 0 {
		if side = 4096; info.Name == engine.GPUCompute && !info.Software {
			side = 32768
		}
	}
	p := newPlan(b, "B3=a/S23,0145678=1-a", "a=0.55:0.83:0.04")
	p.Shapes, p.Protocol = []life.Shape{{Width: 128, Height: 128}}, lab.Protocol{Steps: 1}
	p.Runs = uint64(runner.BatchSize(p.Shapes[0]))
	timeSweep(b, p, runner)
	p.Steps = *benchSteps

	large, err := runner.Host.Open(info.Name, life.Shape{Width: side, Height: side}, engine.Plain(life.Rule{}, 0))
	must(b, err)
	defer large.Close()
	updates := float64(p.Rows() * p.Steps * p.Shapes[0].Cells())
	var sweepRate, largeRate float64
	for b.Loop() {
		sweepRate += updates / timeSweep(b, p, runner).Seconds()
		largeRate += rateOfLarge(b, p, large, updates)
	}
	b.ReportMetric(sweepRate/float64(b.N)/1e9, "sweep-Gcells/s")
	b.ReportMetric(largeRate/float64(b.N)/1e9, "large-Gcells/s")
	b.ReportMetric(sweepRate/largeRate, "ratio")
}

func timeSweep(b *testing.B, p *Plan, runner *lab.Runner) time.Duration {
	began := time.Now()
	var job claim.Job
	defer job.Release()
	j, err := Open(&job, filepath.Join(b.TempDir(), "rows.csv"), p, Whole())
	must(b, err)
	must(b, j.Run(b.Context(), runner, func(float64) {}))
	return time.Since(began)
}

func rateOfLarge(b *testing.B, p *Plan, e engine.Engine, updates float64) float64 {
	points, cells := len(p.Axes[0].Values), float64(e.Shape().Cells())
	steps := max(1, uint64(updates/float64(points)/cells))
	var spent time.Duration
	for i := range points {
		must(b, e.SetState(engine.Plain(p.ruleAt([]int{i}), 0)))
		must(b, e.Fill(p.Fill))
		must(b, e.Step(16)) // compiles, and leaves the soup behind
		began := time.Now()
		must(b, e.Step(steps))
		spent += time.Since(began)
	}
	return float64(points) * float64(steps) * cells / spent.Seconds()
}

// BenchmarkSetUp gives what a point costs beside its steps, in a sweep of 2000
// points of 64² and 10 steps, and that cost as a number of steps of such a world.
func BenchmarkSetUp(b *testing.B) {
	const async = "B3=a/S23,0145678=1-a"
	for _, c := range []struct{ name, rule, axis string }{
		{"chance", async, "a=0.5:0.6999:0.0001"},
		{"fill", "B3/S23", "fill=0.3:0.4999:0.0001"},
	} {
		b.Run(c.name, func(b *testing.B) {
			runner := newRunner(b, engine.CPU, 0)
			p := newPlan(b, c.rule, c.axis)
			p.Shapes, p.Runs = []life.Shape{{Width: 64, Height: 64}}, 1
			const few, many = 10, 110
			short, long := time.Hour, time.Hour
			for b.Loop() {
				p.Protocol = lab.Protocol{Steps: few}
				short = min(short, timeSweep(b, p, runner))
				p.Protocol = lab.Protocol{Steps: many}
				long = min(long, timeSweep(b, p, runner))
			}
			step := (long - short).Seconds() / (many - few)
			setUp := short.Seconds() - few*step
			b.ReportMetric(setUp*1e6/float64(p.Rows()), "µs/point")
			b.ReportMetric(setUp/step, "steps/point")
		})
	}
}
