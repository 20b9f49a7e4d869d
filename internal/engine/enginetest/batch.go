package enginetest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Batches runs sets of random worlds beside the reference.
func Batches(t *testing.T, open func(life.Shape, []batch.World) (batch.Batch, error)) {
	for i, shape := range []life.Shape{
		{Width: 128, Height: 128}, {Width: 256, Height: 256, Edge: life.Dead}, {Width: 1, Height: 1},
		{Width: 33, Height: 7, Edge: life.Mirror}, {Width: 70, Height: 41}, {Width: 31, Height: 1100, Edge: life.Dead},
		{Width: 70, Height: 41, Fading: 1}, {Width: 64, Height: 30, Edge: life.Mirror, Fading: 5},
	} {
		t.Run(fmt.Sprint(shape), func(t *testing.T) {
			worlds := dice{rand.New(rand.NewPCG(5, uint64(i))), shape.Fading}.worlds(i)
			got, err := open(shape, worlds)
			must(t, err)
			BatchBeside(t, got, shape, worlds)
		})
	}
}

// BatchBeside compares a new batch of these worlds with the reference, and closes it.
func BatchBeside(t *testing.T, got batch.Batch, shape life.Shape, worlds []batch.World) {
	defer got.Close()
	want, err := batch.Separate(shape, worlds, 1, func(s engine.State) (engine.Engine, error) { return Reference(shape, s) })
	must(t, err)
	defer want.Close()
	if g, w := batchStory(t, got), batchStory(t, want); !reflect.DeepEqual(g, w) {
		t.Errorf("got  %.2000v\nwant %.2000v", fmt.Sprint(g), fmt.Sprint(w))
	}
}

// worlds are like a sweep's, or unrelated. One stays full and one dies.
func (d dice) worlds(kind int) []batch.World {
	worlds := make([]batch.World, 3)
	neighborhood := []life.Neighborhood{{}, {}, d.neighborhood()}[kind%3]
	for i := range worlds {
		worlds[i] = batch.World{State: d.state(), Fill: d.prob(), Magnetic: i < 2}
		if kind%2 == 0 {
			worlds[i].State.Plan = knobs.Plain(life.MustRule([]string{"B3=0.7/S23,0145678=0.3", "B3/S23", "B3=0.5/S23,0145678=0.5"}[i]))
		}
	}
	if kind%2 == 1 {
		immortal := worlds[0].State.Rule()
		for count := range 9 {
			immortal = immortal.With(life.Survival(count), life.Certain())
		}
		worlds[0].Fill, worlds[0].State.Plan = life.Certain(), knobs.Plain(immortal)
		worlds[1].State.Plan = knobs.Plain(life.MustRule("B/S012345678=0.3"))
	}
	for i := range worlds {
		r := d.fade(worlds[i].State.Rule(), life.Certain(), life.MustProb("0.7"), life.MustProb("0.25"))
		worlds[i].State.Plan = knobs.Plain(r.WithNeighborhood(neighborhood))
	}
	return worlds
}

// batchStory returns all that a batch tells along the way.
func batchStory(t *testing.T, b batch.Batch) (told []string) {
	for _, steps := range []uint64{1, 35, 0, 3} {
		sums, err := b.Step(steps)
		must(t, err)
		for i := range sums {
			s := &sums[i]
			told = append(told, fmt.Sprint(&s.Population, &s.Squares, &s.Fourths, &s.Changed, s.LastAlive, s.LastChanged))
			told = append(told, fmt.Sprint(&s.Excess, &s.ExcessFourths, &s.Fading))
		}
		stack, err := b.Read()
		must(t, err)
		told = append(told, fmt.Sprintf("%dx%d %x", stack.Width, stack.Height, stack.Bits))
		all, err := b.ReadStates()
		must(t, err)
		told = append(told, fmt.Sprintf("%x %x", all.Cells.Bits, all.States))
		switch steps {
		case 1:
			stack.Set(0, stack.Height-1, !stack.At(0, stack.Height-1))
			must(t, b.Write(stack))
		case 0:
			slices.Reverse(all.States)
			must(t, b.WriteStates(all))
		}
	}
	return told
}
