package sim_test

import (
	"context"
	"errors"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/life"
	"github.com/lifeplus/lifeplus/sim"
)

const async = "B3=a/S23,0145678=1-a"

func set(name, value string) sim.Knob { return sim.Knob{Name: name, Kind: "set", Setting: value} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, options ...sim.Option) *sim.World {
	t.Helper()
	w, err := sim.Open(t.Context(), append([]sim.Option{sim.Size(70, 45), sim.Seed(1), sim.Engine("cpu")}, options...)...)
	must(t, err)
	t.Cleanup(w.Close)
	return w
}

func same(t *testing.T, a, b *sim.World) {
	t.Helper()
	first, err := a.Digest()
	must(t, err)
	second, err := b.Digest()
	must(t, err)
	if first != second || a.Rule() != b.Rule() || !reflect.DeepEqual(a.Knobs(), b.Knobs()) {
		t.Errorf("got %v under %s %v, and %v under %s %v", first, a.Rule(), a.Knobs(), second, b.Rule(), b.Knobs())
	}
}

func TestAChangeOfRuleIsLikeResumingWithIt(t *testing.T) {
	w := open(t, sim.Ages(true), sim.Colors(2))
	path := filepath.Join(t.TempDir(), "w.npz")
	for _, change := range []struct {
		rule  string
		knobs []sim.Knob
	}{
		{async, []sim.Knob{set("a", "0.7")}},
		{"", []sim.Knob{{Name: "a", Kind: "ramp", Setting: "0.2@0,0.9@40"}}},
		{"B3=a/S23,4=s", []sim.Knob{{Name: "s", Kind: "across", Setting: "0:1"}}},
		{"mazes", nil},
		{"B2-a/S12", nil},
		{"", nil},
		{"23/36", nil},
	} {
		must(t, w.Save(t.Context(), path))
		options := []sim.Option{sim.File(path), sim.Engine("ref"), sim.Knobs(change.knobs...)}
		if change.rule == "" {
			must(t, w.SetKnobs(change.knobs...))
		} else {
			must(t, w.SetRule(change.rule, change.knobs...))
			options = append(options, sim.Rule(change.rule))
		}
		resumed := open(t, options...)
		must(t, w.Step(t.Context(), 9))
		must(t, resumed.Step(t.Context(), 9))
		same(t, w, resumed)
	}
	if w.Rule() != "B36/S23" || w.Family() != "" || w.Generation() != 63 {
		t.Errorf("got %q of %q at generation %d", w.Rule(), w.Family(), w.Generation())
	}
}

func TestAPresetsKnobCanBeTurned(t *testing.T) {
	opened, changed := open(t, sim.Rule("async")), open(t)
	must(t, changed.SetRule("async"))
	for _, w := range []*sim.World{opened, changed} {
		must(t, w.SetKnobs(sim.Knob{Name: "a", Setting: "0.2"}))
		if want := "B3=0.2/S23,0145678=0.8"; w.Rule() != want {
			t.Errorf("the rule is %s, want %s", w.Rule(), want)
		}
	}
}

func TestAPatchIsTheMiddleOfAWholeFill(t *testing.T) {
	whole, patched := open(t), open(t, sim.Patch(10, 5))
	middle, corner := whole.Shape().NewPatch(10, 5), image.Pt(30, 20)
	must(t, whole.Read(middle, corner))
	pasted := open(t, sim.Fill("0"))
	must(t, pasted.Write(middle, corner))
	same(t, patched, pasted)
}

func TestTheSeedAndTheGenerationDecideTheNoise(t *testing.T) {
	first := open(t, sim.Rule("async"), sim.Seed(7))
	must(t, first.Step(t.Context(), 5))
	path := filepath.Join(t.TempDir(), "bare.npy")
	must(t, first.Save(t.Context(), path))
	second := open(t, sim.File(path), sim.Rule("async"), sim.Seed(first.Seed()), sim.Generation(5), sim.Engine("ref"))
	must(t, first.Step(t.Context(), 3))
	must(t, second.Step(t.Context(), 3))
	same(t, first, second)
	if name, device := second.Engine(); second.Seed() != 7 || second.Generation() != 8 || name != "ref" || device == "" {
		t.Errorf("got seed %d at generation %d on %s (%s)", second.Seed(), second.Generation(), name, device)
	}
}

func TestADeviceThatIsNotThereIsRefused(t *testing.T) {
	// The kind depends on whether this build and machine have any GPU to list.
	_, err := sim.Open(t.Context(), sim.Size(8, 8), sim.Device("abacus"))
	if !errors.Is(err, sim.ErrInput) && !errors.Is(err, sim.ErrEngine) {
		t.Errorf("got %v", err)
	}
}

