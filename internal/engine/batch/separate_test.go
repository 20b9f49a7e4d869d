package batch_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

func TestSumsOverAJumpAreThoseOfEveryStep(t *testing.T) {
	shape := life.Shape{Width: 24, Height: 20}
	var worlds []batch.World
	for seed, r := range []string{"B3/S23", "B3/S23", "B3/S23", "B3=0.5/S23,4=0.75", "B/S", "B0/S", "B012345678/S"} {
		fill := map[bool]string{true: "0", false: "0.4"}[r == "B0/S"]
		worlds = append(worlds, batch.World{State: engine.State{Plan: knobs.Plain(life.MustRule(r)), Seed: uint64(seed)}, Fill: life.MustProb(fill)})
	}
	var engines []engine.Engine
	jumping, err := batch.Separate(shape, worlds, 1, func(s engine.State) (engine.Engine, error) {
		e, err := cpu.New(shape, s, cpu.Options{})
		engines = append(engines, e)
		return e, err
	})
	stepping, refErr := batch.Separate(shape, worlds, 1, func(s engine.State) (engine.Engine, error) { return enginetest.Reference(shape, s) })
	if err := errors.Join(err, refErr); err != nil {
		t.Fatal(err)
	}
	for _, steps := range []uint64{900, 3, 4, 101} {
		got, err := jumping.Step(steps)
		want, refErr := stepping.Step(steps)
		if err := errors.Join(err, refErr); err != nil || !slices.EqualFunc(got, want, batch.Sums.Equal) {
			t.Fatalf("%d steps give\n%v, want\n%v; error %v", steps, got, want, err)
		}
	}
	if !engines[4].Settled() || !engines[5].Settled() || !slices.ContainsFunc(engines[:3], engine.Engine.Settled) {
		t.Error("too few worlds have jumped")
	}
}
