// Package ensemble steps many worlds of one size together, for programs that want to see each of them.
//
// The worlds are its members. They run in batches, and their cells are read and written as one stack: member 0
// on top, and each other below the one before.
package ensemble

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/batch"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/internal/sys/pace"
	"github.com/lifeplus/lifeplus/life"
)

// Ensemble is members of one color and no ages, with one number of states, at one generation.
type Ensemble struct {
	Setup run.Setup
	Shape life.Shape // of each member

	origin  origin
	batches []batch.Batch // of size members each, but for the last
	size    int
	done    uint64 // steps since the origin
	loop    run.Loop
}

// origin is the members as they were when last changed. If a GPU loses them, they are rebuilt from there.
type origin struct {
	members []batch.World
	cells   life.Patch // without Cells, the members' random fills
}

// Open starts the members, as their random fills or else as a stack of cells. It keeps both.
func Open(setup run.Setup, shape life.Shape, members []batch.World, cells life.Patch) (*Ensemble, error) {
	e := &Ensemble{Setup: setup, Shape: shape, size: setup.Host.BatchSize(setup.Engine, shape)}
	e.loop.Batch = e.skip
	return e, e.restart(origin{members, cells})
}

// CheckMemory refuses so many members of this shape if they would not fit.
func CheckMemory(shape life.Shape, count int) error {
	const ofAMember = 64 << 10 // its plan, and its engine on the CPU
	return memory.CheckEach(uint64(count), ofAMember+6*world.WholeBytes(shape)+2*uint64(min(shape.Fading, 1))*shape.Cells())
}

// restart makes new batches. After an error nothing has changed.
func (e *Ensemble) restart(from origin) error {
	var batches []batch.Batch
	for members := range slices.Chunk(from.members, e.size) {
		b, err := e.Setup.Host.OpenCrowd(e.Setup.Engine, e.Shape, members)
		if err == nil && from.cells.Cells != nil {
			if err = b.WriteStates(e.part(from.cells, len(batches))); err != nil {
				b.Close()
			}
		}
		if err != nil {
			closeAll(batches)
			return err
		}
		batches = append(batches, b)
	}
	closeAll(e.batches)
	e.origin, e.batches, e.done, e.loop.Gauge = from, batches, 0, pace.Gauge{}
	return nil
}

func closeAll(batches []batch.Batch) {
	for _, b := range batches {
		b.Close()
	}
}

// Close frees the members' memory.
func (e *Ensemble) Close() {
	closeAll(e.batches)
	e.batches = nil
}

// part returns a batch's share of a stack.
func (e *Ensemble) part(stack life.Patch, batch int) life.Patch {
	rows := e.size * e.Shape.Height
	return planes.Rows(stack, batch*rows, min(stack.Cells.Height, (batch+1)*rows))
}

// do tries something on all batches, and again after a rebuild if their GPU has lost them.
func (e *Ensemble) do(try func(i int, b batch.Batch) error) error {
	const mostRebuilds = 3
	done := e.done
	for rebuilds := 0; ; rebuilds++ {
		var err error
		if rebuilds > 0 {
			err = e.restart(e.origin)
		}
		e.done = done
		for i := 0; i < len(e.batches) && err == nil; i++ {
			if rebuilds > 0 {
				err = e.batches[i].Skip(done)
			}
			if err == nil {
				err = try(i, e.batches[i])
			}
		}
		if !errors.Is(err, engine.ErrLost) || rebuilds == mostRebuilds {
			return err
		}
		e.Setup.Note(fmt.Sprintf("%v; rebuilding generation %d", engine.ErrLost, e.State(0).Generation))
	}
}

// Count returns the number of members.
func (e *Ensemble) Count() int { return len(e.origin.members) }

// State returns a member's.
func (e *Ensemble) State(member int) engine.State {
	state := e.origin.members[member].State
	state.Generation += e.done
	return state
}

func (e *Ensemble) members() []batch.World {
	members := slices.Clone(e.origin.members)
	for i := range members {
		members[i].State = e.State(i)
	}
	return members
}

// SetPlans gives each member its plan, with as many states as it has.
func (e *Ensemble) SetPlans(plans []*knobs.Plan) error {
	cells, err := e.Read()
	if err != nil {
		return err
	}
	members := e.members()
	for i := range members {
		members[i].State.Plan, members[i].Fill = plans[i], life.Prob{}
	}
	return e.restart(origin{members, cells})
}

// NewStack returns room for all members' cells.
func (e *Ensemble) NewStack() life.Patch {
	return e.Shape.NewPatch(e.Shape.Width, e.Shape.Height*e.Count())
}

// Read returns a new stack with the members' cells.
func (e *Ensemble) Read() (stack life.Patch, err error) {
	if len(e.batches) > 1 {
		stack = e.NewStack()
	}
	err = e.do(func(i int, b batch.Batch) error {
		cells, err := b.ReadStates()
		if len(e.batches) == 1 {
			stack = cells
		} else if err == nil {
			planes.Paste(e.part(stack, i), cells, image.Point{})
		}
		return err
	})
	return stack, err
}

// Write replaces all cells by a stack, which it keeps.
func (e *Ensemble) Write(stack life.Patch) error {
	e.origin, e.done, e.loop.Gauge = origin{e.members(), stack}, 0, pace.Gauge{}
	return e.do(func(i int, b batch.Batch) error { return b.WriteStates(e.part(stack, i)) })
}

// Step advances all members. If ctx ends first, they are whole at the generation reached.
func (e *Ensemble) Step(ctx context.Context, steps uint64) error { return e.loop.Run(ctx, steps) }

func (e *Ensemble) skip(steps uint64) error {
	if err := e.do(func(_ int, b batch.Batch) error { return b.Skip(steps) }); err != nil {
		return err
	}
	e.done += steps
	return nil
}

// stepCounted takes one step, and tallies each member.
func (e *Ensemble) stepCounted() ([]engine.Tally, error) {
	all := make([]engine.Tally, e.Count())
	err := e.do(func(i int, b batch.Batch) error {
		sums, err := b.Step(1)
		for j := range sums {
			s := &sums[j]
			all[i*e.size+j] = engine.Tally{Population: s.Population.Uint64(), Fading: s.Fading.Uint64(), Changed: s.Changed.Uint64()}
		}
		return err
	})
	if err == nil {
		e.done++
	}
	return all, err
}
