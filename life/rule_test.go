package life

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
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
		"b3/s32":                               "B3/S23",
		"B3 = 50% / S4=.750, 233":              "B3=0.5/S23,4=0.75",
		"B3=0.7/S0145678=0.3,23=1.0":           "B3=0.7/S23,0145678=0.3",
		"B5=0.2,1=0.3,7=0.2/S":                 "B1=0.3,57=0.2/S",
		"B0=1e-6,3,4=0.0,5/S2=0":               "B35,0=0.000001/S",
		"B35/S248v":                            "B3/S24V",
		"B2/S34/W1,1,0,1,1,0,1,1":              "B2/S34H",
		"B3/S23/W1,1,1,1,1,1,1,1.00":           "B3/S23",
		"B3aceijknqry/S2-a2a3":                 "B3/S23",
		"B3,2a=0/S23":                          "B3/S23",
		"B2a=1e-3,3/S23":                       "B3,2a=0.001/S23",
		"B3,2a=(1/1000)/S23":                   "B3,2a=0.001/S23",
		"B3-j=p,3j=p/S23":                      "B3=p/S23",
		"B3j=p,3-j/S4k=1-p,23":                 "B3-j,3j=p/S23,4k=1-p",
		"B3qn=50%,3-nq,2a=.05/S4ti=0.75,23":    "B3-nq,2a=0.05,3nq=0.5/S23,4it=0.75",
		"B3/S23,4w=0.5":                        "B3/S23,4w=0.5",
		"b3=a/s0145678= 1 - a,32":              "B3=a/S23,0145678=1-a",
		"S23,4=( q/3 )/B3=(q / 3)":             "B3=(q/3)/S23,4=(q/3)",
		"B3=aS23,4=bH":                         "B3=a/S23,4=bH",
		"B3=(1/4),6=25%/S2=(2-1),3":            "B36=0.25/S23",
		"B38=a,6=1e-6/S2/W1,1,1,1,0,0,0,0.5":   "B3=a/S2/W1,1,1,1,0,0,0,0.5",
		"B3=(p²)/S23":                          "B3=(p^2)/S23",
		"B3=(1−(1−p)¹²)/S2=(2⁻¹×p·pˆ2)":        "B3=(1-(1-p)^12)/S2=(2^-1*p*p^2)",
		"B3/S23/C2":                            "B3/S23",
		"B23/S2/c6=f/W0.7,1,0.7,1,1,0.7,1,0.7": "B23/S2/C6=f/W0.7,1,0.7,1,1,0.7,1,0.7",
		"B1=p/S/C3=0v":                         "B1=p/S/C3=0V",
		"B3 6/S2 3":                            "B36/S23",
		"B38/S237/W.7,1,.7,1,1,.7,1,0.70":      "B3/S237/W0.7,1,0.7,1,1,0.7,1,0.7",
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
		"B3=0.5 6/S23":                `"6" at character 8`,
		"B2-a,3=0.5 6/S12":            `"6" at character 12`,
		"B3=(100/3)%/S23":             `"%" at character 11`,
		"B3=(1/3)%/S23":               `"%" at character 9`,
		"B3=p %/S23":                  `"%" at character 6`,
		"B3=(a)5/S23":                 `"5" at character 7`,
		"B3=(a)e3/S23":                `"e" at character 7`,
		"B3/S23V2":                    `"2" at character 8`,
		"B3/S23\x00":                  "not a neighbor count",
		"B3=a*b/S23":                  "put all of the formula that starts with a in parentheses",
		"B3=p²/S23":                   "in parentheses",
		"B3=exp(-t)/S23":              "in parentheses",
		"B3=a/2/S23":                  "in parentheses",
		"B3=2*a/S23":                  "a formula in parentheses",
		"B3=1/3/S23":                  "a formula in parentheses",
		"B3=(a/S23":                   "at character 4",
		"B3=a,3=(a)/S23":              "B3 is given two probabilities, a and (a)",
		"B5=a/S23V":                   "a sets no probability",
		"B3/S23,45=(1/0)":             "(1/0) divides by zero",
		"B3=(9^9^9)/S23":              "the limit is",
		"B3=(exp(1e9))/S23":           "the limit is",
		"B2q/S23":                     `B2 has no letter "q", only aceikn`,
		"B3/S2aqc":                    `S2 has no letter "q"`,
		"B3/S8c":                      `S8 has no letter "c", nor any other`,
		"B3x/S23":                     `B3 has no letter "x"`,
		"B2,2a=0.5/S":                 "B2a is given two probabilities, 1 and 0.5",
		"B2a=p,2-c=q/S":               "B2a is given two probabilities, p and q",
		"B2a/S23V":                    "cannot go with V",
		"B2a/S23H":                    "cannot go with H",
		"B2a/S23/W1,1,1,1,1,1,1,0.5":  "cannot go with /W",
		"B2a3-/S":                     "B3- needs the letters",
		"B2a9/S":                      `"9" after B`,
		"B2a=0,5/S":                   "decimal comma",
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

