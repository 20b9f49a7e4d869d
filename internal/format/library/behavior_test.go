package library

import (
	"image"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/life"
)

// field is a pattern in the middle of an empty world.
type field struct {
	t *testing.T
	engine.Engine
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func plant(t *testing.T, entry Entry, side int) field {
	host := machine.NewHost(machine.Options{})
	t.Cleanup(host.Close)
	e, err := host.Open(engine.CPU, life.Shape{Width: side, Height: side, Edge: life.Dead}, engine.Plain(life.Conway(), 0))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	p := must(entry.Open(t.Context()))
	if err := e.Write(must(p.Patch(t.Context())), image.Pt(side, side).Sub(p.Box).Div(2)); err != nil {
		t.Fatal(err)
	}
	return field{t, e}
}

// at runs on to a generation and returns its population.
func (f field) at(generation uint64) int {
	if err := f.Step(generation - f.State().Generation); err != nil {
		f.t.Fatal(err)
	}
	return int(must(f.Population()))
}

// figure returns the cells in their bounding box, and its corner.
func (f field) figure() (string, image.Point) {
	all := f.Shape().NewPatch(f.Shape().Width, f.Shape().Height)
	if err := f.Read(all, image.Point{}); err != nil {
		f.t.Fatal(err)
	}
	box := planes.LiveBounds(all.Cells)
	cells := life.NewGrid(box.Dx(), box.Dy())
	cells.Copy(image.Point{}, all.Cells, box)
	return pattern.RLE(life.Patch{Cells: cells}, life.Conway()), box.Min
}

type check func(*testing.T, Entry)

// repeats checks the least period, and the distances moved in it, shorter first.
func repeats(period uint64, short, long int) check {
	return func(t *testing.T, entry Entry) {
		f := plant(t, entry, 64)
		first, from := f.figure()
		for generation := uint64(1); generation <= period; generation++ {
			f.at(generation)
			if figure, _ := f.figure(); (figure == first) != (generation == period) {
				t.Fatalf("generation %d is\n%s", generation, figure)
			}
		}
		_, to := f.figure()
		moved := []int{max(to.X-from.X, from.X-to.X), max(to.Y-from.Y, from.Y-to.Y)}
		if slices.Min(moved) != short || slices.Max(moved) != long {
			t.Errorf("moved by %v", moved)
		}
	}
}

// settles checks the generation from which the population stays as it is.
func settles(lifespan uint64, population, side int) check {
	return func(t *testing.T, entry Entry) {
		f := plant(t, entry, side)
		if f.at(lifespan-2) == population && f.at(lifespan-1) == population {
			t.Error("settled early")
		}
		for generation := lifespan; generation < lifespan+10; generation++ {
			if got := f.at(generation); got != population {
				t.Fatalf("generation %d has %d cells, want %d", generation, got, population)
			}
		}
	}
}

// grows checks that each period after a start-up adds the same number of cells.
func grows(from, period uint64, cells, side int) check {
	return func(t *testing.T, entry Entry) {
		f := plant(t, entry, side)
		before := f.at(from)
		for n := 1; n <= 3; n++ {
			if got := f.at(from+uint64(n)*period) - before; got != n*cells {
				t.Errorf("%d periods add %d cells, want %d", n, got, n*cells)
			}
		}
	}
}

// spreads checks that each doubling of time multiplies the growth by about factor.
func spreads(time uint64, factor float64, side int) check {
	return func(t *testing.T, entry Entry) {
		f := plant(t, entry, side)
		a, b, c := f.at(time), f.at(2*time), f.at(4*time)
		if got := float64(c-b) / float64(b-a); b <= a || got < 0.7*factor || got > 1.3*factor {
			t.Errorf("populations %d, %d, %d: growth rose %.1f times, want %v", a, b, c, got, factor)
		}
	}
}

var behavior = map[string]check{
	"Blinker": repeats(2, 0, 0), "Toad": repeats(2, 0, 0), "Beacon": repeats(2, 0, 0), "Clock": repeats(2, 0, 0),
	"Pulsar": repeats(3, 0, 0), "Octagon II": repeats(5, 0, 0), "Figure eight": repeats(8, 0, 0),
	"Kok's galaxy": repeats(8, 0, 0), "Pentadecathlon": repeats(15, 0, 0), "Queen bee shuttle": repeats(30, 0, 0),

	"Glider": repeats(4, 1, 1), "Lightweight spaceship": repeats(4, 0, 2), "Middleweight spaceship": repeats(4, 0, 2),
	"Heavyweight spaceship": repeats(4, 0, 2), "Loafer": repeats(7, 0, 1), "Weekender": repeats(7, 0, 2), "Copperhead": repeats(10, 0, 1),

	"Gosper glider gun": grows(30, 30, 5, 256), "Simkin glider gun": grows(240, 120, 5, 512),

	"R-pentomino": settles(1103, 116, 640), "B-heptomino": settles(148, 28, 256), "Pi-heptomino": settles(173, 55, 256),
	"Thunderbird": settles(243, 46, 256), "Diehard": settles(130, 0, 128), "Acorn": settles(5206, 633, 2688),

	"Puffer train": spreads(700, 2, 2944), "Space rake": grows(100, 20, 5, 256), "Switch engine seed": grows(2400, 288, 32, 768),
	"Switch engine breeder": spreads(640, 4, 2816), "Spacefiller": spreads(100, 4, 512),

	"Garden of Eden": isOrphan,
}

func TestEachPatternDoesWhatItIsKnownFor(t *testing.T) {
	for _, entry := range All() {
		t.Run(entry.Name, func(t *testing.T) {
			switch check := behavior[entry.Name]; {
			case entry.Category == StillLifes:
				repeats(1, 0, 0)(t, entry)
			case check == nil:
				t.Error("no check of its behavior")
			default:
				check(t, entry)
			}
		})
	}
}
