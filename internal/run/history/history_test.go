package history

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/run"
	"github.com/lifeplus/lifeplus/life"
)

var (
	small  = life.Shape{Width: 11, Height: 7, TwoColors: true, Ages: true}
	slider = engine.Plain(life.MustRule("B3=0.5,2=0.1/S23,4=0.75"), 1)
	half   = life.MustProb("0.5")
)

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

var onRef = run.Setup{Host: machine.NewHost(machine.Options{}), Engine: engine.Ref}

func soup(t failer, shape life.Shape, state engine.State) *run.World {
	e, err := onRef.New(shape, state)
	must(t, err)
	must(t, e.Fill(half))
	return e
}

func begin(t failer, budget uint64) *History {
	h, err := New(soup(t, small, slider), Options{Budget: budget, Source: []string{"start"}})
	must(t, err)
	return h
}

// identity is all there is to a world.
type identity struct {
	life.Shape
	state string
	life.Digests
}

func identify(t failer, e engine.Engine) identity {
	digests, err := life.Digest(e)
	must(t, err)
	return identity{e.Shape(), fmt.Sprint(e.State()), digests}
}

func expect(t failer, e engine.Engine, want identity) {
	t.Helper()
	if got := identify(t, e); got != want {
		t.Fatalf("the world is\n%v, want\n%v", got, want)
	}
}

func blot() life.Patch {
	return life.Patch{Cells: &life.Grid{Width: 3, Height: 2, Stride: 1, Bits: []byte{7, 5}}}
}

func TestStrayClearIsOneUndoAwayAndStaysUndone(t *testing.T) {
	h, straight := begin(t, 0), soup(t, small, slider)
	must(t, errors.Join(h.Step(20), h.Fill(life.Prob{}), h.Step(5)))
	if label := h.UndoLabel(); label != "Clear" {
		t.Errorf("UndoLabel = %q", label)
	}
	must(t, errors.Join(h.Undo(t.Context()), straight.Step(20)))
	expect(t, h.World(), identify(t, straight))
	if label := h.RedoLabel(); label != "Clear" {
		t.Errorf("RedoLabel = %q", label)
	}
	must(t, errors.Join(h.Step(9), straight.Step(9)))
	expect(t, h.World(), identify(t, straight))
	if label := h.RedoLabel(); label != "" {
		t.Errorf("RedoLabel after going on = %q", label)
	}
}

func TestRewindRepeatsTheFutureUntilReseeded(t *testing.T) {
	h := begin(t, 0)
	must(t, errors.Join(h.Step(10), h.Write(blot(), image.Pt(2, 2)), h.Step(10)))
	future := identify(t, h.World())
	must(t, h.Back(t.Context(), 15))
	if got := h.Timeline(); got.First != 0 || got.Now != 5 || got.Last != 20 || !slices.Equal(got.Marks, []uint64{10}) {
		t.Errorf("Timeline = %v", got)
	}
	must(t, h.Step(15))
	expect(t, h.World(), future)

	must(t, h.Seek(t.Context(), 5))
	state := h.State()
	state.Seed++
	must(t, h.SetState(state))
	if last := h.Timeline().Last; last != 5 {
		t.Errorf("the timeline ends at %d after a change at 5", last)
	}
	must(t, h.Step(15))
	if identify(t, h.World()).Digests == future.Digests {
		t.Error("another seed gave the same future")
	}
}

func TestOrigin(t *testing.T) {
	h := begin(t, 0)
	setRule := func(rule string) error {
		state := h.State()
		state.Plan = knobs.Plain(life.MustRule(rule))
		return h.SetState(state)
	}
	for _, c := range []struct {
		name string
		do   func() error
		want bool
	}{
		{"a rule change before the first step", func() error { return setRule("B3/S2") }, true},
		{"steps", func() error { return h.Step(3) }, true},
		{"a later rule change", func() error { return setRule("B3/S23") }, false},
		{"its undo", func() error { return h.Undo(t.Context()) }, true},
		{"an edit", func() error { return h.Write(blot(), image.Point{}) }, false},
		{"a load without a source", func() error { return h.Replace("Load", soup(t, small, h.State()), nil, nil) }, false},
		{"a fill", func() error { return h.Fill(half) }, true},
	} {
		must(t, c.do())
		if got := h.Origin().Reproducible(); got != c.want {
			t.Errorf("after %s Reproducible = %v", c.name, got)
		}
	}
	if o := h.Origin(); o.Generation != 3 || o.Density != half {
		t.Errorf("Origin = %v", o)
	}
}

func TestTooBigStillUndoesEdits(t *testing.T) {
	big := life.Shape{Width: 100, Height: 100, Ages: true}
	h, err := New(soup(t, big, slider), Options{Budget: BudgetFor(big) - 1})
	must(t, err)
	must(t, h.Step(2))
	if !h.TooBig() || h.UndoLabel() != "" || h.Timeline().First != 2 {
		t.Fatalf("TooBig = %v, UndoLabel = %q, Timeline = %v", h.TooBig(), h.UndoLabel(), h.Timeline())
	}
	before := identify(t, h.World())
	must(t, errors.Join(h.Write(blot(), image.Pt(4, 4)), h.Undo(t.Context())))
	expect(t, h.World(), before)
}

