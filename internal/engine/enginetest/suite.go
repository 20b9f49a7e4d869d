// Package enginetest is the one conformance suite that every engine passes.
package enginetest

import (
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/life"
)

// Open returns an empty world on the engine under test.
type Open func(life.Shape, engine.State) (engine.Engine, error)

// Reference opens the engine that defines the right answers.
var Reference Open = reference.New

// Run runs the whole suite.
func Run(t *testing.T, open Open) {
	t.Run("vectors", func(t *testing.T) { Vectors(t, open) })
	t.Run("random", func(t *testing.T) { Random(t, open, 1, 24) })
	t.Run("quiet", func(t *testing.T) { Quiet(t, open, 1, 3) })
	t.Run("patterns", func(t *testing.T) { patterns(t, open) })
	t.Run("antilife", func(t *testing.T) { antiLife(t, open) })
	t.Run("rates", func(t *testing.T) { transitionRates(t, open) })
	t.Run("rare", func(t *testing.T) { rareEvent(t, open) })
	t.Run("ages", func(t *testing.T) { longBatchAges(t, open) })
	t.Run("lone cells", func(t *testing.T) { LoneCells(t, open) })
	t.Run("refusals", func(t *testing.T) { refusals(t, open) })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// world opens a world that lasts until the test ends.
func (open Open) world(t *testing.T, shape life.Shape, state engine.State) engine.Engine {
	t.Helper()
	e, err := open(shape, state)
	must(t, err)
	t.Cleanup(e.Close)
	return e
}

func population(t *testing.T, e engine.Engine) uint64 {
	t.Helper()
	n, err := e.Population()
	must(t, err)
	return n
}
