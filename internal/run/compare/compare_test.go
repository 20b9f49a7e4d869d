package compare

import (
	"errors"
	"image"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

// wrong is an engine that brings a cell to life on reaching one generation.
type wrong struct {
	engine.Engine
	generation uint64
	minBatch   uint64 // shorter batches are right
}

var wrongCell = image.Pt(5, 3)

func (w wrong) Step(steps uint64) error {
	for range steps {
		if err := w.Engine.Step(1); err != nil {
			return err
		}
		if w.State().Generation == w.generation && steps >= w.minBatch {
			cell := life.Patch{Cells: &life.Grid{Width: 1, Height: 1, Stride: 1, Bits: []byte{1}}}
			if err := w.Write(cell, wrongCell); err != nil {
				return err
			}
		}
	}
	return nil
}

// entry runs an empty world from generation 1000, with a fault at that generation.
func entry(name, rule string, steps, fault, minBatch uint64) Entry {
	state := engine.State{Plan: knobs.Plain(life.MustRule(rule)), Generation: 1000}
	return Entry{
		Name: name, Steps: steps,
		Open: func() (*run.World, error) {
			setup := run.Setup{Host: machine.NewHost(machine.Options{}), Engine: engine.Ref}
			w, err := setup.New(life.Shape{Width: 8, Height: 6}, state)
			if err == nil {
				w.Engine = wrong{w.Engine, fault, minBatch}
			}
			return w, err
		},
		Reset: func(e *run.World) error { return errors.Join(e.SetState(state), e.Fill(life.Prob{})) },
	}
}

func verdict(t *testing.T, entries ...Entry) error {
	t.Helper()
	var results []Result
	for _, e := range entries {
		r, err := Run(t.Context(), e, Stops(entries))
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, r)
	}
	return Check(t.Context(), results)
}

const keepsAll = "B/S012345678"

func TestRightEnginesAgree(t *testing.T) {
	if err := verdict(t, entry("short", keepsAll, 5, 0, 0), entry("a", keepsAll, 100, 0, 0), entry("b", keepsAll, 100, 0, 0)); err != nil {
		t.Error(err)
	}
}

func TestNamesTheFirstGenerationAndCell(t *testing.T) {
	for _, c := range []struct {
		rule  string
		fault uint64
	}{
		{keepsAll, 1001}, {keepsAll, 1037}, {keepsAll, 2777}, {keepsAll, 4000},
		{"B3/S23", 1064}, // the stray cell is gone a step later
	} {
		err := verdict(t, entry("short", c.rule, 0, 0, 0), entry("right", c.rule, 3000, 0, 0), entry("wrong", c.rule, 3000, c.fault, 0))
		want := Mismatch{[2]string{"right", "wrong"}, c.fault, wrongCell.X, wrongCell.Y, 1, true}
		if got, ok := errors.AsType[*Mismatch](err); !ok || *got != want {
			t.Errorf("got %v, want %v", err, &want)
		}
	}
}

func TestFaultOfLongBatchesIsNotCalledTheFirst(t *testing.T) {
	err := verdict(t, entry("right", keepsAll, 64, 0, 0), entry("wrong", keepsAll, 64, 1040, 2))
	if got, ok := errors.AsType[*Mismatch](err); !ok || got.First || got.Generation != 1064 {
		t.Errorf("got %v", err)
	}
}
