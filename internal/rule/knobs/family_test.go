package knobs

import (
	"image"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/lifeplus/lifeplus/internal/rule"
	"github.com/lifeplus/lifeplus/internal/rule/ruletext"
	"github.com/lifeplus/lifeplus/life"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

func TestEachFamilyPrintsInOneWay(t *testing.T) {
	for text, want := range map[string]string{
		"b3=a/s0145678= 1 - a,32":            "B3=a/S23,0145678=1-a",
		"S23,4=( q/3 )/B3=(q / 3):T64,32":    "B3=(q/3)/S23,4=(q/3)",
		"B3=aS23,4=bH":                       "B3=a/S23,4=bH",
		"B3=(1/4),6=25%/S2=(2-1),3":          "B36=0.25/S23",
		"B38=a,6=1e-6/S2/W1,1,1,1,0,0,0,0.5": "B3=a/S2/W1,1,1,1,0,0,0,0.5",
		"mazes":                              "B3/S23,0145678=0.75",
	} {
		if got := must(Parse(text))(t).Family.String(); got != want {
			t.Errorf("%s prints as %s, want %s", text, got, want)
		}
	}
}

func TestFamiliesThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"B3=a*b/S23":        "put all of the formula that starts with a in parentheses",
		"B3=exp(-t)/S23":    "in parentheses",
		"B3=a/2/S23":        "in parentheses",
		"B3=2*a/S23":        "a formula in parentheses",
		"B3=(a/S23":         "at character 4",
		"B3=(a)5/S23":       `"(a) 5" is not a probability`,
		"B3=a,3=(a)/S23":    "B3 is given two probabilities, a and (a)",
		"B5=a/S23V":         "a sets no probability",
		"B3/S23,45=(1/0)":   "S45=(1/0) divides by zero",
		"B3=(9^9^9)/S23":    "the limit is",
		"B3=(exp(1e9))/S23": "the limit is",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"B3=a/S23,0145678=1-a", "S2=(1/(1+exp(t)))B3=0.5V:T8", "B1=p,2=(1-(1-p)^2)/S", "async"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		spec, err := Parse(text)
		if err != nil {
			return
		}
		printed := spec.Family.String()
		if again, err := Parse(printed); err != nil || again.Family.String() != printed {
			t.Fatalf("%q prints as %s, which reads as %s, %v", text, printed, again.Family, err)
		}
		if plain, err := ruletext.Parse(text); err == nil && plain.Rule.String() != printed {
			t.Fatalf("%q prints as %s, and as a plain rule as %s", text, printed, plain.Rule)
		}
	})
}

func TestAsynchronyAndNoise(t *testing.T) {
	conway, mixed := FamilyOf(life.Conway()), MustFamily("B3=0.5,6=b/S2=1-b,3,4=0.75")
	values := Values{"a": decimal.New(8, -1), "b": decimal.New(1, -1), "n": decimal.New(1, -1)}
	for _, c := range []struct {
		family        Family
		formula, rule string
	}{
		{must(conway.Asynchronous("a"))(t), "B3=a/S23,0145678=1-a", "B3=0.8/S23,0145678=0.2"},
		{must(conway.Noisy("n"))(t), "B01245678=n,3=1-n/S0145678=n,23=1-n",
			"B01245678=0.1,3=0.9/S0145678=0.1,23=0.9"},
		{must(mixed.Asynchronous("a"))(t), "3=(a*0.5)", "B3=0.4,6=0.08/S3,015678=0.2,2=0.92,4=0.8"},
		{must(mixed.Noisy("n"))(t), "4=(n+(1-2*n)*0.75)", "B0124578=0.1,3=0.5,6=0.18/S015678=0.1,2=0.82,3=0.9,4=0.7"},
	} {
		got := must(c.family.Rule(values))(t)
		if !strings.Contains(c.family.String(), c.formula) || got.String() != c.rule {
			t.Errorf("%s gives %s, want %s and %s", c.family, got, c.formula, c.rule)
		}
	}
}

func TestLinkingEntries(t *testing.T) {
	f := MustFamily("B3=a/S23")
	f = must(f.Link(f.FreeName("a"), rule.Birth(6), rule.Survival(2)))(t)
	if want := "B3=a,6=a2/S3,2=a2"; f.String() != want {
		t.Errorf("got %s, want %s", f, want)
	}
	f = f.WithChance(rule.Survival(2), life.Certain()).WithNeighborhood(life.VonNeumann())
	if want := "B3=a/S23V"; f.String() != want || len(f.Knobs()) != 1 {
		t.Errorf("got %s with %v, want %s", f, f.Knobs(), want)
	}
}

func TestAPresetsKnobsGiveItsRule(t *testing.T) {
	for name := range presets {
		family, settings, _ := OfPreset(strings.ToUpper(name))
		got := must(NewPlan(family, image.Pt(1, 1), settings...))(t).FamilyAt(image.Point{}, 0)
		if want := MustFamily(name); got != want {
			t.Errorf("%s is %s, and its knobs give %s", name, want, got)
		}
	}
}
