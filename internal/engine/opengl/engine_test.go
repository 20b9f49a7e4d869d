//go:build cgo

package opengl

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/engine/glsl"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/internal/sys/memory"
	"github.com/lifeplus/lifeplus/life"
)

var sharedDevice = sync.OnceValues(func() (*Device, error) { return Open("") })

func device(t testing.TB) *Device {
	t.Helper()
	d, err := sharedDevice()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func (d *Device) opener(options Options) enginetest.Open {
	return func(shape life.Shape, state engine.State) (engine.Engine, error) { return d.New(shape, state, options) }
}

// forPaths runs the test on each path. One that the device lacks fails.
func forPaths(t *testing.T, test func(*testing.T, *Device, Path), paths ...Path) {
	for _, path := range paths {
		t.Run(string(path), func(t *testing.T) { test(t, device(t), path) })
	}
}

func TestConformance(t *testing.T) {
	t.Log(device(t).Name, device(t).Version)
	forPaths(t, func(t *testing.T, d *Device, path Path) {
		enginetest.Run(t, d.opener(Options{Route: Route{Path: path}}))
	}, Fragment, Single, Tiled)
}

// Deep passes differ from single ones most where a row ends within the cells
// that a line carries along, and where those cells draw numbers.
func TestDeepPasses(t *testing.T) {
	open := device(t).opener(Options{Route: Route{Path: Deep}})
	for _, edge := range []life.Edge{life.Torus, life.Dead} {
		for _, width := range []int{4, 33, 125, 131, 132, 160, 384} {
			t.Run(fmt.Sprint(edge, width), func(t *testing.T) {
				rule := []string{"B3/S23", "B013/S2347", "B13/S12/W1,0.3,0,1,0.6,1,1,0.5"}[width%3]
				shape := life.Shape{Width: width, Height: 4 + width%45, Edge: edge, TwoColors: width%6 == 3}
				enginetest.Story(t, open, shape, life.MustRule(rule))
			})
		}
	}
}

func TestDeepPassesWithChance(t *testing.T) {
	for i, shape := range []life.Shape{
		{Width: 128, Height: 2}, {Width: 384, Height: 50, TwoColors: true}, {Width: 300, Height: 40, Edge: life.Dead},
	} {
		enginetest.Story(t, openOn(t, Options{Route: Route{Path: Deep}, bandRows: 40}), shape, life.MustRule([]string{"B3=0.7/S23,0145678=0.3", "B3=0.5/S23,4=0.75", "B0=0.25,3/S23"}[i]))
	}
}

// The suite has states on the paths that take every world. These are the others, and the general shader.
func TestStatesOnEveryOtherRoute(t *testing.T) {
	for text, options := range map[string]Options{
		"B2/S345/C4":      {Route: Route{Path: Deep}, bandRows: 20},
		"B234/S2/C21=0.9": {Route: Route{Path: Deep}},
		"B23/S2/C5=0.75":  {Route: Route{Path: InPlace}},
		"B2/S/C3=0.6":     {Route: Route{Path: Single, General: true}},
	} {
		t.Run(text, func(t *testing.T) {
			enginetest.Story(t, openOn(t, options), life.Shape{Width: 256, Height: 41}, life.MustRule(text))
		})
	}
}

func TestPassesInPlace(t *testing.T) {
	for _, shape := range []life.Shape{
		{Width: 8192, Height: 41}, {Width: 100, Height: 1}, {Width: 4500, Height: 130, Edge: life.Mirror, TwoColors: true}, {Width: 300, Height: 40, Edge: life.Dead},
	} {
		enginetest.Story(t, openOn(t, Options{Route: Route{Path: InPlace}}), shape, life.MustRule("B3=0.5/S23,4=0.75"))
	}
}

// openOn fails the test if a world starts on another path than the one asked for.
func openOn(t *testing.T, options Options) enginetest.Open {
	return func(shape life.Shape, state engine.State) (engine.Engine, error) {
		e, err := device(t).New(shape, state, options)
		if err == nil && e.route.Path != options.Path {
			t.Errorf("%+v takes the %s path", shape, e.route.Path)
		}
		return e, err
	}
}

func TestSeamsBetweenBands(t *testing.T) {
	forPaths(t, func(t *testing.T, d *Device, path Path) {
		open := d.opener(Options{Route: Route{Path: path}, bandRows: 9})
		enginetest.Random(t, open, 3, 3)
		enginetest.LoneCells(t, open)
		for edge := range life.Edge(3) {
			enginetest.Story(t, open, life.Shape{Width: 256, Height: 31, Edge: edge}, life.Conway())
		}
	}, Fragment, Deep)
}

func TestKnobs(t *testing.T) {
	forPaths(t, func(t *testing.T, d *Device, path Path) {
		enginetest.Knobs(t, d.opener(Options{Route: Route{Path: path}}))
	}, Fragment, Single)
}

func TestKnobsOnEveryOtherRoute(t *testing.T) {
	landscape, ramp := life.MustRule("B3=a/S23,4=(b*q),01=1-a"), life.MustRule("B3=q/S23,4=s,01=1-q")
	shape := life.Shape{Width: 384, Height: 70}
	for _, options := range []Options{
		{Route: Route{Path: Tiled}}, {Route: Route{Path: InPlace}}, {Route: Route{Path: Deep}, bandRows: 40},
		{Route: Route{Path: Fragment, General: true}, bandRows: 40}, {Route: Route{Path: Tiled, General: true}},
	} {
		t.Run(fmt.Sprint(options.Route), func(t *testing.T) {
			enginetest.KnobStory(t, device(t).opener(options), shape, landscape)
			enginetest.KnobStory(t, device(t).opener(options), shape, ramp)
		})
	}
}

func TestLettersOnEveryOtherRoute(t *testing.T) {
	shape := life.Shape{Width: 384, Height: 70}
	for route, text := range map[Route]string{
		{Path: Tiled}: "B3-q,2a=s/S23", {Path: InPlace}: "B2-a/S12", {Path: Deep}: "B3/S2-i34q",
		{Path: Single, General: true}: "B3-q=a,2a=q/S23", {Path: Tiled, General: true}: "B2-a/S12",
	} {
		t.Run(fmt.Sprint(route), func(t *testing.T) {
			enginetest.KnobStory(t, device(t).opener(Options{Route: route}), shape, life.MustRule(text))
		})
	}
}

func TestOneKernelServesAllPlotsAndValues(t *testing.T) {
	family, shape := life.MustRule("B3=a/S23,5=q"), life.Shape{Width: 256, Height: 64}
	e, err := device(t).New(shape, engine.Plain(life.Rule{}, 0), Options{Route: Route{Path: Single}})
	must(t, err)
	defer e.Close()
	compiled := 0
	replaceSource(t, func(text string) string { compiled++; return text })
	for _, c := range []struct {
		kind  knobs.Kind
		texts []string
	}{{knobs.Across, []string{"a=0:1", "a=0.2:0.3"}}, {knobs.Set, []string{"a=0.5", "a=0.123"}}} {
		compiled = 0
		for _, text := range c.texts {
			a, errA := knobs.ParseSetting(c.kind, text)
			q, errQ := knobs.ParseSetting(knobs.Ramp, "q=0@0,1@1000")
			plan, err := knobs.Recipe{Rule: family}.With(a, q).Plan(shape.Bounds().Max)
			must(t, errors.Join(errA, errQ, err))
			must(t, enginetest.SetPlan(e, plan))
			must(t, e.Step(100))
		}
		if compiled != 1 {
			t.Errorf("%v compiled %d shaders", c.texts, compiled)
		}
	}
}

func TestPassesInPieces(t *testing.T) {
	d, err := Open("") // its own, whose pieces are as small as can be
	must(t, err)
	defer d.Close()
	d.queue.slice = 0
	for _, path := range []Path{Fragment, Single, InPlace, Deep, Tiled} {
		shape := life.Shape{Width: 1024, Height: 150, Ages: path != Deep && path != InPlace}
		enginetest.Story(t, d.opener(Options{Route: Route{Path: path}}), shape, life.Conway())
	}
}

func TestClosingTheDeviceEndsAStep(t *testing.T) {
	d, err := Open("")
	must(t, err)
	e, err := d.New(life.Shape{Width: 64, Height: 64}, engine.Plain(life.Conway(), 0), Options{Route: Route{Path: Fragment}})
	must(t, err)
	wait, underWay := d.queue.finish, sync.OnceFunc(func() { go d.Close() })
	d.queue.finish = func() { wait(); underWay() }
	if err := e.Step(1 << 50); !errors.Is(err, engine.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestGeneralShader(t *testing.T) {
	forPaths(t, func(t *testing.T, d *Device, path Path) {
		enginetest.Random(t, func(shape life.Shape, state engine.State) (engine.Engine, error) {
			e, err := d.New(shape, state, Options{Route: Route{Path: path}, Interactive: true})
			if err == nil {
				e.ruleChanged = time.Now().Add(time.Hour)
			}
			return e, err
		}, 4, 4)
	}, Fragment, Single, Tiled)
}

func TestDraggingASliderCompilesNothing(t *testing.T) {
	d := device(t)
	e, err := d.New(life.Shape{Width: 64, Height: 64}, engine.Plain(life.Conway(), 0), Options{Route: Route{Path: Deep}, Interactive: true})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	compiled := 0
	replaceSource(t, func(text string) string { compiled++; return text })
	state := e.State()
	for percent := 100; percent >= 0; percent -= 10 {
		state.Plan = knobs.Plain(life.MustRule(fmt.Sprint("B3,7=", percent, "%/S236")))
		if err := errors.Join(e.SetState(state), e.Step(3)); err != nil {
			t.Fatal(err)
		}
	}
	if compiled != 0 {
		t.Errorf("the drag compiled %d shaders", compiled)
	}
	e.ruleChanged = e.ruleChanged.Add(-2 * settleTime)
	if err := e.Step(1); err != nil || compiled == 0 {
		t.Errorf("the settled rule compiled %d shaders: %v", compiled, err)
	}
}

func replaceSource(t *testing.T, edit func(string) string) {
	source = func(s glsl.Spec) string { return edit(s.Source()) }
	t.Cleanup(func() { source = glsl.Spec.Source })
}

func TestSuiteCatchesABrokenShader(t *testing.T) {
	for _, fault := range [][2]string{{"i < 7", "i < 6"}, {"after << 31", "after << 30"}, {"uint carry = ~oldest", "uint carry = oldest"}} {
		replaceSource(t, func(text string) string { return strings.Replace(text, fault[0], fault[1], 1) })
		d, err := Open("") // its own, so that no other test gets these programs
		if err != nil {
			t.Fatal(err)
		}
		err = enginetest.KnownRuns(t)[3].Check(d.opener(Options{Route: Route{Path: Fragment}}), true)
		if err == nil || !strings.Contains(err.Error(), "want") {
			t.Errorf("with %q for %q the vector gave %v", fault[1], fault[0], err)
		}
		d.Close()
	}
}

func TestAStepThatFailsLeavesTheWorldAsItWas(t *testing.T) {
	d, err := Open("") // its own, which has not compiled the ages' shader
	must(t, err)
	defer d.Close()
	e, err := d.New(life.Shape{Width: 64, Height: 64, Ages: true}, engine.Plain(life.Conway(), 0), Options{Route: Route{Path: Fragment}})
	must(t, err)
	must(t, e.Fill(life.MustProb("0.5")))
	before, err := life.Digest(e)
	must(t, err)
	replaceSource(t, func(text string) string { return strings.Replace(text, "void ageWord", "broken", 1) })
	if err := e.Step(300); err == nil {
		t.Fatal("a broken shader ran")
	}
	if after, err := life.Digest(e); err != nil || after != before || e.State().Generation != 0 {
		t.Errorf("the world has changed, to generation %d; error %v", e.State().Generation, err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRefusesWhatCannotFit(t *testing.T) {
	for _, shape := range []life.Shape{{Width: 1 << 21, Height: 1 << 24}, {Width: 1 << 24, Height: 1}} {
		if _, err := device(t).New(shape, engine.Plain(life.Rule{}, 0), Options{Route: Route{Path: Fragment}}); !errors.Is(err, memory.ErrTooLarge) {
			t.Errorf("%+v: got %v", shape, err)
		}
	}
}
