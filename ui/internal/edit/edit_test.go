package edit

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/reference"
	"github.com/lifeplus/lifeplus/life"
)

// patchOf reads rows of x, o and dots, with spaces between them.
func patchOf(text string) life.Patch {
	rows := strings.Fields(text)
	p := life.Shape{TwoColors: true}.NewPatch(len(rows[0]), len(rows))
	each(p, func(x, y int) { put(p, x, y, Ink(strings.IndexByte("xo.", rows[y][x]))) })
	return p
}

func textOf(p life.Patch) string {
	var text strings.Builder
	each(p, func(x, y int) {
		if x == 0 && y > 0 {
			text.WriteByte(' ')
		}
		text.WriteByte("xo."[inkAt(p, x, y)])
	})
	return text.String()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func empty(width, height int, edge life.Edge) engine.Engine {
	return must(reference.New(life.Shape{Width: width, Height: height, Edge: edge, TwoColors: true, Ages: true}, engine.Plain(life.Rule{}, 0)))
}

func all(e engine.Engine) life.Patch { return must(Copy(e, e.Shape().Bounds())) }

func TestEdits(t *testing.T) {
	const before = "xo.. .... ...x"
	paste := func(mode Mode, at image.Point) func(engine.Engine) error {
		return func(e engine.Engine) error { return Clip{Patch: patchOf("o. xo"), Mode: mode}.Paste(e, at) }
	}
	for _, c := range []struct {
		name string
		edge life.Edge
		edit func(engine.Engine) error
		want string
	}{
		{"paint", life.Dead, func(e engine.Engine) error { return Paint(e, image.Rect(1, -5, 9, 2), O) }, "xooo .ooo ...x"},
		{"invert", life.Dead, func(e engine.Engine) error { return Invert(e, image.Rect(1, 0, 4, 3), X) }, "x.xx .xxx .xx."},
		{"paste over", life.Dead, paste(Over, image.Pt(0, 0)), "oo.. xo.. ...x"},
		{"paste instead", life.Dead, paste(Replace, image.Pt(0, 0)), "o... xo.. ...x"},
		{"paste holes", life.Dead, paste(Holes, image.Pt(0, 0)), ".o.. .... ...x"},
		{"paste past the edge", life.Dead, paste(Over, image.Pt(3, 2)), "xo.. .... ...o"},
		{"paste around a torus", life.Torus, paste(Over, image.Pt(-1, -1)), "oo.x .... ...o"},
	} {
		e := empty(4, 3, c.edge)
		if err := e.Write(patchOf(before), image.Point{}); err != nil {
			t.Fatal(err)
		}
		if err := c.edit(e); err != nil || textOf(all(e)) != c.want {
			t.Errorf("%s: got %s, want %s; error %v", c.name, textOf(all(e)), c.want, err)
		}
	}
}

func TestTurns(t *testing.T) {
	for turn, want := range map[Turn]string{Clockwise: ".x .o x.", Anticlockwise: ".x o. x.", LeftRight: ".ox x..", TopBottom: "..x xo."} {
		if got := textOf(Clip{Patch: patchOf("xo. ..x")}.Turned(turn).Patch); got != want {
			t.Errorf("turn %d: got %s, want %s", turn, got, want)
		}
	}
}

func TestAStrokeHasNoGapsAndStaysNearItsLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coordinate, size := rapid.IntRange(0, 149), rapid.IntRange(1, 9).Draw(t, "size")
		from, to := image.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")), image.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
		e := empty(150, 150, life.Dead)
		if err := (Brush{Size: size, Density: life.Certain()}).Line(e, from, to); err != nil {
			t.Fatal(err)
		}
		cells := all(e).Cells
		d := to.Sub(from)
		if most := 2 * size * (max(d.X, -d.X, d.Y, -d.Y) + size); !cells.At(to.X, to.Y) || cells.Count() > uint64(most) {
			t.Fatalf("%d cells drawn, the last one %v", cells.Count(), cells.At(to.X, to.Y))
		}
		if wipe(cells, from); cells.Count() != 0 {
			t.Fatalf("%d cells are not joined to the first", cells.Count())
		}
	})
}

// wipe empties the cells that are joined to p.
func wipe(g *life.Grid, p image.Point) {
	if p.In(g.Bounds()) && g.At(p.X, p.Y) {
		g.Set(p.X, p.Y, false)
		for _, d := range life.Neighbors() {
			wipe(g, p.Add(d))
		}
	}
}

func TestSprayKeepsItsDensityWithinAStroke(t *testing.T) {
	e := empty(100, 100, life.Dead)
	for _, stroke := range []struct{ seed, least, most uint64 }{{1, 2850, 3150}, {1, 2850, 3150}, {2, 4950, 5250}} {
		if err := (Brush{Size: 200, Density: life.MustProb("0.3"), Seed: stroke.seed}).Line(e, image.Pt(50, 50), image.Pt(52, 50)); err != nil {
			t.Fatal(err)
		}
		if n := must(e.Population()); n < stroke.least || n > stroke.most {
			t.Errorf("after seed %d there are %d cells", stroke.seed, n)
		}
	}
}

func TestTransferKeepsTheMiddle(t *testing.T) {
	src, dst := empty(4, 2, life.Torus), empty(2, 4, life.Dead)
	if err := src.Write(patchOf("xo.x .xxo"), image.Point{}); err != nil {
		t.Fatal(err)
	}
	kept := must(world.Transfer(dst, src, func(float64) error { return nil }))
	if lost := 6 - kept; lost != 3 || textOf(all(dst)) != ".. o. xx .." {
		t.Errorf("lost %d and kept %s", lost, textOf(all(dst)))
	}
}
