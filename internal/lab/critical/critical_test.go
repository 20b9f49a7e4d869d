package critical

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/sys/claim"
	"github.com/lifeplus/lifeplus/life"
)

const percolation = "B1234=x/S1234=xV"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSearch(rule string, from, to float64) *Search {
	return &Search{
		Rule: life.MustRule(rule), Knob: "x", Seed: 1,
		From: decimal.NewFromFloat(from), To: decimal.NewFromFloat(to),
	}
}

func newLab(t *testing.T, s *Search, path string) Lab {
	t.Helper()
	runner := &lab.Runner{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}
	t.Cleanup(runner.Host.Close)
	var job claim.Job
	defer job.Release()
	notebook, err := OpenNotebook(&job, path)
	must(t, err)
	must(t, notebook.Assign(s))
	return Lab{runner, notebook, func(string) {}, func(float64) {}}
}

func expect(t *testing.T, r *Result, kind Kind, want, precision float64) {
	t.Helper()
	if r.Kind != kind || !(math.Abs(r.Value-want) < 3*r.Error && r.Error <= precision) {
		t.Errorf("got %s at %s, want %s at %g ± %g", r.Kind, r.Text(), kind, want, precision)
	}
}

func TestPercolationIsFoundAlsoAfterAnInterruption(t *testing.T) {
	s, goal, path := newSearch(percolation, 0.2, 0.6), Goal{Precision: 0.001}, filepath.Join(t.TempDir(), "runs.json")
	whole, err := s.Find(t.Context(), newLab(t, s, ""), goal)
	must(t, err)
	expect(t, whole, Absorbing, 0.34457, 0.001)
	expect(t, &Result{Kind: Absorbing, Estimate: *whole.InClass}, Absorbing, 0.34457, whole.Error)
	if len(whole.Exponents) != 3 || whole.Notes != nil {
		t.Errorf("the exponents are %v, and the notes %q", whole.Exponents, whole.Notes)
	}
	for _, e := range whole.Exponents {
		if math.Abs(e.Value-e.Reference) > 3*e.Error {
			t.Errorf("%s is %s, want %g", e.Name, e.Text(), e.Reference)
		}
	}

	ctx, stop := context.WithCancel(t.Context())
	first := newLab(t, s, path)
	first.Runner.Batch, first.Progress = 3, func(float64) {
		if len(first.Notebook.Runs) > 18 {
			stop()
		}
	}
	if _, err := s.Find(ctx, first, goal); !errors.Is(err, context.Canceled) {
		t.Fatalf("the interrupted search gave %v", err)
	}
	second := newLab(t, s, path)
	kept := len(second.Notebook.Runs)
	resumed, err := s.Find(t.Context(), second, goal)
	must(t, err)
	if kept <= 18 || resumed.Estimate != whole.Estimate || resumed.Updates != whole.Updates {
		t.Errorf("from %d kept runs it gives %v, and in one go %v", kept, resumed.Estimate, whole.Estimate)
	}
}

func heatBath(chances string) string { return "B" + chances + "/S" + chances + "V" }

func TestCumulantsCrossAtTheIsingPointAndInToomsRule(t *testing.T) {
	ising := heatBath("0=(1/(1+exp(8*x))),1=(1/(1+exp(4*x))),2=0.5,3=(1/(1+exp(-4*x))),4=(1/(1+exp(-8*x)))")
	for want, s := range map[float64]*Search{
		math.Log(1+math.Sqrt2) / 2: newSearch(ising, 0.3, 0.6),
		0.089:                      newSearch("B01=x,2=1-x/S0=x,12=1-x/W0,1,0,0,1,0,0,0", 0.02, 0.2),
	} {
		b := &bench{Lab: newLab(t, s, ""), ctx: t.Context(), search: s, method: cumulants{}}
		result, first, err := b.locate()
		must(t, err)
		first.level = -1 // half the usual sides, to be quick
		must(t, b.refine(result, first, Goal{Precision: 0.005}))
		expect(t, result, SymmetryBreaking, want, 0.005)
	}
}

