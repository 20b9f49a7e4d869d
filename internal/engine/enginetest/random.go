package enginetest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Random runs seeded random worlds beside the reference. Every third has more than two states.
func Random(t *testing.T, open Open, seed uint64, cases int) {
	for i := range cases {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			d := dice{Rand: rand.New(rand.NewPCG(seed, uint64(i)))}
			if i%3 == 2 {
				d = d.withStates()
			}
			d.story(t, open, d.shape(), d.state())
		})
	}
}

// Story takes one world through the random cases' steps, edits and changes.
func Story(t *testing.T, open Open, shape life.Shape, r life.Rule) {
	d := dice{rand.New(rand.NewPCG(shape.Cells(), 0)), r.States() - 2}
	d.story(t, open, shape.Under(r), engine.State{Plan: knobs.Plain(r), Seed: 7, Generation: 1<<32 - 9})
}

// twins is a world on the engine under test and on the reference.
type twins struct {
	*testing.T
	got, want engine.Engine
}

func (d dice) story(t *testing.T, open Open, shape life.Shape, state engine.State) {
	w := twins{t, open.world(t, shape, state), Reference.world(t, shape, state)}
	step := func() {
		steps := 1 + d.Uint64N([]uint64{3, 20}[d.IntN(2)])
		w.do(fmt.Sprint(steps, " steps"), func(e engine.Engine) error { return e.Step(steps) })
	}
	edit := func() {
		area := d.rectangle(shape)
		patch := d.patch(area.Size())
		w.do(fmt.Sprint("a write to ", area), func(e engine.Engine) error { return e.Write(patch, area.Min) })
	}
	density := d.prob()
	w.do("a fill at "+density.String(), func(e engine.Engine) error { return e.Fill(density) })
	edit()
	w.do("9 steps", func(e engine.Engine) error { return e.Step(9) })
	edit()
	w.compareCounts()
	step()
	next := d.state()
	w.do("a change of state", func(e engine.Engine) error { return e.SetState(next) })
	edit()
	step()
	step()
	edit()
	w.compareRead(d.rectangle(shape))
	for _, scale := range []int{1, 2 + d.IntN(15), 17 + d.IntN(40)} {
		w.comparePicture(d.rectangle(shape), scale)
	}
	w.do("a second fill", func(e engine.Engine) error { return e.Fill(life.MustProb("0.3")) })
	step()
}

func (w twins) do(what string, action func(engine.Engine) error) {
	w.Helper()
	must(w.T, action(w.want))
	must(w.T, action(w.got))
	d, err := world.Diff(w.want, w.got)
	must(w.T, err)
	if d.Cells != 0 {
		w.Fatalf("%+v under %s: after %s, %d cells differ, first %v", w.want.Shape(), w.want.State().Rule(), what, d.Cells, d.First)
	}
	if got, want := fmt.Sprint(w.got.State()), fmt.Sprint(w.want.State()); got != want {
		w.Fatalf("after %s the state is %s, want %s", what, got, want)
	}
	if got, want := population(w.T, w.got), population(w.T, w.want); got != want {
		w.Fatalf("after %s the population is %d, want %d", what, got, want)
	}
}

func (w twins) compareCounts() {
	var tables []engine.Census
	var tallies []engine.Tally
	w.do("a tallied step", func(e engine.Engine) error {
		table, err := e.Census()
		must(w.T, err)
		tally, err := engine.StepTally(e, 1)
		tables, tallies = append(tables, table), append(tallies, tally)
		return err
	})
	if tables[0] != tables[1] || tallies[0] != tallies[1] {
		w.Errorf("counted %v and %+v, want %v and %+v", tables[1], tallies[1], tables[0], tallies[0])
	}
}

// compareRead asks for every layer, whether the world has it or not.
func (w twins) compareRead(area image.Rectangle) {
	read := func(e engine.Engine) life.Patch {
		p := life.Shape{TwoColors: true, Ages: true, Fading: 1}.NewPatch(area.Dx(), area.Dy())
		p.Ages[0], p.States[0] = 9, 9
		p.Colors.Set(0, 0, true)
		must(w.T, e.Read(p, area.Min))
		return p
	}
	if !reflect.DeepEqual(read(w.got), read(w.want)) {
		w.Errorf("reading %v of %+v gives other cells than the reference's", area, w.want.Shape())
	}
}

func (w twins) comparePicture(area image.Rectangle, scale int) {
	view := picture.View{Area: area, Scale: scale, Palette: picture.MustLook("paper").Palette(w.want.Shape())}
	slices.Reverse(view.Palette.O[:])
	w.compareView(view, 2) // a pixel that spans two textures is rounded in each
	view.Reveal = true
	w.compareView(view, 0)
}

func (w twins) compareView(view picture.View, tolerance int) {
	got, err := picture.Of(w.got, view)
	must(w.T, err)
	want, err := picture.Of(w.want, view)
	must(w.T, err)
	for i, value := range want.Pix {
		if d := int(got.Pix[i]) - int(value); d < -tolerance || d > tolerance {
			w.Fatalf("%v at scale %d of %+v, revealing %v: byte %d of the picture is %d, want %d",
				view.Area, view.Scale, w.want.Shape(), view.Reveal, i, got.Pix[i], value)
		}
	}
}
