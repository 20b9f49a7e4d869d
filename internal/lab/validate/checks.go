package validate

import (
	"fmt"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/internal/lab/measure"
	"github.com/lifeplus/lifeplus/life"
)

const (
	exact    = "exact"
	separate = "a separate scalar program, mostly one seed"
	fates    = "Fatès and Morvan, arXiv:nlin/0405061, after Blok and Bergersen, Phys. Rev. E 59, 3876"
	nordfalk = "Nordfalk and Alstrøm, Phys. Rev. E 54, R1025 (second-hand)"
)

// Checks returns them all. A published value without an error is taken to be
// good to half of its last digit.
func Checks() []Check {
	return slices.Concat(lifeChecks(), asyncChecks(), extinctionChecks(), mazeChecks(), solvedChecks())
}

// Models returns the names by which checks can be chosen.
func Models() (names []string) {
	for _, c := range Checks() {
		names = append(names, c.Model)
	}
	return slices.Compact(names)
}

func refs(references ...Reference) []Reference { return references }

func lifeChecks() []Check {
	slider := life.MustRule("B3=0.5/S23,4=0.75")
	fixedPoint := func(*bench) (lab.Estimate, error) {
		points := meanfield.Of(life.Conway()).FixedPoints()
		return lab.Estimate{Value: points[len(points)-1].Density}, nil
	}
	return []Check{
		{"soup", "Life, one step from density 0.5", refs(near(0.2734375, 0, exact)), average(0, life.Conway(), "0.5", firstStep, density)},
		{"soup", "slider rule, one step from 0.3", refs(near(meanfield.Of(slider).Next(0.3), 0, exact)), average(0, slider, "0.3", firstStep, density)},
		{
			"life", "density of ash", refs(near(0.0287, 0.00005, `LifeWiki, "Soup"`), near(0.0287, 0.0002, separate)),
			average(2, life.Conway(), "0.5", settled, density),
		},
		{"life", "mean-field fixed point", refs(near(0.37, 0.005, "Reia and Kinouchi, arXiv:1407.1006")), method{0, fixedPoint}},
	}
}

// densities checks the lasting density of a rule at some values of its name.
func densities(model, rule, name, values string, known ...float64) (checks []Check) {
	axis, rules := ladder(rule, name+"="+values)
	for i, value := range axis {
		quantity := fmt.Sprintf("density at %s = %g", name, value)
		lasting := average(0.5, rules[i], "0.5", patient, density)
		checks = append(checks, Check{model, quantity, refs(near(known[i], 0.005, separate)), lasting})
	}
	return checks
}

func labyrinthShare(rule string) method {
	return average(0.25, life.MustRule(rule), "0.5", sampled(measure.Regimes), func(r *lab.Result) float64 {
		if r.Regime == measure.Labyrinth {
			return 1
		}
		return 0
	})
}

func asyncChecks() []Check {
	const rule = "B3=a/S23,0145678=1-a"
	return append(densities("async", rule, "a", "0.5,0.7,0.8,0.9", 0.385, 0.296, 0.212, 0.063),
		Check{"async", "critical a", refs(near(0.91, 0.005, fates), bracketed(0.911, 0.916)), threshold(rule, "a=0.895:0.925:0.005", "0.5")},
		Check{"async", "share of labyrinths at a = 0.3", refs(near(1, 0, fates)), labyrinthShare("B3=0.3/S23,0145678=0.7")})
}

func extinctionChecks() []Check {
	return []Check{
		{
			"nordfalk", "critical l at d = 0.111", refs(near(0.782, 0.0005, nordfalk), bracketed(0.778, 0.786)),
			threshold("B2=0.111,3/S2=l,3", "l=0.77:0.794:0.004", "0.5"),
		},
		{
			"nordfalk", "critical l at d = 0.005", refs(near(0.9925, 0.00005, nordfalk), bracketed(0.9905, 0.9945)),
			threshold("B2=0.005,3/S2=l,3", "l=0.987:0.999:0.002", "0.5"),
		},
	}
}

func mazeChecks() []Check {
	frozen := func(rule string) method {
		return average(0.5, life.MustRule(rule), "0.5", sampled(measure.Frozen), func(r *lab.Result) float64 { return r.Means[0] })
	}
	const at3, at4 = "B3/S23,0145678=0.7", "B3/S23,0145678=0.6"
	return append(densities("mazes", "B3/S23,0145678=1-p", "p", "0.1,0.3,0.5,0.7,0.9", 0.49, 0.49, 0.459, 0.403, 0.275),
		Check{"mazes", "share of labyrinths at p = 0.3", refs(near(1, 0, separate)), labyrinthShare(at3)},
		Check{"mazes", "share of labyrinths at p = 0.4", refs(near(1, 0, separate)), labyrinthShare(at4)},
		Check{"mazes", "frozen share at p = 0.3", refs(Reference{"frozen: over 0.95", 0.95, 1, separate}), frozen(at3)},
		Check{"mazes", "frozen share at p = 0.4", refs(Reference{"patches: 0.05 to 0.95", 0.05, 0.95, separate}), frozen(at4)})
}

func heatBath(beta float64) life.Rule {
	r := life.Rule{}.WithNeighborhood(life.VonNeumann())
	for n := range 5 {
		p := life.MustProb(fmt.Sprintf("%.9f", (1+math.Tanh(beta*float64(2*n-4)))/2))
		r = r.With(life.Birth(n), p).With(life.Survival(n), p)
	}
	return r
}

func magnetization(rule life.Rule) method {
	return average(0.25, rule, "1", settled, func(r *lab.Result) float64 { return 2*r.Density - 1 })
}

func solvedChecks() []Check {
	const beta = 0.5
	return []Check{
		{
			"ising", "magnetization at β = 0.5", refs(near(math.Pow(1-math.Pow(math.Sinh(2*beta), -4), 1.0/8), 0, "Onsager and Yang, exact")),
			magnetization(heatBath(beta)),
		},
		{
			"percolation", "critical p", refs(near(0.34457, 0.000005, "directed site percolation (second-hand)"), bracketed(0.3416, 0.3476)),
			threshold("B1234=p/S1234=pV", "p=0.342:0.348:0.001", "1"),
		},
	}
}
