package explorer

import (
	"image"
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/edit"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

const clearAction = "Clear"

var half = life.MustProb("0.5")

// Soup empties and fills the whole world.
type Soup struct {
	world   *World
	Density life.Prob // of random fills
}

// Clear empties the world.
func (s *Soup) Clear() {
	s.world.wipe(clearAction, func(w *session.World) error { return w.Change().Fill(life.Prob{}) })
}

// Refill fills the world at random from a new seed.
func (s *Soup) Refill() { s.world.wipe("Fill", refill(s.Density)) }

// Revive is Refill at a density that gives most rules something to do.
func (s *Soup) Revive() { s.world.wipe("Fill", refill(half)) }

func refill(density life.Prob) func(*session.World) error {
	return func(w *session.World) error {
		if err := reseed(w); err != nil {
			return err
		}
		return w.Change().Fill(density)
	}
}

// Stir drops random patches on about a tenth of an area, or on less of a huge one.
func (s *Soup) Stir(area image.Rectangle) {
	const patches, leastSide, mostSide = 12, 8, 256
	s.world.act("Stir", func(w *session.World) error {
		whole := w.Engine().Shape().Bounds()
		if area = area.Intersect(whole); area.Empty() {
			area = whole
		}
		side := max(leastSide, min(area.Dx()/10, area.Dy()/10, mostSide))
		for range patches {
			corner := area.Min.Add(image.Pt(rand.IntN(max(1, area.Dx()-side)), rand.IntN(max(1, area.Dy()-side))))
			patch := image.Rect(0, 0, side, side).Add(corner)
			if err := edit.Randomize(w.Edit(), patch, half, rand.Uint64()); err != nil {
				return err
			}
		}
		return nil
	})
}

func reseed(w *session.World) error {
	state := w.Engine().State()
	state.Seed = rand.Uint64()
	return w.Edit().SetState(state)
}
