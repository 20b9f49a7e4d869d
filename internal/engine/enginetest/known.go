package enginetest

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// draw returns the cells of rows like ".#./..#/###".
func draw(rows string) life.Patch {
	lines := strings.Split(rows, "/")
	cells := life.NewGrid(len(lines[0]), len(lines))
	for y, line := range lines {
		for x, c := range line {
			cells.Set(x, y, c == '#')
		}
	}
	return life.Patch{Cells: cells}
}

func readAll(t *testing.T, e engine.Engine) life.Patch {
	t.Helper()
	shape := e.Shape()
	all := shape.NewPatch(shape.Width, shape.Height)
	must(t, e.Read(all, image.Point{}))
	return all
}

func patterns(t *testing.T, open Open) {
	const glider = ".#./..#/###"
	for _, c := range []struct {
		name, start, end string
		edge             life.Edge
		from, to         image.Point
		steps            uint64
	}{
		{"a block stays", "##/##", "##/##", life.Dead, image.Pt(31, 0), image.Pt(31, 0), 7},
		{"a blinker turns", "###", "#/#/#", life.Torus, image.Pt(31, 5), image.Pt(32, 4), 5},
		{"a glider moves", glider, glider, life.Torus, image.Pt(28, 3), image.Pt(33, 8), 20},
		{"a glider circles the torus", glider, glider, life.Torus, image.Pt(5, 5), image.Pt(5, 5), 4 * 40},
		{"a blinker dies at a dead edge", "###", ".", life.Dead, image.Pt(9, 0), image.Point{}, 2},
		{"a domino at a mirror is a block", "##", "##", life.Mirror, image.Pt(9, 19), image.Pt(9, 19), 6},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := open.world(t, life.Shape{Width: 40, Height: 20, Edge: c.edge}, engine.Plain(life.Conway(), 0))
			must(t, e.Write(draw(c.start), c.from))
			must(t, e.Step(c.steps))
			want, end := life.NewGrid(40, 20), draw(c.end).Cells
			want.Copy(c.to, end, end.Bounds())
			if got := readAll(t, e).Cells; !reflect.DeepEqual(got, want) {
				t.Errorf("got %d cells, not %s at %v", got.Count(), c.end, c.to)
			}
		})
	}
}

func antiLife(t *testing.T, open Open) {
	shape := life.Shape{Width: 136, Height: 50}
	invert := func(p life.Patch) life.Patch {
		for i := range p.Cells.Bits {
			p.Cells.Bits[i] ^= 0xff
		}
		return p
	}
	plain := open.world(t, shape, engine.Plain(life.Conway(), 3))
	anti := open.world(t, shape, engine.Plain(life.MustRule("B0123478/S01234678"), 0))
	must(t, plain.Fill(life.MustProb("0.4")))
	must(t, anti.Write(invert(readAll(t, plain)), image.Point{}))
	must(t, plain.Step(60))
	must(t, anti.Step(60))
	if population(t, plain) == 0 || !reflect.DeepEqual(invert(readAll(t, anti)), readAll(t, plain)) {
		t.Error("AntiLife is not the complement of a living Life")
	}
}

// longBatchAges crosses the length beyond which engines skip ages.
func longBatchAges(t *testing.T, open Open) {
	shape, state := life.Shape{Width: 128, Height: 24, Ages: true}, engine.Plain(life.MustRule("B3/S23,0145678=0.9"), 5)
	w := twins{t, open.world(t, shape, state), Reference.world(t, shape, state)}
	w.do("a fill", func(e engine.Engine) error { return e.Fill(life.MustProb("0.3")) })
	for _, steps := range []uint64{254, 1, 256, 255, 301} {
		w.do("a long batch", func(e engine.Engine) error { return e.Step(steps) })
	}
}

func refusals(t *testing.T, open Open) {
	if _, err := open(life.Shape{Width: 0, Height: 5}, engine.Plain(life.Rule{}, 0)); err == nil {
		t.Error("opened a world of width 0")
	}
	e := open.world(t, life.Shape{Width: 8, Height: 8}, engine.State{Plan: knobs.Plain(life.Conway()), Generation: life.MaxGeneration - 1})
	for what, err := range map[string]error{
		"a write outside":          e.Write(draw("##"), image.Pt(7, 0)),
		"a read outside":           e.Read(draw("##"), image.Pt(0, -1)),
		"a patch of unequal sizes": e.Write(life.Patch{Cells: life.NewGrid(2, 2), Ages: []byte{1}}, image.Point{}),
		"a grid without a stride":  e.Write(life.Patch{Cells: &life.Grid{Width: 3, Height: 3, Bits: []byte{2, 4, 7}}}, image.Point{}),
		"a grid without bits":      e.Read(life.Patch{Cells: &life.Grid{Width: 8, Height: 8, Stride: 1}}, image.Point{}),
		"a step past the end":      e.Step(2),
		"a generation too large":   e.SetState(engine.State{Plan: e.State().Plan, Generation: life.MaxGeneration + 1}),
	} {
		if err == nil {
			t.Errorf("accepted %s", what)
		}
	}
	must(t, e.Step(1))
	if n, g := population(t, e), e.State().Generation; n != 0 || g != life.MaxGeneration {
		t.Errorf("refusals left %d cells at generation %d", n, g)
	}

	must(t, e.SetState(engine.Plain(life.Rule{}, 0)))
	e.Close()
	_, err := e.Population()
	for i, err := range []error{err, e.Step(1), e.Fill(life.Certain()), e.Read(draw("##"), image.Point{}), e.Write(draw("##"), image.Point{})} {
		if err == nil {
			t.Errorf("call %d worked on a closed world", i)
		}
	}
}
