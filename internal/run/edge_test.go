package run

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/cells/world"
	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/format/pattern"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/internal/run/start"
	"github.com/lifeplus/lifeplus/life"
)

// forgetful is a world on a GPU that is reset as soon as it is read at some generation.
type forgetful struct {
	engine.Engine
	from uint64
	lost bool
}

func (f *forgetful) Read(dst life.Patch, at image.Point) error {
	if f.lost = f.State().Generation >= f.from; f.lost {
		return engine.ErrLost
	}
	return f.Engine.Read(dst, at)
}

func (f *forgetful) Step(steps uint64) error {
	if f.lost {
		return engine.ErrLost
	}
	return f.Engine.Step(steps)
}

const (
	glider = "bo$2bo$3o!"
	acorn  = "bo$3bo$2o2b3o!"
)

var host = machine.NewHost(machine.Options{})

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// opened returns a pattern's world, and what it has said so far.
func opened(tb testing.TB, name string, o start.Options, text string) (*World, *[]string) {
	var said []string
	o.Seed = new(uint64(1))
	s := must(start.New(o, must(pattern.Parse("test", text))(tb)))(tb)
	w := must(Setup{host, name, func(text string) { said = append(said, text) }}.Open(tb.Context(), s, nil))(tb)
	tb.Cleanup(w.Close)
	return w, &said
}

func step(tb testing.TB, w *World, steps uint64) *World {
	tb.Helper()
	return must(w, w.Run(tb.Context(), steps))(tb)
}

// identity is all of a world, its size included.
func identity(t *testing.T, w *World) string {
	return fmt.Sprint(w.Shape(), w.State(), must(life.Digest(w))(t))
}

func TestTheWallIsToldOfOnceAndAlsoAfterAReset(t *testing.T) {
	for _, reset := range []bool{false, true} {
		// The glider gains a row at generations 1, 5, 9 and so on, and needs eight to reach the last.
		w, said := opened(t, engine.Ref, start.Options{Size: image.Pt(20, 20)}, glider)
		if reset {
			w.Engine = &forgetful{Engine: w.Engine, from: 1}
		}
		step(t, step(t, w, 3), 97)
		walls := slices.DeleteFunc(*said, func(text string) bool { return !strings.Contains(text, "dead edge") })
		if len(walls) != 1 || !strings.HasPrefix(walls[0], "generation 29:") {
			t.Errorf("with a reset %t it said %q", reset, walls)
		}
	}
}

func TestAcornEndsAsOnAnEndlessPlane(t *testing.T) {
	w, said := opened(t, engine.CPU, start.Options{}, acorn)
	if n := must(step(t, w, 5206).Population())(t); n != 633 || len(*said) > 0 {
		t.Errorf("%d cells, and it said %q", n, *said)
	}
}

// A world that has grown is the middle of one that was large from the start, in cells, colors and ages.
func TestGrowthChangesNoCell(t *testing.T) {
	for text, steps := range map[string]uint64{
		acorn:                               3000,
		"x = 2, y = 2, rule = /2/3\n2A$2B!": 1200,
		"x = 3, y = 2, rule = B04/S345/C3:T0,0\nABA$.AB!":     1200, // the background goes round the ring
		"x = 3, y = 3, rule = Immigration\n.A$2.B$BAB!":       2100,
		"x = 3, y = 3, rule = B3/S23:T0,40\nbo2bo$o$o3bo$4o!": 1200,    // a cylinder
		"x = 3, y = 3, rule = B0123478/S01234678\n" + glider:  2100,    // holes in a full world
		"x = 1, y = 1, rule = B05/S\no!":                      1201,    // whose background blinks
		"x = 2, y = 2, rule = B3/S2-i3\n2o$2o!":               1 << 40, // at rest
		"x = 1, y = 1, rule = B1/S\no!":                       700,     // at the speed of light
	} {
		grown, _ := opened(t, engine.CPU, start.Options{Ages: new(true)}, text)
		size := step(t, grown, steps).Shape().Bounds().Max
		large, _ := opened(t, engine.CPU, start.Options{Ages: new(true), Size: size}, text)
		d := must(world.Diff(grown, step(t, large, steps)))(t)
		if grew := max(size.X, size.Y) > 1024; d.Cells > 0 || grew != (steps < 1<<40) {
			t.Errorf("%q: at %v, %d cells differ, first %v", text, size, d.Cells, d.First)
		}
	}
}

