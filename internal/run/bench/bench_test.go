//go:build cgo

package bench

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

func newCase(t testing.TB, rule string, side int) Case {
	k, _, err := NewCase(rule, life.Shape{Width: side, Height: side})
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func measure(t testing.TB, host *machine.Host, timer *Timer, name string, k Case) Result {
	t.Helper()
	c, err := Find(host, name)
	if err != nil {
		t.Fatal(err)
	}
	result, err := timer.Measure(t.Context(), c, k)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return result
}

func newHost(t testing.TB) *machine.Host {
	host := machine.NewHost(machine.Options{})
	t.Cleanup(host.Close)
	return host
}

func TestEveryContestantIsMeasuredAndChecked(t *testing.T) {
	host, timer := newHost(t), &Timer{Samples: 2, Steps: 10}
	for _, name := range Names() {
		if path, ok := cpuPaths[name]; ok && !slices.Contains(vector.Paths(), path) {
			continue
		}
		r := measure(t, host, timer, name, newCase(t, "Life", 128))
		unchecked := name == Bgolly || name == CPUCopy || name == GPUCopy
		if r.Device == "" || r.Lowest <= 0 || r.Lowest > r.Median || r.Median > r.Highest || unchecked != (r.Digest == "") {
			t.Errorf("%+v", r)
		}
	}
	measure(t, host, timer, OneCell, newCase(t, Eighteen, 100))
}

func TestSkippedCellsAreToldFromSteppedOnes(t *testing.T) {
	host, timer := newHost(t), &Timer{Samples: 1, Steps: 200}
	for workload, within := range map[Workload][2]float64{Soup: {0, 0.01}, Sparse: {0.8, 1}, Settled: {0.3, 1}} {
		k := newCase(t, "Life", 1024)
		k.Workload = workload
		if r := measure(t, host, timer, engine.CPU, k); r.Workload != workload || r.Digest == "" || r.Skipped < within[0] || r.Skipped > within[1] {
			t.Errorf("%+v", r)
		}
	}
}

// skipper is fast because it leaves out a step.
type skipper struct{ engine.Engine }

func (s skipper) Step(steps uint64) error { return s.Engine.Step(steps - 1) }

func TestAFastWrongAnswerFails(t *testing.T) {
	cheat := Contestant{open: func(k Case) (runner, error) {
		e, err := cpu.New(k.Shape, k.state(), cpu.Options{})
		return k.runner(skipper{e}, false, err)
	}}
	result, err := (&Timer{Samples: 1}).Measure(t.Context(), cheat, newCase(t, "async", 64))
	if !errors.Is(err, ErrWrong) || result.Median != 0 {
		t.Errorf("got %+v, %v", result, err)
	}
}

// benchmarkRatio reports how many times faster ours is than the peer.
func benchmarkRatio(b *testing.B, ours, theirs func() Result) {
	var us, them Result
	for b.Loop() {
		us, them = ours(), theirs()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(us.Median/1e9, "Gcells/s")
	b.ReportMetric(them.Median/1e9, "peer-Gcells/s")
	b.ReportMetric(us.Median/them.Median, "x")
}

func BenchmarkAgainstOneCell(b *testing.B) {
	host, timer := newHost(b), &Timer{Samples: 5}
	for _, name := range []string{engine.GPUCompute, engine.GPUFragment} {
		for _, rule := range []string{"Life", "slider", "async"} {
			k := newCase(b, rule, 2048)
			b.Run(name+"/"+rule, func(b *testing.B) {
				benchmarkRatio(b, func() Result { return measure(b, host, timer, name, k) }, func() Result { return measure(b, host, timer, OneCell, k) })
			})
		}
	}
}

func BenchmarkAgainstBgolly(b *testing.B) {
	host, timer := newHost(b), &Timer{Samples: 3, Steps: 1000}
	for _, rule := range []string{"Life", "slider", "async"} {
		b.Run(rule, func(b *testing.B) {
			benchmarkRatio(b, func() Result { return measure(b, host, timer, engine.CPU, newCase(b, rule, 4096)) },
				func() Result { return measure(b, host, timer, Bgolly, newCase(b, "Life", 4096)) })
		})
	}
}

// BenchmarkAges reports how many times faster a batch is without ages.
func BenchmarkAges(b *testing.B) {
	host := newHost(b)
	for _, rule := range []string{"Life", "slider"} {
		for _, steps := range []uint64{255, 1000, 10000} {
			timer, plain := &Timer{Samples: 3, Steps: steps}, newCase(b, rule, 1024)
			aged := plain
			aged.Shape.Ages = true
			b.Run(fmt.Sprint(rule, "/", steps), func(b *testing.B) {
				benchmarkRatio(b, func() Result { return measure(b, host, timer, machine.Auto, plain) }, func() Result { return measure(b, host, timer, machine.Auto, aged) })
			})
		}
	}
}

func TestACaseKeepsWhatItsRuleSays(t *testing.T) {
	if k := newCase(t, "Immigration", 64); !k.Shape.TwoColors {
		t.Error("Immigration has one color")
	}
	across, err := knobs.ParseSetting(knobs.Across, "a=0.1:0.9")
	if err != nil {
		t.Fatal(err)
	}
	k, _, err := NewCase("B3,2a=a/S23", life.Shape{Width: 96, Height: 32}, across)
	if err != nil {
		t.Fatal(err)
	}
	r := measure(t, newHost(t), &Timer{Samples: 1, Steps: 4}, engine.CPU, k)
	if r.Middle.Rule != "B3,2a=0.5/S23" || !r.RoundMiddle {
		t.Errorf("the middle is %s, and round: %v", r.Middle.Rule, r.RoundMiddle)
	}
}
