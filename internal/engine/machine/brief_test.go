package machine

import (
	"fmt"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

func TestOnlyPointsWithLittleWorkShareKernels(t *testing.T) {
	for _, c := range []struct {
		steps uint64
		runs  int
		want  bool
	}{{10, 1, true}, {1000, 1, true}, {1000, 16, false}, {100_000, 1, false}, {0, 1, false}} {
		worlds := make([]batch.World, 32)
		for i := range worlds {
			rule := life.MustRule(fmt.Sprintf("B3=0.%d1/S23", i/c.runs))
			worlds[i] = batch.World{State: engine.State{Plan: knobs.Plain(rule), Seed: uint64(i)}, Steps: c.steps}
		}
		if got := brief(life.Shape{Width: 64, Height: 64}, worlds); got != c.want {
			t.Errorf("%d runs of %d steps: got %t", c.runs, c.steps, got)
		}
	}
}
