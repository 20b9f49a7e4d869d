package meanfield

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lifeplus/lifeplus/life"
)

func TestNext(t *testing.T) {
	for _, c := range []struct {
		rule          string
		density, want float64
	}{
		{"B3/S23", 0.5, 0.2734375},
		{"B1234=0.5/S1234=0.5V", 0.2, 0.5 * (1 - 0.8*0.8*0.8*0.8)},
		{"B1/S1/W0.3,0,0,0,0,0,0,0.3", 0.4, 0.4 * 0.4}, // only both together round to 1
	} {
		if got := Of(life.MustRule(c.rule)).Next(c.density); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%s from %g gives %g, want %g", c.rule, c.density, got, c.want)
		}
	}
}

func TestFixedPoints(t *testing.T) {
	for rule, want := range map[string][]FixedPoint{
		"B3/S23":                        {{0, true}, {0.1925, false}, {0.3702, true}},
		"B5678/S45678":                  {{0, true}, {0.5, false}, {1, true}},
		"B012345678=0.3/S012345678=0.3": {{0.3, true}},
		"B/S012345678":                  nil,
	} {
		if diff := cmp.Diff(want, Of(life.MustRule(rule)).FixedPoints(), cmpopts.EquateApprox(0, 1e-4)); diff != "" {
			t.Errorf("%s: %s", rule, diff)
		}
	}
}
