package explorer

import (
	"context"
	"math/rand/v2"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/ui/internal/pace"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// DefaultSpeed is slow enough to follow a glider.
const DefaultSpeed = 30

// Moving reports whether the world steps by itself.
func (x *Explorer) Moving() bool { return x.Session.Controls().Moving() }

// SetRunning runs or pauses. To run at speed 0 would look like a fault, so that
// becomes the default speed.
func (x *Explorer) SetRunning(running bool) {
	x.Session.Control(func(c *session.Controls) {
		if c.Running = running; running && c.Speed == 0 {
			c.Speed = DefaultSpeed
		}
	})
}

// ToggleRun pauses a world that moves, and runs one that does not.
func (x *Explorer) ToggleRun() { x.SetRunning(!x.Moving()) }

// Speed returns the speed that was asked for.
func (x *Explorer) Speed() pace.Speed { return x.Session.Controls().Speed }

// SetSpeed changes it.
func (x *Explorer) SetSpeed(speed pace.Speed) {
	x.Session.Control(func(c *session.Controls) { c.Speed = speed })
}

// Step pauses and takes one step.
func (x *Explorer) Step() {
	x.SetRunning(false)
	x.Session.Do(session.Command{Run: func(_ context.Context, w *session.World) error { return w.Advance(1) }})
}

const clearAction = "Clear"

// Clear empties the world.
func (x *Explorer) Clear() {
	x.act(clearAction, func(w *session.World) error { return w.Change().Fill(life.Prob{}) })
}

// Refill fills the world at random from a new seed.
func (x *Explorer) Refill() {
	density := x.Density
	x.act("Fill", func(w *session.World) error {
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
