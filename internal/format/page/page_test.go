package page_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/format/save"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

func TestASoupOrAPatternIsSmallAndOpensAgain(t *testing.T) {
	three := sim.Knobs(knobAt("a", "0.9"), knobAt("b", "0.8"), knobAt("c", "0.7"))
	for name, c := range map[string]struct {
		options []sim.Option
		steps   uint64
	}{
		"the largest soup": {[]sim.Option{sim.Size(4096, 4096), sim.Fill("0.37"), sim.Colors(2), sim.Generation(7)}, 0},
		"a patch":          {[]sim.Option{sim.Size(2500, 2000), sim.Patch(2001, 1501), sim.Fill("0.123456789")}, 0},
		"stepped noise":    {[]sim.Option{sim.Rule("B012345678=0.5/S012345678=0.5"), sim.Fill("0.4")}, 3},
		"with ages":        {[]sim.Option{sim.Rule("async"), sim.Ages(true), sim.Colors(2), sim.Fill("0.3")}, 40},
		"with states":      {[]sim.Option{sim.Rule("waves")}, 20},
		"three knobs":      {[]sim.Option{sim.Rule("B3=(a*b*c)/S23,4=(a*exp(-b))"), three}, 30},
		"a landscape":      {[]sim.Option{sim.Rule("Herd immunity")}, 0},
		"a pattern":        {[]sim.Option{sim.Pattern("acorn")}, 300},
	} {
		t.Run(name, func(t *testing.T) {
			w := world(t, append(c.options, sim.Seed(1<<64-1))...)
			must(t, w.Step(t.Context(), c.steps))
			path := pageOf(t, w)
			if info, err := os.Stat(path); err != nil || info.Size() >= 300_000 {
				t.Errorf("the page has %d bytes (%v)", info.Size(), err)
			}
			twin, later := world(t, sim.File(path)), w.Generation()+2
			if twin.Shape() != w.Shape() || twin.Grows() != w.Grows() || twin.Family() != w.Family() ||
				digestsAt(t, twin, later) != digestsAt(t, w, later) {
				t.Errorf("it opens as another world: %+v under %s", twin.Shape(), twin.Family())
			}
		})
	}
}

func TestAnEditedSoupIsSavedAsItsCells(t *testing.T) {
	for _, steps := range []uint64{0, 5} {
		w := world(t, sim.Rule("async"), sim.Ages(true), sim.Colors(2), sim.Seed(1))
		must(t, w.Step(t.Context(), steps))
		must(t, w.Write(life.Shape{}.NewPatch(4, 4), image.Pt(700, 900)))
		if digestsAt(t, world(t, sim.File(pageOf(t, w))), steps) != digestsAt(t, w, steps) {
			t.Errorf("an edit after %d steps is lost", steps)
		}
	}
}

// sample is a page of format version 1, with letters, states, a landscape and a ramp. It must open for good.
const sample = "testdata/version-1.html"

func TestSampleOpens(t *testing.T) {
	text, err := os.ReadFile(sample)
	must(t, err)
	want := life.Digests{ // at generation 60, by the reference engine from the sample's flags
		Cells:  "ccad646da6f5272bb300a14e087c6ad8eb5cb05a6ca80b352d198b4ca3a8e135",
		Ages:   "a453396526406df96897fe0ab9283d03df3d8b77df00d074a640944e3cfa29cd",
		States: "079d8d6435cc1c3bbf06211465882b82c3fda1a83488e583c573bf840daa86c9",
	}
	for name, saved := range map[string][]byte{
		"as written": text,
		"by Windows": append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...),
		"by a browser": append([]byte("\n<!-- saved from url=(0014)about:internet -->\n"),
			bytes.ReplaceAll(text, []byte("data-world "), []byte(`data-world="" `))...),
	} {
		path := filepath.Join(t.TempDir(), "sample.htm")
		must(t, os.WriteFile(path, saved, 0o600))
		if got := digestsAt(t, world(t, sim.File(path)), 60); got != want {
			t.Errorf("%s, it leads to %+v", name, got)
		}
		p, err := pattern.Open(t.Context(), path, nil)
		if must(t, err); p.Look.String() != "ember+trails" || *p.Seed != 1<<64-1 {
			t.Errorf("%s, it has the palette %s and the seed %d", name, p.Look, *p.Seed)
		}
	}
}

