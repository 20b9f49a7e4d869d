package knobs

import (
	"strings"
	"testing"

	"github.com/shopspring/decimal"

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

func TestAsynchronyAndNoise(t *testing.T) {
	conway, mixed := life.Conway(), life.MustRule("B3=0.5,6=b/S2=1-b,3,4=0.75")
	values := life.Values{"a": decimal.New(8, -1), "b": decimal.New(1, -1), "n": decimal.New(1, -1)}
	for _, c := range []struct {
		family        life.Rule
		formula, rule string
	}{
		{must(Asynchronous(conway, "a"))(t), "B3=a/S23,0145678=1-a", "B3=0.8/S23,0145678=0.2"},
		{must(Noisy(conway, "n"))(t), "B01245678=n,3=1-n/S0145678=n,23=1-n",
			"B01245678=0.1,3=0.9/S0145678=0.1,23=0.9"},
		{must(Asynchronous(mixed, "a"))(t), "3=(a*0.5)", "B3=0.4,6=0.08/S3,015678=0.2,2=0.92,4=0.8"},
		{must(Noisy(mixed, "n"))(t), "4=(n+(1-2*n)*0.75)", "B0124578=0.1,3=0.5,6=0.18/S015678=0.1,2=0.82,3=0.9,4=0.7"},
	} {
		got := must(c.family.At(values))(t)
		if !strings.Contains(c.family.String(), c.formula) || got.String() != c.rule {
			t.Errorf("%s gives %s, want %s and %s", c.family, got, c.formula, c.rule)
		}
	}
}

func TestLinkingEntries(t *testing.T) {
	f := life.MustRule("B3=a/S23")
	f = must(f.WithFormula(FreeName(f, "a"), life.Birth(6), life.Survival(2)))(t)
	if want := "B3=a,6=a2/S3,2=a2"; f.String() != want {
		t.Errorf("got %s, want %s", f, want)
	}
	f = f.With(life.Survival(2), life.Certain()).WithNeighborhood(life.VonNeumann())
	if want := "B3=a/S23V"; f.String() != want || len(f.Knobs()) != 1 {
		t.Errorf("got %s with %v, want %s", f, f.Knobs(), want)
	}
}
