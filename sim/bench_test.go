package sim_test

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/sim"
)

// BenchmarkKnob reports how much longer a step of a small world takes after a knob has been set.
func BenchmarkKnob(b *testing.B) {
	const steps = 2000
	w, err := sim.Open(b.Context(), sim.Size(64, 64), sim.Rule("async"), sim.Engine("cpu"))
	if err != nil {
		b.Fatal(err)
	}
	defer w.Close()
	best := [2]time.Duration{time.Hour, time.Hour}
	for b.Loop() {
		for turning := range best {
			began := time.Now()
			for range steps {
				if turning == 1 {
					err = w.SetKnobs(sim.Knob{Name: "a", Setting: strconv.FormatFloat(0.3+rand.Float64()/3, 'g', -1, 64)})
				}
				if err := cmp.Or(err, w.Step(b.Context(), 1)); err != nil {
					b.Fatal(err)
				}
			}
			best[turning] = min(best[turning], time.Since(began))
		}
	}
	b.ReportMetric(float64((best[1]-best[0]).Microseconds())/steps, "µs-more")
}
