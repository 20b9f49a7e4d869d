package cpu

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/cpu/vector"
	"github.com/lifeplus/lifeplus/internal/engine/enginetest"
	"github.com/lifeplus/lifeplus/internal/rule/knobs"
	"github.com/lifeplus/lifeplus/life"
)

// Rows of plots end inside the workers' chunks, and the second world has padded rows.
func TestPlotsAcrossSeams(t *testing.T) {
	for _, shape := range []life.Shape{{Width: 1022, Height: 530}, {Width: 16500, Height: 100, Edge: life.Mirror}} {
		t.Run(fmt.Sprint(shape), func(t *testing.T) {
			enginetest.KnobStory(t, opener(Options{Workers: 3}), shape, life.MustRule("B3,7=(a*b)/S23,8=b,7=q"))
		})
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// planOf takes a family, and then kinds and settings in turn.
func planOf(tb testing.TB, side int, words ...string) *knobs.Plan {
	var settings []knobs.Setting
	for i := 1; i < len(words); i += 2 {
		s, err := knobs.ParseSetting(knobs.Kind(words[i]), words[i+1])
		must(tb, err)
		settings = append(settings, s)
	}
	plan, err := knobs.Recipe{Rule: life.MustRule(words[0])}.With(settings...).Plan(image.Pt(side, side))
	must(tb, err)
	return plan
}

func TestOneKernelServesEveryPlotAndValue(t *testing.T) {
	e, err := New(life.Shape{Width: 200, Height: 200}, engine.Plain(life.Rule{}, 0), Options{})
	must(t, err)
	defer e.Close()
	used := map[[kernelKinds]*vector.Program]bool{}
	for _, set := range []string{"s=0", "s=0.3", "s=1"} {
		must(t, enginetest.SetPlan(e, planOf(t, 200, "B3=(a*q)/S23,4=s,5=q", "across", "a=0:1", "ramp", "q=0@0,1@40", "set", set)))
		for range 20 {
			must(t, e.Step(1))
			used[e.pass.programs] = true
		}
	}
	if len(used) != 1 {
		t.Errorf("used %d kernels", len(used))
	}
}

// BenchmarkPlans reports a plan's speed as a share of that of the plain rule from
// its middle. Both start from a fill, in turns, and the best time of each counts.
func BenchmarkPlans(b *testing.B) {
	const side, steps, async = 4096, 32, "B3=a/S23,0145678=1-a"
	plans := map[string][]string{
		"across":            {async, "across", "a=0.5:1"},
		"up":                {async, "up", "a=0.5:1"},
		"plane":             {"B3=b/S23,4=s", "across", "b=0:1", "up", "s=0:1"},
		"products":          {"B3=(a*b)/S23,01=a,45678=b", "across", "a=0.1:0.9", "up", "b=0.2:1"},
		"ramp":              {async, "ramp", "a=0.6@0,0.8@2000"},
		"ramp through 0.75": {async, "ramp", "a=0.6@0,0.9@2000"}, // whose middle draws two bits a cell
		"steep ramp":        {async, "ramp", "a=0.6@900,0.8@1100"},
		"both":              {"B3=(b*q)/S23,0145678=q", "across", "b=0.5:1", "ramp", "q=0.2@0,0.9@2000"},
		"all 18 on a ramp":  {allEighteen(b), "ramp", "a=0.6@0,0.8@2000"},
		"all 18":            {allEighteen(b), "across", "a=0.5:1"},
	}
	for _, path := range vector.Paths() {
		for name, words := range plans {
			b.Run(string(path)+"/"+name, func(b *testing.B) {
				plan := planOf(b, side, words...)
				start := engine.State{Plan: knobs.Plain(plan.RuleAt(plan.Middle(), 1000)), Generation: 1000}
				e, err := New(life.Shape{Width: side, Height: side}, start, Options{Path: path, Workers: 1})
				must(b, err)
				defer e.Close()
				best := [2]time.Duration{time.Hour, time.Hour}
				for b.Loop() {
					for i, plan := range []*knobs.Plan{start.Plan, plan} {
						must(b, e.SetState(engine.State{Plan: plan, Generation: start.Generation}))
						must(b, e.Fill(life.MustProb("0.5")))
						must(b, e.Step(1))
						began := time.Now()
						must(b, e.Step(steps))
						best[i] = min(best[i], time.Since(began))
					}
				}
				b.ReportMetric(float64(best[0])/float64(best[1]), "of-plain")
			})
		}
	}
}

func allEighteen(b *testing.B) string {
	family, err := knobs.Asynchronous(life.MustRule("B0=0.01,1=0.02,2=0.03,3=0.9,4=0.05,5=0.06,6=0.07,7=0.08,8=0.09"+
		"/S0=0.11,1=0.12,2=0.93,3=0.94,4=0.15,5=0.16,6=0.17,7=0.18,8=0.19"), "a")
	must(b, err)
	return family.String()
}