func TestGrowthDependsOnNoBatchEngineOrSave(t *testing.T) {
	const fast, steps = "x = 4, y = 2, rule = B2/S\no2bo$b2o!", 500 // a ship at the speed of light
	whole, _ := opened(t, engine.CPU, start.Options{}, fast)
	want := identity(t, step(t, whole, steps))
	if whole.Shape().Height == 1024 {
		t.Fatal("it has not grown")
	}
	single, _ := opened(t, engine.CPU, start.Options{}, fast)
	for range steps {
		step(t, single, 1)
	}
	worlds := map[string]*World{"single steps": single}
	for _, name := range []string{engine.GPUFragment, engine.GPUCompute} {
		w, _ := opened(t, name, start.Options{}, fast)
		worlds[name] = step(t, w, steps)
	}
	for _, format := range []pattern.Format{pattern.FormatNPZ, pattern.FormatRLE, pattern.FormatPlaintext} {
		for _, pause := range []uint64{1, 447, 448, 449} {
			w, _ := opened(t, engine.CPU, start.Options{}, fast)
			var file strings.Builder
			must(0, pattern.Write(t.Context(), &file, format, step(t, w, pause), w.About, nil))(t)
			w, _ = opened(t, engine.CPU, start.Options{}, file.String())
			worlds[fmt.Sprint(format, " at ", pause)] = step(t, w, steps-pause)
		}
	}
	for name, w := range worlds {
		if got := identity(t, w); got != want {
			t.Errorf("%s gives %s, want %s", name, got, want)
		}
	}
}

func TestOnlyAnUnboundedPatternWithoutChanceGrows(t *testing.T) {
	for name, o := range map[string]start.Options{
		"size": {Size: image.Pt(1024, 1024)}, "edge": {Edge: new(life.Dead)},
		"chance": {Rule: new(must(ruletext.Parse("B3/S23,8=0.5"))(t))}, "grid": {Rule: new(must(ruletext.Parse("Life:P1024"))(t))},
	} {
		if w, _ := opened(t, engine.CPU, o, glider); step(t, w, 2500).Shape().Cells() != 1<<20 {
			t.Errorf("with a %s it has grown to %v", name, w.Shape())
		}
	}
}

func TestAWorldThatCanGrowNoMoreStopsWhole(t *testing.T) {
	w, _ := opened(t, engine.CPU, start.Options{}, glider)
	w.MayGrow = func(life.Shape) error { return machine.ErrTooLarge }
	watched := uint64(0)
	w.Watch(Progress(func(done uint64) { watched = done }))
	err := w.Run(t.Context(), 5000)
	full, is := errors.AsType[*Outgrown](err)
	if !is || full.Generation != 1792 || watched != 1792 || !errors.Is(err, machine.ErrTooLarge) {
		t.Fatalf("after %d steps: %v", watched, err)
	}
	if w.MayGrow = nil; must(step(t, w, 1000).Population())(t) != 5 {
		t.Error("the glider did not go on")
	}
}

// gollyPatterns are methuselahs, guns, puffers and breeders from Golly's collection.
func gollyPatterns(tb testing.TB) (paths []string) {
	for _, folder := range []string{"Methuselahs", "Guns", "Puffers", "Breeders"} {
		paths = append(paths, must(filepath.Glob("/usr/share/golly/Patterns/Life/"+folder+"/*"))(tb)...)
	}
	if len(paths) < 30 {
		tb.Fatalf("found %d of Golly's patterns: install golly", len(paths))
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		return strings.HasSuffix(path, ".lua") || strings.Contains(path, "ping-pong") // which asks for 9 GiB
	})
}

func TestGollysPatternsHaveItsPopulations(t *testing.T) {
	const steps = 2600
	for _, path := range gollyPatterns(t) {
		out := must(exec.Command("bgolly", "-m", fmt.Sprint(steps), "-i", fmt.Sprint(steps), path).Output())(t)
		want := strings.ReplaceAll(string(out[bytes.LastIndex(out, []byte(": "))+2:]), ",", "")
		w, _ := opened(t, engine.CPU, start.Options{}, string(must(os.ReadFile(path))(t)))
		if got := fmt.Sprintln(must(step(t, w, steps).Population())(t)); got != want {
			t.Errorf("%s has %s cells, and in Golly %s", filepath.Base(path), got, want)
		}
		w.Close()
	}
}

// BenchmarkGrowth times Golly's patterns beside the same in a world of their last size.
func BenchmarkGrowth(b *testing.B) {
	const steps = 10_000
	for _, path := range gollyPatterns(b) {
		b.Run(filepath.Base(path), func(b *testing.B) {
			text, best := string(must(os.ReadFile(path))(b)), [2]time.Duration{time.Hour, time.Hour}
			for b.Loop() {
				var o start.Options
				for i := range best {
					began := time.Now()
					w, _ := opened(b, engine.CPU, o, text)
					o.Size = step(b, w, steps).Shape().Bounds().Max
					best[i] = min(best[i], time.Since(began))
					w.Close()
				}
			}
			b.ReportMetric(float64(best[0])/float64(best[1]), "of-large")
		})
	}
}
