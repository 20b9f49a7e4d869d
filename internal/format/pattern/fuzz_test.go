package pattern_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/cells/planes"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// fuzz checks that a file is refused, or else has the cells that were measured
// and keeps them through RLE. The prefix holds the fuzzer to one format.
func fuzz(f *testing.F, prefix string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(strings.TrimPrefix(seed, prefix)))
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		p, err := pattern.Parse("file", prefix+string(rest))
		if err != nil {
			return
		}
		if s, err := start.New(start.Options{}, p); err == nil && !p.Whole && !p.LiveIn(s.Shape.Bounds().Sub(s.Area.Min)) {
			t.Fatalf("cells are placed at %v, outside the world", s.Area)
		}
		if p.Inverted { // Measure counts the file's cells, which Patch would draw as holes
			check(t, p.Invert())
		}
		extent, err := p.Measure(t.Context(), nil)
		if err != nil || max(p.Box.X, p.Box.Y) > 1024 {
			return
		}
		all := must(p.Patch(t.Context()))(t)
		occupied, alive := planes.Occupied(all), all.Cells.Count()
		drawn := pattern.Extent{Population: alive, Fading: occupied.Count() - alive, Live: planes.LiveBounds(occupied)}
		if drawn != extent {
			t.Fatalf("measured %+v, drew %+v", extent, drawn)
		}
		rule := must(life.Conway().WithStates(2 + p.Fading))(t)
		again := must(pattern.Parse("file", pattern.RLE(all, rule)))(t)
		if drawing(t, again) != drawing(t, p) || !slices.Equal(statesOf(t, again), statesOf(t, p)) {
			t.Fatalf("%s came back as %s", drawing(t, p), drawing(t, again))
		}
	})
}

func FuzzAnyFormat(f *testing.F) {
	seeds := []string{gzipped(gliders["RLE"]), samplePNG(f), "\xff\xfeo\x00!\x00"}
	fuzz(f, "", slices.Concat(seeds, slices.Collect(maps.Keys(cellCases)), slices.Collect(maps.Keys(refusalCases)))...)
}

func FuzzRLE(f *testing.F) {
	fuzz(f, "", gliders["RLE"], "x = 2, y = 1, rule = B0/S8\no!", "#CXRLE Pos=-1,-1 Gen=7\n#C lifeplus rule=B3=0.5/S23 size=9x9 edge=mirror seed=1\nx = 3, y = 2, rule = Immigration:P9,9\nA.B$2A!")
}

func FuzzStates(f *testing.F) { fuzz(f, "", slices.Collect(maps.Keys(stateCases))...) }

func FuzzPlaintext(f *testing.F) {
	fuzz(f, "!", gliders["plaintext"], "!Name: a\n!lifeplus rule=B3/S23 pos=1,1\nO\n\n.*")
}

func FuzzLife(f *testing.F) { fuzz(f, "#Life 1.0", gliders["Life 1.05"], gliders["Life 1.06"]) }

func FuzzMacrocell(f *testing.F) {
	fuzz(f, "[M2]", gliders["macrocell"], solidMacrocell(6), "[M2]\n#R Immigration:T8,8\n#G 5\n1 1 0 0 2\n2 1 0 0 1")
}

func FuzzNPY(f *testing.F) {
	fuzz(f, "\x93NUMPY",
		npy("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 2), }", "\x00\x01\x02\x00"),
		npy("{'descr': '>f2', 'fortran_order': True, 'shape': (1, 2), }", "\x80\x00\x3c\x00"))
}

func FuzzNPZ(f *testing.F) {
	fuzz(f, "PK\x03\x04", string(must(os.ReadFile(version1))(f)), string(must(os.ReadFile(version3))(f)))
}

func FuzzPage(f *testing.F) {
	const world = `{"lifeplus":1,"width":8,"height":4,"edge":"torus","grows":"","seed":"3","generation":"2",`
	fuzz(f, `<!DOCTYPE html><script type="application/json" data-world>`,
		world+`"family":"B3=a/S23","knobs":["set a=0.5"],"layers":"cells","soup":{"density":"0.5","width":8,"height":3,"generation":"0"}}`,
		world+`"family":"B2/S/C3","layers":"cells,states","cells":{"cells":"H4sIAAAAAAAA/2Jg4GAABAAA//8UVZ3pBAAAAA==","states":"H4sIAAAAAAAA/2LABIxMSBxAAAAA//+3EqcoIAAAAA=="}}`)
}