// randomRule has numbers and formulas, and either weights or letters.
func randomRule(t *testing.T, dice *rand.Rand, weights bool) (rule Rule) {
	for i := 0; weights && i < 8; i++ {
		rule.neighborhood.discount[i] = uint8(dice.IntN(101))
	}
	if dice.IntN(3) == 0 {
		rule, _ = rule.WithStates(2 + dice.IntN(MaxStates-1))
	}
	for range dice.IntN(150) >> dice.IntN(6) {
		text := []string{"(0)", "(1)", "(0.25)", fmt.Sprintf("(%.6f)", dice.Float64()), "a", "1-b", "(a*b/2)"}[dice.IntN(7)]
		var err error
		if rule, err = rule.WithFormula(text, Entry(dice.IntN(AllEntries>>dice.IntN(4))), Fading-Entry(dice.IntN(2))); err != nil {
			t.Fatal(err)
		}
	}
	return rule
}

func TestPrintedRulesReadBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for i := range 500 {
		rule := randomRule(t, dice, i%3 == 0)
		if got, err := ParseRule(rule.String()); err != nil || got != rule {
			t.Fatalf("%s reads back as %s, %v", rule, got, err)
		}
	}
}

// A character more must be refused or make another rule, unless it plainly says nothing new:
// a space, a number's zero, sign or point, a comma between certain counts, or a count or a letter that its item has already.
func TestNoCharacterIsIgnored(t *testing.T) {
	dice, extras := rand.New(rand.NewPCG(5, 6)), []rune("0123456789 .,;:=%+-*/^()_#?\x00²€BSVHWaceqwxz")
	for range 400 {
		rule := randomRule(t, dice, false)
		text := rule.String()
		at := dice.IntN(len(text) + 1)
		item := text[strings.LastIndexAny(text[:at], ",/")+1:]
		item = item[:strings.IndexAny(item+",", ",=/")]
		for _, extra := range extras {
			typed := text[:at] + string(extra) + text[at:]
			idle := strings.ContainsRune(" 0+.", extra) || strings.ContainsRune(strings.Trim(item, "BS-"), unicode.ToLower(extra))
			idle = idle || extra == '-' && strings.HasPrefix(text[at:]+"/", "0/")
			idle = idle || extra == ',' && !strings.HasPrefix(text[at+strings.IndexAny(text[at:]+",", ",=/"):], "=")
			if got, err := ParseRule(typed); err == nil && got == rule && !idle {
				t.Fatalf("the %q at %d of %q is ignored", extra, at, typed)
			}
		}
	}
}

func FuzzParseRule(f *testing.F) {
	for _, text := range []string{"B3=a/S23,0145678=1-a", "S2=(1/(1+exp(t)))B3=0.5V", "B2-a,1e=5%/S12", "B1=p,2=(1-(1-p)²)/S"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := ParseRule(text)
		if err != nil {
			return
		}
		if again, err := ParseRule(rule.String()); err != nil || again != rule {
			t.Fatalf("%q prints as %s, which reads as %s, %v", text, rule, again, err)
		}
		if _, err := ParseRule(text + "#"); err == nil {
			t.Fatalf("what follows %q is ignored", text)
		}
	})
}

func TestWeightsMakeArrangementsAlike(t *testing.T) {
	if got := MustRule("B2-a/S12,3k=p").WithNeighborhood(Hexagonal()).String(); got != "B2/S12H" {
		t.Error(got)
	}
}