func TestCanceledSeekLosesNothing(t *testing.T) {
	h := begin(t, 0)
	must(t, h.Step(30))
	end := identify(t, h.World())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	h.checkpoints = h.checkpoints[:1]
	if err := h.Seek(ctx, 29); !errors.Is(err, context.Canceled) {
		t.Fatalf("Seek = %v", err)
	}
	must(t, h.Seek(t.Context(), 30))
	expect(t, h.World(), end)
}

func TestUndoThatCannotOpenAnEngineChangesNothing(t *testing.T) {
	h := begin(t, 0)
	must(t, h.Replace("Resize", soup(t, life.Shape{Width: 5, Height: 5}, slider), nil, nil))
	before := identify(t, h.World())
	h.World().Setup.Engine = "no memory"
	if h.Undo(t.Context()) == nil || h.UndoLabel() != "Resize" || h.RedoLabel() != "" {
		t.Errorf("UndoLabel = %q, RedoLabel = %q", h.UndoLabel(), h.RedoLabel())
	}
	expect(t, h.World(), before)
}

func TestCheckpointsThinOutWithAge(t *testing.T) {
	const steps, room = 2000, 40
	h := begin(t, room*BudgetFor(small)/snapshotsInBudget)
	for range steps {
		must(t, errors.Join(h.Step(1), h.checkpoint()))
	}
	if len(h.checkpoints) != room || h.Timeline().First != 0 {
		t.Fatalf("%d checkpoints, timeline %v", len(h.checkpoints), h.Timeline())
	}
	for i, c := range h.checkpoints[1:] {
		if gap, age := c.at.steps-h.checkpoints[i].at.steps, steps-c.at.steps; gap > 1+age/2 {
			t.Errorf("a gap of %d steps at age %d", gap, age)
		}
	}
}

func TestUndoBringsBackTheStatesThatWereLowered(t *testing.T) {
	for _, budget := range []uint64{0, BudgetFor(life.Shape{Width: 40, Height: 30, Fading: 1}) * 8} {
		h, err := New(soup(t, life.Shape{Width: 40, Height: 30}, slider), Options{Budget: budget})
		must(t, err)
		var before []life.Digests
		for _, rule := range []string{"B23/S2/C8=0.9", "B23/S2/C4", "B3/S23"} {
			must(t, h.Step(5))
			digests, err := life.Digest(h)
			must(t, err)
			before = append(before, digests)
			state := h.State()
			state.Plan = knobs.Plain(life.MustRule(rule))
			must(t, h.SetState(state))
			if after, _ := life.Digest(h); after.Cells != digests.Cells || after.States == digests.States {
				t.Errorf("under %s the digests %v became %v", rule, digests, after)
			}
		}
		for _, want := range slices.Backward(before) {
			must(t, h.Undo(t.Context()))
			if got, _ := life.Digest(h); got != want {
				t.Errorf("undo gives %v, want %v", got, want)
			}
		}
	}
}

func TestAWorldThatOutgrowsItsCheckpointsIsReplayed(t *testing.T) {
	shape := life.Shape{Width: 400, Height: 300}
	h, err := New(soup(t, shape, slider), Options{Budget: BudgetFor(shape)})
	must(t, err)
	must(t, errors.Join(h.SetState(engine.Plain(life.MustRule("B2/S/C9"), 1)), h.Step(3)))
	before := identify(t, h.World())
	must(t, errors.Join(h.Step(1), h.checkpoint(), h.Back(t.Context(), 1)))
	if expect(t, h.World(), before); len(h.checkpoints) != 1 || h.Bytes() > BudgetFor(shape) {
		t.Errorf("%d checkpoints in %d bytes", len(h.checkpoints), h.Bytes())
	}
}

func TestASparseWorldTakesRoomForItsLife(t *testing.T) {
	const budget = 4 << 20
	setup := begin(t, 0).World().Setup
	setup.Engine = engine.CPU
	w, err := setup.New(life.Shape{Width: 4000, Height: 3000, Ages: true, Edge: life.Dead}, engine.Plain(life.Conway(), 1))
	must(t, err)
	acorn := life.Patch{Cells: &life.Grid{Width: 7, Height: 3, Stride: 1, Bits: []byte{0b10, 0b1000, 0b1110011}}}
	must(t, errors.Join(w.Write(acorn, image.Pt(2045, 1500)), w.Step(4000)))
	h, err := New(w, Options{Budget: budget})
	must(t, err)
	if h.TooBig() || h.Bytes() > 200<<10 {
		t.Fatalf("too big %t, with %d bytes", h.TooBig(), h.Bytes())
	}
	must(t, errors.Join(h.Step(100), h.checkpoint(), h.Step(1)))
	before := identify(t, h.World())
	must(t, errors.Join(h.Step(500), h.Fill(half), h.checkpoint(), h.Undo(t.Context()), h.Back(t.Context(), 500)))
	expect(t, h.World(), before)
}

func TestTwoColorsRefuseStates(t *testing.T) {
	h := begin(t, 0)
	err := h.SetState(engine.Plain(life.MustRule("B2/S/C3"), 1))
	if err == nil || h.Shape() != small || h.UndoLabel() != "" {
		t.Errorf("%v, with the shape %v and the undo %q", err, h.Shape(), h.UndoLabel())
	}
}
