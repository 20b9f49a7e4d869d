package sweep

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/life"
)

// study runs a plan at these sides.
func study(t *testing.T, p *Plan, runs, warmup, steps uint64, sides ...int) *Summary {
	t.Helper()
	p.Runs, p.Warmup, p.Steps, p.Shapes = runs, warmup, steps, nil
	for _, side := range sides {
		p.Shapes = append(p.Shapes, life.Shape{Width: side, Height: side})
	}
	s, err := Summarize(t.Context(), []string{write(t, rowsOf(t, p, Whole()))})
	must(t, err)
	return s
}

func column(s *Summary, name string) (values []float64) {
	for _, p := range s.Points {
		values = append(values, s.Estimate(p, name).Value)
	}
	return values
}

func cautions(s *Summary, words string) bool {
	return slices.ContainsFunc(s.Cautions, func(text string) bool { return strings.Contains(text, words) })
}

func TestToomsCumulantsCrossAndItsSusceptibilityPeaks(t *testing.T) {
	p := newPlan(t, "B01=q,2=1-q/S0=q,12=1-q/W0,1,0,0,1,0,0,0", "q=0.07,0.088,0.092,0.11")
	s := study(t, p, 4, 3000, 30000, 16, 32)
	u, chi := column(s, "magnetization_binder"), column(s, "magnetization_susceptibility")[4:]
	small, large := u[:4], u[4:]
	if !(large[0] > small[0] && large[0] > 0.66 && large[2] < small[2] && large[3] < 0.15) ||
		math.Abs(small[1]-0.615) > 0.02 || math.Abs(large[1]-0.615) > 0.02 {
		t.Errorf("the cumulants are %.3f and %.3f", small, large)
	}
	if slices.Max(chi) != chi[2] {
		t.Errorf("the susceptibilities are %.3f", chi)
	}
}

func TestSurvivorsMomentRatiosCrossAtThePercolationThreshold(t *testing.T) {
	p := newPlan(t, "B1234=p/S1234=pV", "p=0.339,0.3446,0.35")
	p.Fill = life.Certain()
	s := study(t, p, 400, 300, 700, 15, 31)
	ratios, shares := column(s, "survivor_moment_ratio"), column(s, "surviving_share")
	if !(ratios[3] > ratios[0]+0.03 && math.Abs(ratios[4]-ratios[1]) < 0.05 && ratios[5] < ratios[2]-0.03) {
		t.Errorf("the ratios are %.3f", ratios)
	}
	if !(shares[3] < 0.2 && shares[5] > 0.6) || slices.Min(column(s, "survivor_binder")) < -0.5 {
		t.Errorf("%.3f survive, with the cumulants %.3f", shares, column(s, "survivor_binder"))
	}
}

func TestAPauseThatTheRuleMustEndIsNoRest(t *testing.T) {
	// In each, most runs are quiet or empty in their last step.
	for rule, want := range map[string]float64{
		"B345678/S012345678=0.9999": 1, "B0=0.001/S": 1, "B345678/S012345678": 0, "B1=0.001/S": 0,
	} {
		p := newPlan(t, rule, "fill=1")
		p.Times = []uint64{100}
		s := study(t, p, 20, 50, 50, 8)
		if share, last := column(s, "surviving_share")[0], s.Points[0].Course["survival"].Y[0].Value; share != want || last != want {
			t.Errorf("under %s, %g survive, and %g in the series; want %g", rule, share, last, want)
		}
	}
}

// Cells that each flip with chance 0.02 have the susceptibility 1/4, and the autocorrelation time 24.5.
const flicker = "B012345678=0.02/S012345678=0.98"

func TestErrorsCoverAsOftenAsTheyClaim(t *testing.T) {
	s := study(t, newPlan(t, flicker, "fill=0.4:0.549:0.001"), 16, 200, 1500, 8)
	truth := map[string]float64{"density": 0.5, "susceptibility": 0.25, "magnetization_binder": 2.0 / 3 / 64}
	for name, exact := range truth {
		var given, beyondOne, beyondThree float64
		for _, p := range s.Points {
			e := s.Estimate(p, name)
			given += oneIf(e.Error > 0)
			beyondOne += oneIf(math.Abs(e.Value-exact) > e.Error)
			beyondThree += oneIf(math.Abs(e.Value-exact) > 3*e.Error)
		}
		// Student's distribution for 16 runs has 33% and 1%.
		if given < 145 || math.Abs(beyondOne/given-0.33) > 0.1 || beyondThree/given > 0.04 {
			t.Errorf("of %g errors of %s, the truth is beyond one in %g and beyond three in %g",
				given, name, beyondOne, beyondThree)
		}
	}
	if cautions(s, "drifting") {
		t.Errorf("a steady state has the cautions %q", s.Cautions)
	}
}

