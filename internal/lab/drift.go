package lab

import (
	"math"
	"math/big"

	"github.com/lifeplus/lifeplus/internal/run"
)

// halves compares the first half of the measured steps with the rest.
type halves struct {
	trial *trial
	first [][2]float64 // each world's sums of population and changes
}

// tooShort spares the briefest runs a pause, which would cost as much as their steps.
func (h *halves) tooShort() bool { return h.trial.Steps < 32 }

func (h *halves) Due() uint64 {
	if h.tooShort() {
		return run.Never
	}
	return h.trial.Warmup + h.trial.Steps/2 - h.trial.generation
}

func (h *halves) Stepped(uint64) error {
	t := h.trial
	if h.tooShort() || t.generation < t.Warmup+t.Steps/2 {
		return nil
	}
	for i := range t.measured {
		h.first = append(h.first, [2]float64{toFloat(&t.measured[i].Population), toFloat(&t.measured[i].Changed)})
	}
	return run.ErrDone
}

func (h *halves) report(world int, r *Result) {
	t := h.trial
	if h.first == nil {
		r.DensityDrift, r.ActivityDrift = math.NaN(), math.NaN()
		return
	}
	drift := func(first float64, all *big.Int) float64 {
		early, late := first/float64(t.Steps/2), (toFloat(all)-first)/float64(t.Steps-t.Steps/2)
		return (late - early) / float64(t.shape.Cells())
	}
	r.DensityDrift = drift(h.first[world][0], &t.measured[world].Population)
	r.ActivityDrift = drift(h.first[world][1], &t.measured[world].Changed)
}

func toFloat(n *big.Int) float64 {
	x, _ := n.Float64()
	return x
}
