package validate

import (
	"math"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/internal/engine/machine"
	"github.com/lifeplus/lifeplus/internal/lab"
)

func TestQuickRunsAgreeWithTheReferences(t *testing.T) {
	runner := &lab.Runner{Host: machine.NewHost(machine.Options{}), Engine: engine.CPU}
	defer runner.Host.Close()
	results, err := Run(t.Context(), runner, Checks(), Quick(), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range results {
		for _, ref := range r.References {
			if !ref.Admits(r.Ours) {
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
		if ref.Admits(e) != want {
			t.Errorf("admitting %v: want %v", e, want)
		}
	}
}
