package cpu

import (
	"fmt"
	"math"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/life"
)

func TestCrowdsAreTheirWorlds(t *testing.T) {
	for i, c := range []struct {
		rules []string
		shape life.Shape
	}{
		{[]string{"B3/S23"}, life.Shape{Width: 32, Height: 32}},
		{[]string{"B3=0.7/S23,0145678=0.3", "B3/S23", "B3=0.5/S23,0145678=0.5"}, life.Shape{Width: 64, Height: 9, Edge: life.Mirror}},
		{[]string{"B0=0.01,3/S23", "B/S012345678"}, life.Shape{Width: 33, Height: 5, Edge: life.Dead}},
		{[]string{"B2-a,2a=0.1/S12", "B2/S12=0.9"}, life.Shape{Width: 70, Height: 11}},
		{[]string{"B1=0.5/S1H", "B2/S34H"}, life.Shape{Width: 1, Height: 1}},
		{[]string{"B2/S345/C5=0.8", "B2=0.9/S/C5"}, life.Shape{Width: 31, Height: 12, Edge: life.Mirror}},
		{[]string{"B2/S/C3"}, life.Shape{Width: 96, Height: 7, Edge: life.Dead}},
	} {
		t.Run(fmt.Sprint(c.rules, c.shape), func(t *testing.T) {
			worlds := make([]batch.World, 17+i)
			for n := range worlds {
				state := engine.Plain(life.MustRule(c.rules[n%len(c.rules)]), math.MaxUint64/uint64(n+1))
				state.Generation = 1<<32 - 5
				worlds[n] = batch.World{State: state, Fill: life.MustProb("0.37"), Magnetic: n%2 == 0}
			}
			if !CanCrowd(c.shape, worlds) {
				t.Fatal("they make no crowd")
			}
			crowd, err := NewCrowd(c.shape, worlds)
			must(t, err)
			enginetest.BatchBeside(t, batch.Counted(crowd, c.shape, worlds), c.shape, worlds)
		})
	}
}
