package explorer

import (
	"testing"

	"github.com/lifeplus/lifeplus/ui/internal/pace"
)

// The steps of a world at rest cost nothing, which must not set the size of the batch that wakes it.
func TestAWorldAtRestAtFullSpeedCanBeWoken(t *testing.T) {
	u := emptyWorld(t, 64, 64)
	u.Player.SetSpeed(pace.Unlimited)
	for range 200 {
		seen := u.World.Status.Generation
		u.until("more steps", func() bool { return u.World.Status.Generation > seen || !u.Player.Moving() })
	}
	if !u.Player.Moving() || u.World.Status.Generation > 1<<40 {
		t.Fatalf("it has run away to generation %d", u.World.Status.Generation)
	}
	u.Rule.SetText("B0=0.5/S")
	u.until("births", func() bool { return u.World.Status.Population > 0 })
}
