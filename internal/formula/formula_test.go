package formula

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
)

func chanceOf(text, values string) (decimal.Decimal, error) {
	f, err := Parse(text)
	if err != nil {
		return decimal.Zero, err
	}
	var arguments []decimal.Decimal
	for value := range strings.FieldsSeq(values) {
		arguments = append(arguments, decimal.RequireFromString(value))
	}
	return f.Chance(arguments)
}

func TestChances(t *testing.T) {
	for _, c := range [][3]string{
		{"a", "0.1234567890123456", "0.1234567890123456"}, // only parentheses round
		{"1 - a", "0.1234567890123456", "0.8765432109876544"},
		{"(a)", "0.1234567890125", "0.123456789013"},
		{"(a)", "0.12345678901249999999999999999999", "0.123456789012"},
		{"(a)", "1.0000000000004", "1"},
		{"(a)", "-0.0000000000004", "0"},
		{"a", "1e-10", "0"},
		{"a", "1.2e-10", "0.00000000012"},
		{"1-a", "1e-150", "0." + strings.Repeat("9", 100)},
		{"(1-(1-p)^2)", "0.6", "0.84"},
		{"(2/3)", "", "0.666666666667"},
		{"(1-0.5-0.25)", "", "0.25"},
		{"(1/2/4*3)", "", "0.375"},
		{"(1+-0.5^2)", "", "0.75"},
		{"(2^-3^2*256)", "", "0.5"},
		{"(0^0)", "", "1"},
		{"((1-p)^n)", "0.5 3", "0.125"},
		{"((1+1e-30-1)*1e29)", "", "0.1"},
		{"(exp(-1))", "", "0.367879441171"},
		{"(exp(1)*1e30-2718281828459045235360287471352)", "", "0.662497757247"},
		{"(exp(10000)*exp(-10000)/2)", "", "0.5"},
		{"(1/(1+exp(t)))", "9000", "0"},
		{"(1-(p^1000)^1000)", "1e-12", "1"},
		{"(exp*exp(0))", "0.5", "0.5"},
	} {
		if got, err := chanceOf(c[0], c[1]); err != nil || got.String() != c[2] {
			t.Errorf("%s at %s is %s, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"a*b", "", "not a lower-case name"},
		{"(a+)", "", "at character 4: expected a number"},
		{"(2a)", "", "at character 3: expected + - * / ^ or )"},
		{"((a)", "", "at its end"},
		{"(A)", "", "lower-case name"},
		{"(0,5*a)", "", "not a comma"},
		{"(1.2.3)", "", "is not a number"},
		{"(a+sin(a))", "", "at character 4: the only function is exp"},
		{"(" + strings.Repeat("a+", 250) + "a)", "", "the limit is 500"},
		{"(" + strings.Repeat("1e19+", 90) + "a)", "", "prints as"},
		{strings.Repeat("(", 33) + "a" + strings.Repeat(")", 33), "", "deeper than the limit of 32"},
		{"(9^9^9)", "", "the power 387420489, and the limit is ±1000"},
		{"(2^0.5)", "", "not whole"},
		{"(exp(1e9))", "", "exp of 1000000000, and the limit is ±10000"},
		{"(((9^1000)^1000)^1000)", "", "passes 10^1000000"},
		{"(9^1000)", "", "e954, outside 0 to 1"},
		{"(1/(a-0.5))", "0.5", "divides by zero"},
		{"(a^-1)", "0", "divides by zero"},
		{"(a)", "1.0000000000005", "is 1.000000000001, outside 0 to 1"},
		{"1-a", "1.0000000000001", "outside 0 to 1"},
	} {
		if _, err := chanceOf(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.40s at %s gave %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestEachFormulaPrintsInOneWay(t *testing.T) {
	for text, want := range map[string]string{
		"1 - a": "1-a", "( (a) * .50 )": "(a*0.5)", "((a*b)+(+c))": "(a*b+c)", "(a-(b-c))": "(a-(b-c))",
		"((-a)^2)": "((-a)^2)", "(-(a^2))": "(-a^2)", "((a^2)^3)": "((a^2)^3)", "(a/(b*c)*10e99)": "(a/(b*c)*1e100)",
	} {
		if f, err := Parse(text); err != nil || f.String() != want {
			t.Errorf("%s prints as %v, %v; want %s", text, f, err, want)
		}
	}
}

// expectRangesAgree reports whether ranges decided the threshold.
func expectRangesAgree(t *testing.T, f *Formula, value func() decimal.Decimal) bool {
	var values []decimal.Decimal
	var points, boxes []Range
	for i := range f.knobs {
		values = append(values, value())
		points = append(points, RangeOf(values[i]))
		boxes = append(boxes, points[i].Join(RangeOf(value())))
	}
	p, err := f.Chance(values)
	if err != nil && (f.Sound(points) || f.Sound(boxes)) {
		t.Fatalf("%s at %v is held sound, but %v", f, values, err)
	}
	threshold, sure := f.Threshold(points)
	if sure && threshold != ThresholdOf(p) {
		t.Fatalf("%s at %v has the threshold %d, and ranges give %d", f, values, ThresholdOf(p), threshold)
	}
	return sure
}

func TestRangesNeverContradictDecimals(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var term func(depth int) string
	term = func(depth int) string {
		switch kind := dice.IntN(7); {
		case depth == 0:
			return []string{"a", "b", "a", "b", "1", "0.1", "3", "800"}[dice.IntN(8)]
		case kind < 4:
			return "(" + term(depth-1) + "+-*/"[kind:kind+1] + term(dice.IntN(depth)) + ")"
		case kind == 4:
			return fmt.Sprintf("(%s^%d)", term(depth-1), dice.IntN(9)-3)
		}
		return []string{"exp(", "(-"}[dice.IntN(2)] + term(depth-1) + ")"
	}
	value := func() decimal.Decimal {
		places := []int32{0, 1, 12, 13}[dice.IntN(4)]
		return decimal.New(dice.Int64N(12e12)-1e12, -13).Round(places)
	}
	decided := 0
	for range 4000 {
		f, err := Parse("(" + term(1+dice.IntN(4)) + ")")
		if err != nil {
			t.Fatal(err)
		}
		if expectRangesAgree(t, f, value) {
			decided++
		}
	}
	if decided < 1000 {
		t.Errorf("ranges decided only %d thresholds", decided)
	}
}

// A threshold changes between two decimals of 12 places, where floats are least sure.
func TestRangesAtTheBrinkOfAThreshold(t *testing.T) {
	f, _ := Parse("(a/3)")
	for n := range int64(3000) {
		brink := decimal.New(2*(n*1_431_655)+1, 0).DivRound(decimal.New(1<<33, 0), 40).Truncate(Places)
		value := brink.Add(decimal.New(5, -13)).Add(decimal.New(n%3-1, -25)).Mul(decimal.New(3, 0))
		expectRangesAgree(t, f, func() decimal.Decimal { return value })
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"a", "1-a", "(1-(1-p)^2)", "(1/(1+exp(-t*3e2)))", "(9^9^9)", "((a/b)^-7--.5)"} {
		f.Add(text, int64(37))
	}
	f.Fuzz(func(t *testing.T, text string, hundredths int64) {
		first, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(first.String()); err != nil || again.String() != first.String() {
			t.Fatalf("%q prints as %s, which reads as %v, %v", text, first, again, err)
		}
		expectRangesAgree(t, first, func() decimal.Decimal { return decimal.New(hundredths, -2) })
	})
}
