package knobs

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/life"
)

func TestLettersInEverySpelling(t *testing.T) {
	for want, texts := range map[string][]string{
		"B2-a/S12":                           {"b2-as12", "B2ceikn_S12", "12/2-a", "S12/B2-a", " B2 -a / S1ce2 ", "B2-A/S12History", "justfriends"},
		"B3/S23":                             {"B3aceijknqry/S2-a2a3", "B3-a,3a/S23", "B3,2a=0/S23"},
		"B2a/S":                              {"B2a", "B2a/", "/2a"},
		"B3,2a=0.001/S23":                    {"B2a=1e-3,3/S23", "B3,2a=0.1%/S23", "B3,2a=(1/1000)/S23"},
		"B3=p/S23":                           {"B3-j=p,3j=p/S23"},
		"B3-j,3j=p/S23,4k=1-p":               {"B3j=p,3-j/S4k=1-p,23"},
		"B3-nq,2a=0.05,3nq=0.5/S23,4it=0.75": {"B3qn=50%,3-nq,2a=.05/S4ti=0.75,23"},
		"B3/S23,4w=0.5":                      {"B3/S23,4w=0.5"},
	} {
		for _, text := range append(texts, want) {
			spec, err := Parse(text)
			if err != nil || spec.Family.String() != want {
				t.Errorf("%q: got %s, %v; want %s", text, spec.Family, err, want)
			}
		}
	}
	if MustFamily("B3-a,3a/S23") != FamilyOf(life.Conway()) {
		t.Error("letters that make no difference left a trace")
	}
}

func TestBadLettersNameThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"B2q/S23":                    `B2 has no letter "q", only aceikn`,
		"B3/S2aqc":                   `S2 has no letter "q"`,
		"B3/S8c":                     `S8 has no letter "c", nor any other`,
		"B3x/S23":                    `B3 has no letter "x"`,
		"B2,2a=0.5/S":                "B2a is given two probabilities, 1 and 0.5",
		"B2a=p,2-c=q/S":              "B2a is given two probabilities, p and q",
		"B2a/S23V":                   "cannot go with V",
		"B2a/S23H":                   "cannot go with H",
		"B2a/S23/W1,1,1,1,1,1,1,0.5": "cannot go with /W",
		"B2a3-/S":                    "B3- needs the letters",
		"B2a9/S":                     `"9" after B`,
		"B2a=0,5/S":                  "decimal comma",
		"B2-a/S12/3":                 "Generations",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestRandomLettersPrintAndReadBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		f := FamilyOf(life.Conway())
		for range dice.IntN(150) {
			var err error
			chance := []string{"(0)", "(1)", "(0.25)", "a", "1-b"}[dice.IntN(5)]
			if f, err = f.Link(chance, rule.Entry(dice.IntN(rule.AllEntries))); err != nil {
				t.Fatal(err)
			}
		}
		again := MustFamily(f.String())
		for e := range rule.Entry(rule.AllEntries) {
			if again.text(e) != f.text(e) {
				t.Fatalf("%s: %s came back as %s", f, e, again.text(e))
			}
		}
	}
}

func TestWeightsMakeArrangementsAlike(t *testing.T) {
	if got := MustFamily("B2-a/S12,3k=p").WithNeighborhood(life.Hexagonal()).String(); got != "B2/S12H" {
		t.Error(got)
	}
}
