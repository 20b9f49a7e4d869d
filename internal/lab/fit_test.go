package lab

import (
	"math"
	"math/rand/v2"
	"testing"
)

// noisy samples a function at n points, each with that relative error.
func noisy(seed uint64, from, to float64, n int, relative float64, f func(float64) float64) (c Curve) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range n {
		x := from + (to-from)*float64(i)/float64(n-1)
		c.X = append(c.X, x)
		c.Y = append(c.Y, Estimate{f(x) * (1 + relative*random.NormFloat64()), f(x) * relative})
	}
	return c
}

func covers(e Estimate, truth float64) bool { return math.Abs(e.Value-truth) <= 2*e.Error }

func yang(coupling float64) float64 { return math.Pow(1-math.Pow(math.Sinh(2*coupling), -4), 0.125) }

func TestAnOnsetCoversOnsagersPointAndYangsExponent(t *testing.T) {
	covered := 0
	for seed := range uint64(10) {
		law, err := noisy(seed, 0.443, 0.46, 12, 0.001, yang).FitOnset(0, 1)
		must(t, err)
		known, err := noisy(seed, 0.443, 0.46, 12, 0.001, yang).FitOnsetAt(0, 1, math.Log(1+math.Sqrt2)/2)
		if err != nil || !covers(known.Exponent, 0.125) || known.Exponent.Error > 0.02 {
			t.Errorf("from the known point the exponent is %v: %v", known.Exponent, err)
		}
		if covers(law.Exponent, 0.125) && covers(law.Origin, math.Log(1+math.Sqrt2)/2) && law.Exponent.Error < 0.04 {
			covered++
		}
	}
	if covered < 8 {
		t.Errorf("%d of 10 fits cover the truth", covered)
	}
}

func TestOnlyAPowerGetsAnExponent(t *testing.T) {
	law, err := noisy(1, 0.443, 0.6, 12, 0.001, yang).FitPower(0, 1)
	if err != nil || law.Doubt == "" || !math.IsNaN(law.Exponent.Value) {
		t.Errorf("an order parameter has %+v: %v", law, err)
	}
	power := noisy(1, 1, 30, 12, 0.01, func(x float64) float64 { return 3 / x })
	if law, err = power.FitPower(0, 30); err != nil || !covers(law.Exponent, -1) {
		t.Errorf("3/x has %+v: %v", law, err)
	}
	slopes := power.Slopes()
	if len(slopes.Y) != 6 || !covers(slopes.Y[0], -1) {
		t.Errorf("its slopes are %v", slopes)
	}
}

func TestCurvesCrossOnlyClearly(t *testing.T) {
	line := func(seed uint64, slope float64) Curve {
		return noisy(seed, 0, 1, 9, 0.002, func(x float64) float64 { return 1 + slope*(x-0.3) })
	}
	if x, y := line(1, 0.2).Crossing(line(2, 0.5)); !covers(x, 0.3) || !covers(y, 1) || x.Error > 0.05 {
		t.Errorf("they cross at %v, %v", x, y)
	}
	if x, _ := line(1, 0.2).Crossing(line(2, 0.2)); !math.IsNaN(x.Value) {
		t.Errorf("one line crosses itself at %v", x)
	}
}