func TestARangeWithNoTransitionOrAJump(t *testing.T) {
	inField := heatBath("0=(1/(1+exp(5-x))),1=(1/(1+exp(2.5-x))),2=(1/(1+exp(-x)))," +
		"3=(1/(1+exp(-2.5-x))),4=(1/(1+exp(-5-x)))")
	for note, c := range map[string]struct {
		search *Search
		kind   Kind
		at     float64
	}{
		"activity lasts":     {newSearch(percolation, 0.5, 0.9), None, 0},
		"activity dies away": {newSearch(percolation, 0, 0.3), None, 0},
		"at 0 itself":        {newSearch("B012345678=x/S012345678=x", 0, 1), None, 0},
		"the density goes":   {newSearch(inField, -0.3, 0.5), Jump, 0},
		// A cell needs two live neighbors, so a thin population cannot last. A sweep puts the drop at 0.444.
		"a jump has no exponents": {newSearch("B2345678=x/S2345678=x", 0.2, 0.9), Jump, 0.444},
	} {
		r, err := c.search.Find(t.Context(), newLab(t, c.search, ""), Goal{Precision: 0.001})
		must(t, err)
		if r.Kind != c.kind || math.IsNaN(r.Value) != (c.kind == None) || !strings.Contains(r.Notes[0], note) {
			t.Errorf("got %s at %s and %q, want %s and %q", r.Kind, r.Text(), r.Notes, c.kind, note)
		} else if c.kind == Jump {
			expect(t, r, Jump, c.at, 0.005)
		}
	}
}

// Any noise keeps Life restless, so the bend in its decay is no transition, and moves toward 0 with time.
func TestACrossoverGetsAnErrorThatCoversIt(t *testing.T) {
	s := newSearch("B0=x,3/S23", 0, 0.01)
	r, err := s.Find(t.Context(), newLab(t, s, ""), Goal{Precision: 0.001, Updates: 4e10})
	must(t, err)
	if r.Kind != Unclear || r.Class != "" || r.Value > r.Error {
		t.Errorf("got %s at %s, with %v and the notes %q", r.Kind, r.Text(), r.Exponents, r.Notes)
	}
}

func TestLinesHaveTheirOwnClasses(t *testing.T) {
	const rows = "/W0,0,0,1,1,0,0,0"
	for class, c := range map[string]struct {
		search *Search
		at     float64
	}{
		"directed percolation in 1+1": {newSearch("B12=x/S12=x"+rows, 0, 1), 0.705485},
		"compact":                     {newSearch("B1=x,2/S1=x,2"+rows, 0.33, 0.7), 0.5},
	} {
		r, err := c.search.Find(t.Context(), newLab(t, c.search, ""), Goal{Precision: 0.002})
		must(t, err)
		expect(t, r, Absorbing, c.at, 0.002)
		if !strings.HasPrefix(r.Class, class) || len(r.Exponents) == 0 {
			t.Errorf("the class is %q, with %v", r.Class, r.Exponents)
		}
		for _, e := range r.Exponents {
			if math.Abs(e.Value-e.Reference) > 2*e.Error {
				t.Errorf("%s is %s, want %g", e.Name, e.Text(), e.Reference)
			}
		}
	}
}

// At 0 nothing moves, and at 1 nothing is left to chance. Neither is a phase.
func TestAWholeRangeLeadsToTheTransition(t *testing.T) {
	const epidemic = "B1=x,2=(1-(1-x)^2),3=(1-(1-x)^3),4=(1-(1-x)^4)/S/C3=0.1V"
	for rule, want := range map[string]float64{"B3=x/S23,0145678=1-x": 0.9106, epidemic: 0.469} {
		s := newSearch(rule, 0, 1)
		r, err := s.Find(t.Context(), newLab(t, s, ""), Goal{Updates: 1}) // too few for any round
		must(t, err)
		if r.Kind != Unclear || !(math.Abs(r.Value-want) < r.Error && r.Error < 0.05) {
			t.Errorf("%s: got %s at %s and %q, want %g", rule, r.Kind, r.Text(), r.Notes, want)
		}
	}
}

func TestARuleThatCanRestIsTriedForThatFirst(t *testing.T) {
	methods, err := newSearch("B012=x/S01,234=1-xV", 0.6, 0.95).methods()
	if err != nil || !slices.Equal(methods, []method{decayIn(false, false), cumulants{}}) {
		t.Errorf("asynchronous minority gets %v: %v", methods, err)
	}
}

func TestRoundsThatLeadToNoRuleEndTheSearch(t *testing.T) {
	s, r := newSearch(percolation, 0, 0.5), &Result{}
	b := &bench{Lab: newLab(t, s, ""), ctx: t.Context(), search: s, method: decayIn(false, false)}
	must(t, b.refine(r, &round{center: -0.001, width: 0.002, runs: firstRuns}, Goal{}))
	if len(r.Notes) != 1 || !strings.Contains(r.Notes[0], "no rule") {
		t.Errorf("the notes are %q", r.Notes)
	}
}
