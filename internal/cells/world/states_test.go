package world_test

import (
	"image"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/life"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cellIn(state byte) life.Patch {
	cell := life.Patch{Cells: life.NewGrid(1, 1), States: []byte{state}}
	cell.Cells.Set(0, 0, state == 1)
	return cell
}

func worldWith(t *testing.T, rule string, side int, states map[image.Point]byte) engine.Engine {
	r := life.MustRule(rule)
	e, err := reference.New(life.Shape{Width: side, Height: side}.Under(r), engine.Plain(r, 0))
	must(t, err)
	for at, state := range states {
		must(t, e.Write(cellIn(state), at))
	}
	return e
}

func TestTransferCarriesTheFadingCellsWhoseStatesExist(t *testing.T) {
	src := worldWith(t, "B2/S/C200", 150, map[image.Point]byte{{0, 0}: 2, {70, 70}: 1, {9, 71}: 4, {149, 149}: 199})
	for rule, states := range map[string]map[image.Point]byte{
		"B2/S/C200": {{10, 10}: 2, {80, 80}: 1, {19, 81}: 4, {159, 159}: 199},
		"B2/S/C4":   {{10, 10}: 2, {80, 80}: 1},
	} {
		got := worldWith(t, rule, 170, nil)
		live, err := world.Transfer(got, src, func(float64) error { return nil })
		must(t, err)
		d, err := world.Diff(worldWith(t, rule, 170, states), got)
		if d.Cells != 0 || live != 1 || err != nil {
			t.Errorf("%s: %d live cells, %+v, %v", rule, live, d, err)
		}
	}
}

func TestDiffTellsFadingStatesApart(t *testing.T) {
	a := worldWith(t, "B2/S/C5", 9, map[image.Point]byte{{8, 2}: 2, {1, 5}: 3, {4, 4}: 4})
	b := worldWith(t, "B2/S/C5", 9, map[image.Point]byte{{8, 2}: 3, {4, 4}: 4})
	if d, err := world.Diff(a, b); d != (world.Difference{Cells: 2, First: image.Pt(8, 2)}) || err != nil {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestSurroundTakesAnyState(t *testing.T) {
	for _, s := range []byte{1, 3} {
		e := worldWith(t, "B0/S/C4", 3, nil)
		must(t, world.Surround(e, cellIn(s), image.Pt(1, 1)))
		all := e.Shape().NewPatch(3, 3)
		must(t, e.Read(all, image.Point{}))
		if want := []byte{s, s, s, s, 0, s, s, s, s}; !slices.Equal(all.States, want) {
			t.Errorf("got %v, want %v", all.States, want)
		}
	}
}
