package life

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestThresholdsComeFromTheDecimal(t *testing.T) {
	for text, want := range map[string]uint64{
		"0": 0, "-0.0": 0, "1": 1 << 32, "100 %": 1 << 32, ".5": 1 << 31, "75%": 3 << 30, "0.7": 3006477107, "1e-6": 4295, "0.0001%": 4295,
		"0.9999999999": 1 << 32,
		// Exactly half a step, which the nearest float's shortest form falls below.
		"0.000000000116415321826934814453125": 1,
	} {
		if p, err := ParseProb(text); err != nil || p.Threshold() != want {
			t.Errorf("%q has threshold %d (%v), want %d", text, p.Threshold(), err, want)
		}
	}
}

func TestRulesHaveOnePrintedForm(t *testing.T) {
	for text, want := range map[string]string{
		"b3/s32":                          "B3/S23",
		"B3 = 50% / S4=.750, 233":         "B3=0.5/S23,4=0.75",
		"B3=0.7/S0145678=0.3,23=1.0":      "B3=0.7/S23,0145678=0.3",
		"B5=0.2,1=0.3,7=0.2/S":            "B1=0.3,57=0.2/S",
		"B0=1e-6,3,4=0.0,5/S2=0":          "B35,0=0.000001/S",
		"B35/S248v":                       "B3/S24V",
		"B2/S34/W1,1,0,1,1,0,1,1":         "B2/S34H",
		"B3/S23/W1,1,1,1,1,1,1,1.00":      "B3/S23",
		"B38/S237/W.7,1,.7,1,1,.7,1,0.70": "B3/S237/W0.7,1,0.7,1,1,0.7,1,0.7",
	} {
		if rule, err := ParseRule(text); err != nil || rule.String() != want {
			t.Errorf("%q prints as %q (%v), want %q", text, rule, err, want)
		}
	}
}

func TestBadRulesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "write it like B3/S23",
		"B9/S23":                      "from 0 to 8",
		"B3,/S23":                     "names no neighbor count",
		"B3=0,5/S23":                  "write 0.5 for a probability, or 0.0,5",
		"B3=0.5,3/S23":                "two probabilities",
		"B3=50/S23":                   "outside 0 to 1",
		"B3=-0.1/S23":                 "outside 0 to 1",
		"B3=1e-11/S23":                "too small",
		"B3=1e-999999999/S23":         "not a probability",
		"B3=NaN/S23":                  "not a probability",
		"B3=0.5 6/S23":                "not a probability",
		"B3/S23/W1,1":                 "8 weights",
		"B3/S23/W1.5,1,1,1,1,1,1,1":   "outside 0 to 1",
		"B3/S23/W0.333,1,1,1,1,1,1,1": "finer than a hundredth",
		"B3/S23/Wx,1,1,1,1,1,1,1":     "not a number",
	} {
		if _, err := ParseRule(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestPrintedRulesReadBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		var rule Rule
		for i := range rule.Neighborhood.discount[:dice.IntN(9)] {
			rule.Neighborhood.discount[i] = uint8(dice.IntN(101))
		}
		choices := []Prob{{}, Certain(), MustProb("0.5"), MustProb(fmt.Sprint(dice.Float64()))}
		for n := range rule.Neighborhood.MaxCount() + 1 {
			rule.Birth[n], rule.Survive[n] = choices[dice.IntN(4)], choices[dice.IntN(4)]
		}
		if got, err := ParseRule(rule.String()); err != nil || got != rule {
			t.Fatalf("%s reads back as %s, %v", rule, got, err)
		}
	}
}
