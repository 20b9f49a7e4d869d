package validate

import (
	"math"
	"slices"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
)

func TestQuickRunsAgreeWithTheReferences(t *testing.T) {
	runner := &lab.Runner{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}
	defer runner.Host.Close()
	effort := Quick()
	slow := func(c Check) bool { return c.Quantity == "critical a" || c.Model == "nordfalk" }
	results, err := Run(t.Context(), runner, slices.DeleteFunc(Checks(), slow), effort, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		for _, ref := range r.References {
			if !r.Agrees(ref) {
				t.Errorf("%s, %s: ours is %v, and %s has %s", r.Model, r.Quantity, r.Ours, ref.Source, ref.Text)
			}
		}
	}
}

func TestAReferenceRefusesWhatIsFarOrUnknown(t *testing.T) {
	ref := near(0.5, 0.01, "")
	for e, want := range map[lab.Estimate]bool{
		{Value: 0.53, Error: 0.01}: true, {Value: 0.55, Error: 0.01}: false, {Value: 0.48, Error: math.NaN()}: false, {Value: math.NaN()}: false,
	} {
		if ref.within(e, Errors) != want {
			t.Errorf("admitting %v: want %v", e, want)
		}
	}
}

// alarms counts the seeds, from 1, with which the quick checks fail or are measured again.
func alarms(t *testing.T, checks []Check, seeds uint64) (failed, retried int) {
	t.Helper()
	runner := &lab.Runner{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}
	defer runner.Host.Close()
	effort := Quick()
	for effort.Seed = 1; effort.Seed <= seeds; effort.Seed++ {
		results, err := Run(t.Context(), runner, checks, effort, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range results {
			if !r.agreesWithAll() {
				failed++
			}
			if r.Runs > effort.Runs {
				retried++
			}
		}
	}
	return failed, retried
}

func TestChanceAloneRaisesNoAlarm(t *testing.T) {
	if failed, retried := alarms(t, lifeChecks()[:2], 200); failed > 0 || retried < 5 {
		t.Errorf("%d exact values failed, of the %d that lay 3 standard errors out", failed, retried)
	}
}

func TestASlightlyWrongRuleIsCaught(t *testing.T) {
	ising, spread := solvedChecks()[0], stateChecks()[2]
	ising.method = magnetization(heatBath(0.505))
	spread.method = crossing(epidemic(0.51))
	if failed, _ := alarms(t, []Check{ising, spread}, 2); failed != 4 {
		t.Errorf("%d of 4 were caught", failed)
	}
}
