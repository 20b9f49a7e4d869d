package session

import (
	"image"

	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
)

// stairs ends a batch wherever a ramp moves, so that the series has each of its values at any speed.
type stairs struct{ world *World }

func (s stairs) Due() uint64 {
	plan, now := s.world.history.State().Plan, s.world.history.State().Generation
	if !plan.Has(knobs.Ramp) {
		return run.Never
	}
	return plan.Until(now) - now
}

func (stairs) Stepped(uint64) error { return nil }

// rampedValues returns those of the knobs that have ramps, or nil.
func rampedValues(plan *knobs.Plan, generation uint64) map[string]float64 {
	if !plan.Has(knobs.Ramp) {
		return nil
	}
	ramped, values := map[string]float64{}, plan.ValuesAt(image.Point{}, generation)
	for _, s := range plan.Settings() {
		if s.Kind == knobs.Ramp {
			ramped[s.Knob] = values[s.Knob].InexactFloat64()
		}
	}
	return ramped
}
