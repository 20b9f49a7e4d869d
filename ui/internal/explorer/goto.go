package explorer

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/lifeplus/lifeplus/internal/sys/words"
	"github.com/lifeplus/lifeplus/ui/internal/session"
)

// Target is a generation, or a number of steps from the present one.
type Target struct {
	Count     uint64
	Direction int // +1 or -1 for steps, and 0 for a generation
}

// ParseTarget reads a generation such as 1,000, or steps such as +100 and -100.
func ParseTarget(text string) (t Target, err error) {
	digits := strings.NewReplacer(",", "", " ", "").Replace(strings.TrimSpace(text))
	if rest, forward := strings.CutPrefix(digits, "+"); forward {
		digits, t.Direction = rest, 1
	} else if rest, back := strings.CutPrefix(digits, "-"); back {
		digits, t.Direction = rest, -1
	}
	if t.Count, err = strconv.ParseUint(digits, 10, 64); err != nil {
		return t, fmt.Errorf("%q is not a generation, such as 1000, or a number of steps, such as +100", text)
	}
	return t, nil
}

// Jump takes as many steps as were last asked of GoTo.
func (t *Timeline) Jump() { t.GoTo(Target{t.JumpSteps(), 1}) }

// JumpSteps returns how many those are.
func (t *Timeline) JumpSteps() uint64 {
	if t.settings.Jump == 0 {
		return 100
	}
	return t.settings.Jump
}

// GoTo pauses, and rewinds or runs to a target. A cancel leaves the world on the way.
func (t *Timeline) GoTo(target Target) {
	if target.Direction > 0 {
		t.settings.Jump = target.Count
	}
	t.halt()
	trips, filming := t.world.tripContext(), t.recorder.Recording != nil
	ask(t.world, "Going there", func(ctx context.Context, w *session.World) (string, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(trips, cancel)()
		return goTo(ctx, w, target, filming)
	}, func(note string) {
		if note != "" {
			t.world.notices.Say(note)
		}
	})
}

func goTo(ctx context.Context, w *session.World, target Target, filming bool) (note string, err error) {
	state, generation := w.Engine().State(), target.Count
	switch {
	case target.Direction > 0:
		if err := state.CanStep(target.Count); err != nil {
			return "", err
		}
		generation = state.Generation + target.Count
	case target.Direction < 0:
		generation = state.Generation - min(state.Generation, target.Count)
	case generation > state.Generation:
		if err := state.CanStep(generation - state.Generation); err != nil {
			return "", err
		}
	}
	line := w.Timeline()
	if generation < line.First {
		note, generation = "The history goes back only to generation "+words.Count(line.First)+".", line.First
	}
	if err := seek(ctx, w, generation, filming); err != nil {
		return "", err
	}
	return note, w.AdvanceWithProgress(ctx, generation-min(generation, w.Engine().State().Generation))
}

// tripContext ends when the program is about to, which must not wait for a far generation.
func (w *World) tripContext() context.Context {
	if w.trips == nil {
		w.trips, w.cancelTrips = context.WithCancel(context.Background())
	}
	return w.trips
}

func (w *World) endTrips() {
	if w.trips != nil {
		w.cancelTrips()
		w.trips = nil
	}
}