func TestShortRunsGetAnUnbiasedSusceptibilityWithoutAnError(t *testing.T) {
	s := study(t, newPlan(t, "B012345678=0.008/S012345678=0.968", "fill=0.1:0.299:0.001"), 4, 200, 60, 8)
	withErrors := 0.0
	for _, p := range s.Points {
		withErrors += oneIf(s.Estimate(p, "susceptibility").Error > 0)
	}
	if mean := lab.Mean(column(s, "susceptibility")); math.Abs(mean.Value-0.16) > 3*mean.Error || withErrors > 2 {
		t.Errorf("the susceptibility is %s, want 0.16; %g points have errors", mean.Text(), withErrors)
	}
	if !cautions(s, "--runs") || !cautions(s, "autocorrelation") {
		t.Errorf("the cautions are %q", s.Cautions)
	}
}

func TestFourRunsNearATransitionGiveNoFalseErrors(t *testing.T) {
	s := study(t, newPlan(t, "B3=0.89/S23,0145678=0.11", "fill=0.4:0.419:0.001"), 4, 1000, 1000, 128)
	for _, p := range s.Points {
		if e := s.Estimate(p, "susceptibility"); !math.IsNaN(e.Error) {
			t.Errorf("at fill %s the susceptibility is %s", p.At[0], e.Text())
		}
	}
	if !cautions(s, "--runs") {
		t.Errorf("the cautions are %q", s.Cautions)
	}
}

func TestADriftIsNoticedAndTheAutocorrelationTimeFound(t *testing.T) {
	if s := study(t, newPlan(t, flicker, "fill=0.9"), 4, 0, 100, 32); !cautions(s, "drifting") {
		t.Errorf("the cautions are %q", s.Cautions)
	}
	s := study(t, newPlan(t, "B012345678=0.008/S012345678=0.968", "fill=0.2"), 400, 0, 1000, 8)
	if time := column(s, "autocorrelation_time")[0]; math.Abs(time-24.5) > 5 || s.Cautions != nil {
		t.Errorf("the time is %g, want 24.5; the cautions are %q", time, s.Cautions)
	}
}

func TestASeedSpreadsWithDirectedPercolationsExponents(t *testing.T) {
	p := newPlan(t, "B1234=0.34457/S1234=0.34457V", "fill=1")
	p.Start, p.Times = &lab.Start{Name: "a patch", Patch: life.Shape{Width: 1, Height: 1}.Bounds().Max}, lab.LogTimes(160)
	course := study(t, p, 3000, 0, 160, 96).Points[0].Course
	for name, want := range map[string]float64{"survival": -0.4505, "population": 0.230, "radius": 1 / 1.766} {
		law, err := course[name].FitPower(16, 160)
		must(t, err)
		const shortTimes = 0.02
		if e := law.Exponent; !(math.Abs(e.Value-want) < shortTimes+3*e.Error && e.Error < 0.03) {
			t.Errorf("%s has the exponent %s, want %.3f", name, e.Text(), want)
		}
	}
	if first := course["radius"].Y[0].Value; first != 1 {
		t.Errorf("the radius after one step is %g", first)
	}
}

func TestRangesInEqualRatios(t *testing.T) {
	for text, want := range map[string]string{
		"16:128:x2": "16 32 64 128", "1e-4:1e-2:log5": "0.0001 0.000316228 0.001 0.00316228 0.01",
		"1:2097152:X128": "1 128 16384 2097152",
		"1:10:x2":        "end the range at 16", "0:1:log3": "above 0", "1:2:x1": "above 1", "1:2:log2.5": "count",
	} {
		values, err := ParseValues(text)
		var got []string
		for _, value := range values {
			got = append(got, value.String())
		}
		if err == nil && strings.Join(got, " ") != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, %v; want %s", text, got, err, want)
		}
	}
}