func TestEveryFormatOpensAgain(t *testing.T) {
	w := open(t)
	for _, name := range []string{"w.npz", "w.rle", "w.rle.gz", "w.cells", "w.npy", "w.png"} {
		path := filepath.Join(t.TempDir(), name)
		must(t, w.Save(t.Context(), path))
		same(t, w, open(t, sim.File(path)))
	}
}

func TestAFilmHasAFrameEverySoManySteps(t *testing.T) {
	w, path := open(t), filepath.Join(t.TempDir(), "w.gif")
	must(t, w.Draw(t.Context(), path, sim.Drawing{Scale: "2", Steps: 11, Every: 5}))
	data, err := os.ReadFile(path)
	must(t, err)
	film, err := gif.DecodeAll(strings.NewReader(string(data)))
	must(t, err)
	if len(film.Image) != 3 || film.Config.Width != 140 || w.Generation() != 11 {
		t.Errorf("got %d frames %d wide, and generation %d", len(film.Image), film.Config.Width, w.Generation())
	}
}

func TestAnInterruptedWorldIsWhole(t *testing.T) {
	w, twin := open(t, sim.Rule("async")), open(t, sim.Rule("async"))
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := w.Step(ctx, 1<<50); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
	must(t, twin.Step(t.Context(), w.Generation()))
	same(t, w, twin)
}

func TestTheEdgeIsNotedOnce(t *testing.T) {
	var notes []string
	w := open(t, sim.Pattern("glider"), sim.Notes(func(text string) { notes = append(notes, text) }))
	for range 200 {
		must(t, w.Step(t.Context(), 1))
		must(t, w.SetKnobs())
	}
	if len(notes) != 1 || !strings.Contains(notes[0], "dead edge") {
		t.Errorf("got %q", notes)
	}
}

func TestEachErrorHasOneKind(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	opening := func(options ...sim.Option) error {
		_, err := sim.Open(ctx, options...)
		return err
	}
	damaged := filepath.Join(folder, "damaged.rle")
	must(t, os.WriteFile(damaged, []byte("x = 3, y = 3\n3o$?!"), 0o600))
	w, closed := open(t), open(t)
	closed.Close()
	_, uncounted := closed.Population()
	cell := life.Shape{}.NewPatch(1, 1)
	failures := map[error][]error{
		sim.ErrInput: {
			opening(sim.Rule("B9")), opening(sim.Rule(async)), opening(sim.Size(0, 0)), opening(sim.Fill("2")),
			opening(sim.Engine("abacus")), opening(sim.Colors(3)), opening(sim.Edge("")), opening(sim.Invert()),
			opening(sim.Pattern("no such")), opening(sim.File(damaged)), opening(sim.Pattern("acorn"), sim.File(damaged)),
			w.SetRule(async), w.SetRule("B3/S23:T10,10"), w.SetKnobs(set("a", "1")), w.SetKnobs(sim.Knob{}),
			w.Step(ctx, 1<<63), w.Read(life.Patch{}, image.Point{}), w.Write(cell, image.Pt(70, 0)),
			w.Save(ctx, "w.doc"), w.Draw(ctx, "w.npz", sim.Drawing{}), w.Draw(ctx, "w.png", sim.Drawing{Steps: 1}),
			w.Draw(ctx, "w.png", sim.Drawing{Scale: "999"}), w.Draw(ctx, "w.gif", sim.Drawing{FPS: 99}),
		},
		sim.ErrFile: {
			opening(sim.File(folder)), opening(sim.File(filepath.Join(folder, "missing"))),
			w.Save(ctx, filepath.Join(folder, "missing", "w.npz")), w.Save(ctx, filepath.Join(folder, "missing", "w.gif")),
		},
		sim.ErrTooLarge: {opening(sim.Size(1<<24, 1<<24), sim.Engine("cpu"))},
		sim.ErrEngine:   nil,
		sim.ErrClosed: {
			uncounted, closed.Step(ctx, 1), closed.Save(ctx, "w.npz"), closed.SetRule("life"), closed.Read(cell, image.Point{}),
		},
	}
	for want, errs := range failures {
		for i, err := range errs {
			for kind := range failures {
				if errors.Is(err, kind) != errors.Is(want, kind) {
					t.Errorf("case %d of %q gave %v, which is wrong about %q", i, want, err, kind)
				}
			}
		}
	}
	same(t, w, open(t))
}

func TestTheManualShowsAnExampleThatIsRun(t *testing.T) {
	manual, err := os.ReadFile("../docs/programs.md")
	must(t, err)
	examples, err := os.ReadFile("example_test.go")
	must(t, err)
	_, code, found := strings.Cut(string(manual), "```go\n")
	code, _, _ = strings.Cut(code, "\n```")
	if !found || !strings.Contains(string(examples), strings.ReplaceAll(code, "\n", "\n\t")) {
		t.Errorf("example_test.go lacks\n%s", code)
	}
}
