package batch

import (
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// Lockstep is a batch that counts only when asked.
type Lockstep interface {
	Skip(steps uint64) error
	// Tallies counts each world, just after a single step.
	Tallies() []engine.Tally
	ReadStates() (life.Patch, error)
	WriteStates(life.Patch) error
	Close()
}

type counted struct {
	Lockstep
	counters []counter
}

// Counted makes a whole Batch of the worlds that l has started.
func Counted(l Lockstep, shape life.Shape, worlds []World) Batch {
	b := counted{l, make([]counter, len(worlds))}
	for i, w := range worlds {
		b.counters[i] = counter{cells: shape.Cells(), magnetic: w.Magnetic}
	}
	return b
}

func (b counted) Step(steps uint64) ([]Sums, error) {
	all := make([]Sums, len(b.counters))
	for done := range steps {
		if err := b.Skip(1); err != nil {
			return nil, err
		}
		for i, t := range b.Tallies() {
			all[i].add(done+1, t, &b.counters[i])
		}
	}
	return all, nil
}

func (b counted) Read() (*life.Grid, error) {
	stack, err := b.ReadStates()
	return stack.Cells, err
}

func (b counted) Write(stack *life.Grid) error { return b.WriteStates(life.Patch{Cells: stack}) }