func TestDamagedPagesAreRefused(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		must(t, err)
		return string(text)
	}
	cells, fresh := read(sample), read(pageOf(t, soup(t, "Life")))
	for want, text := range map[string]string{
		"cut short":            strings.Split(cells, `"program"`)[0],
		"update Life+":         strings.Replace(cells, `"lifeplus":1,`, `"lifeplus":2,"width":[],`, 1),
		"did not write":        "<!DOCTYPE html>\n<title>Not found</title>",
		"is damaged":           strings.Replace(cells, `"height":40`, `"height":41`, 1),
		"unknown layers":       strings.Replace(cells, `"layers":"`, `"layers":"x,`, 1),
		"missing or unread":    strings.Replace(cells, `"ages":"`, `"other":"`, 1),
		"too large for a page": strings.Replace(fresh, `"width":96`, `"width":9600000`, 1),
		"too many generations": strings.Replace(fresh, `"generation":"0"`, `"generation":"1000000000"`, 1),
		"not a probability":    strings.Replace(fresh, `"density":"`, `"density":"x`, 1),
	} {
		p, err := pattern.Parse("page", text)
		if err == nil {
			_, err = p.Measure(t.Context(), nil)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTooLargeIsRefusedWithTheLimit(t *testing.T) {
	ramp := "0@0"
	for i := 1; i < 40; i++ {
		ramp += fmt.Sprintf(",%d@%d", i%2, 1000*i)
	}
	many := sim.Knobs(sim.Knob{Name: "a", Kind: "ramp", Setting: ramp},
		sim.Knob{Name: "b", Kind: "across", Setting: "0:1"}, sim.Knob{Name: "c", Kind: "up", Setting: "0:1"})
	for limit, w := range map[string]*sim.World{
		"16,777,216": world(t, sim.Size(4097, 4096), sim.Fill("0")),
		"16384":      world(t, sim.Size(1, 16385)),
		"4,194,304":  world(t, sim.Rule("B3=(a*b*c)/S23"), many),
	} {
		path := filepath.Join(t.TempDir(), "large.html")
		err := w.Save(t.Context(), path)
		if _, missing := os.Stat(path); err == nil || !strings.Contains(err.Error(), limit) ||
			!errors.Is(missing, os.ErrNotExist) {
			t.Errorf("got %v, and %v for the file", err, missing)
		}
	}
}

func TestPaintKeepsItsRuleWhenASliderMoves(t *testing.T) {
	plan, err := knobs.Plain(life.MustRule("B3/S23,4=0.5")).Resized(image.Pt(100, 70))
	must(t, err)
	plan, err = plan.Paint(image.Rect(40, 40, 90, 50), life.MustRule("B2-a,3=0.25/S12"))
	must(t, err)
	e, err := cpu.New(life.Shape{Width: 100, Height: 70}, engine.State{Plan: plan}, cpu.Options{})
	must(t, err)
	defer e.Close()
	must(t, e.Fill(life.MustProb("0.4")))
	path := filepath.Join(t.TempDir(), "paint.html")
	must(t, save.World(t.Context(), path, e, pattern.About{}, nil))

	must(t, e.Step(5))
	state := e.State()
	state.Plan, err = plan.Following(knobs.Recipe{Rule: life.MustRule("B36/S23,4=0.5")})
	must(t, errors.Join(err, e.SetState(state), e.Step(5)))
	want, err := life.Digest(e)
	must(t, err)
	b := newTab(t)
	if b.open(path, "#B6=1@5&generation=10", "paused"); b.digests() != want {
		t.Errorf("the page has %v, and Life+ %v", b.digests(), want)
	}
	must(t, e.Step(5))
	if want, err = life.Digest(e); err != nil || digestsAt(t, b.saved(), 15) != want {
		t.Errorf("the saved file has another future (%v)", err)
	}
}
