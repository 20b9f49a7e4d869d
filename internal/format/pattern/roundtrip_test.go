package pattern_test

import (
	"flag"
	"fmt"
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/picture"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

func drawOptions(t *rapid.T) start.Options {
	size := image.Pt(rapid.IntRange(1, 150).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height"))
	rule := rapid.SampledFrom([]string{"Life", "AntiLife", "slider", "async", "B/S", "B2/S34H", "B13=1e-6/S012V", "B3/S23,0145678=0.75/W0.7,1,0.7,1,1,0.7,1,0.7"})
	return start.Options{
		Size:       size,
		Patch:      image.Pt(rapid.IntRange(1, size.X).Draw(t, "patch width"), rapid.IntRange(1, size.Y).Draw(t, "patch height")),
		Rule:       new(must(ruletext.Parse(rule.Draw(t, "rule")))(t)),
		Edge:       new(life.Edge(rapid.IntRange(0, 2).Draw(t, "edge"))),
		Seed:       new(rapid.Uint64().Draw(t, "seed")),
		Generation: new(rapid.Uint64Max(life.MaxGeneration-100).Draw(t, "generation")),
		Colors:     rapid.IntRange(1, 2).Draw(t, "colors"),
		Ages:       new(rapid.Bool().Draw(t, "ages")),
		Fill:       new(life.MustProb(rapid.SampledFrom([]string{"0.5", "0", "0.02", "0.97", "1"}).Draw(t, "fill"))),
	}
}

// kept is what a format holds of a world.
type kept struct {
	Size    image.Point
	Edge    life.Edge
	State   string
	Digests life.Digests
}

func keptOf(t failer, format pattern.Format, e engine.Engine) kept {
	k := kept{e.Shape().Bounds().Max, e.Shape().Edge, fmt.Sprint(life.State{Rule: e.State().Rule(), Seed: e.State().Seed, Generation: e.State().Generation}), must(life.Digest(e))(t)}
	switch format {
	case pattern.FormatNPZ:
		return k
	case pattern.FormatPlaintext:
		k.Digests.Colors = ""
	case pattern.FormatNPY:
		k.Edge, k.State = 0, ""
	}
	k.Digests.Ages = ""
	return k
}

func TestRoundTrip(t *testing.T) {
	check(t, flag.Set("rapid.seed", "1"))
	about := pattern.About{Name: "Œuf 100%", Author: "A. N. Other", Comments: []string{"x = 1, y = 2", "", "  indented o$o!"}}
	for _, format := range []pattern.Format{pattern.FormatNPZ, pattern.FormatRLE, pattern.FormatRLEGzip, pattern.FormatPlaintext, pattern.FormatNPY} {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			o := drawOptions(t)
			saved := load(t, o, nil)
			check(t, saved.Step(rapid.Uint64Max(5).Draw(t, "steps")))
			p := must(pattern.Parse("file", encode(t, format, saved, about)))(t)
			var again start.Options
			if format == pattern.FormatNPY {
				again.Colors = o.Colors
			} else if diff := cmp.Diff(about, p.About, cmp.AllowUnexported(picture.Look{})); diff != "" || len(p.Notes) > 0 {
				t.Fatal(diff, p.Notes)
			}
			if diff := cmp.Diff(keptOf(t, format, saved), keptOf(t, format, load(t, again, p))); diff != "" {
				t.Fatal(diff)
			}
		}))
	}
}

func TestRoundTripOfSeveralBands(t *testing.T) {
	saved := load(t, start.Options{Size: image.Pt(4099, 2100), Fill: new(life.MustProb("0.01")), Colors: 2, Ages: new(true)}, nil)
	for _, format := range []pattern.Format{pattern.FormatNPZ, pattern.FormatRLE, pattern.FormatPlaintext, pattern.FormatNPY} {
		loaded := load(t, start.Options{Colors: 2}, must(pattern.Parse("file", encode(t, format, saved, pattern.About{})))(t))
		if diff := cmp.Diff(keptOf(t, format, saved), keptOf(t, format, loaded)); diff != "" {
			t.Error(format, diff)
		}
	}
}
