package run

import (
	"image"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/life"
)

// forgetful is a world on a GPU that is reset as soon as it is read at some generation.
type forgetful struct {
	engine.Engine
	from uint64
	lost bool
}

func (f *forgetful) Read(dst life.Patch, at image.Point) error {
	if f.lost = f.State().Generation >= f.from; f.lost {
		return engine.ErrLost
	}
	return f.Engine.Read(dst, at)
}

func (f *forgetful) Step(steps uint64) error {
	if f.lost {
		return engine.ErrLost
	}
	return f.Engine.Step(steps)
}

func TestTheEdgeIsStillWatchedAfterAReset(t *testing.T) {
	// The glider gains a row at generations 1, 5, 9 and so on, and needs eight to reach the last.
	gliderAt := func(generation uint64) (engine.Engine, error) {
		e, err := enginetest.Reference(life.Shape{Width: 20, Height: 20, Edge: life.Dead}, engine.Plain(life.Conway(), 0))
		if err != nil {
			return nil, err
		}
		glider := life.Patch{Cells: &life.Grid{Width: 3, Height: 3, Stride: 1, Bits: []byte{2, 4, 7}}}
		if err := e.Write(glider, image.Pt(9, 9)); err != nil {
			return nil, err
		}
		return e, e.Step(generation)
	}
	e, err := gliderAt(0)
	if err != nil {
		t.Fatal(err)
	}
	world := Hold(&forgetful{Engine: e, from: 1})
	world.Rebuild = gliderAt
	var reached []uint64
	loop := Loop{Step: world.Step}
	loop.Watch(WatchEdge(world, func(generation uint64) { reached = append(reached, generation) }))
	if err := loop.Run(t.Context(), 100); err != nil || !slices.Equal(reached, []uint64{29}) {
		t.Errorf("reached the edge at %v, and ended with %v", reached, err)
	}
}
