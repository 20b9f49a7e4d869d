package explorer

import (
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

const clearAction = "Clear"

// Soup empties and fills the whole world.
type Soup struct {
	world   *World
	Density life.Prob // of random fills
}

// Clear empties the world.
func (s *Soup) Clear() {
	s.world.act(clearAction, func(w *session.World) error { return w.Change().Fill(life.Prob{}) })
}

// Refill fills the world at random from a new seed.
func (s *Soup) Refill() {
	density := s.Density
	s.world.act("Fill", func(w *session.World) error {
		if err := reseed(w); err != nil {
			return err
		}
		return w.Change().Fill(density)
	})
}

func reseed(w *session.World) error {
	state := w.Engine().State()
	state.Seed = rand.Uint64()
	return w.Edit().SetState(state)
}
