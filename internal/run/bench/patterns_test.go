package bench

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
)

// BenchmarkPatterns reports how many times faster than bgolly one core steps some
// of Golly's patterns. Each side's best time counts, without loading.
func BenchmarkPatterns(b *testing.B) {
	for _, c := range []struct {
		file  string
		side  int
		steps uint64
	}{
		{"Methuselahs/acorn.lif", 4096, 5206},
		{"Signal-Circuitry/Turing-Machine-3-state.rle", 4096, 11040},
		{"Guns/Cordership-gun-p784.rle", 8192, 5000},
		{"Breeders/breeder.lif", 8192, 4000},
	} {
		b.Run(filepath.Base(c.file), func(b *testing.B) {
			check := func(err error) {
				if err != nil {
					b.Fatal(err)
				}
			}
			peer := bgollyRunner{"bgolly", "QuickLife", "/usr/share/golly/Patterns/Life/" + c.file}
			p, err := pattern.Open(b.Context(), peer.file, nil)
			check(err)
			s, err := start.New(start.Options{Size: image.Pt(c.side, c.side)}, p)
			check(err)
			ours, loading, theirs := time.Hour, time.Hour, time.Hour
			for b.Loop() {
				e, err := cpu.New(s.Shape, s.State, cpu.Options{Workers: 1})
				check(err)
				check(s.Load(b.Context(), e, nil))
				began := time.Now()
				check(e.Step(c.steps))
				ours = min(ours, time.Since(began))
				e.Close()
				for steps, best := range map[uint64]*time.Duration{0: &loading, c.steps: &theirs} {
					took, err := peer.time(b.Context(), steps)
					check(err)
					*best = min(*best, took)
				}
			}
			b.ReportMetric(ours.Seconds()*1000, "ms")
			b.ReportMetric(float64(theirs-loading)/float64(ours), "x")
		})
	}
}
