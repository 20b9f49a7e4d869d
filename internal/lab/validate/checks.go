package validate

import (
	"fmt"
	"math"
	"slices"

	"github.com/lifeplus/lifeplus/internal/lab"
	"github.com/lifeplus/lifeplus/internal/lab/meanfield"
	"github.com/lifeplus/lifeplus/life"
)

const (
	exact    = "exact"
	blok     = "Blok and Bergersen, Phys. Rev. E 59, 3876, at 128²; they say that their errors may be too small"
	nordfalk = "Nordfalk and Alstrøm, Phys. Rev. E 54, R1025 (second-hand)"
)

// Checks returns them all. A published value without an error is taken to be
// good to half of its last digit.
func Checks() []Check {
	return slices.Concat(lifeChecks(), asyncChecks(), mazeChecks(), solvedChecks(), stateChecks())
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
	fixedPoint := func(*bench) (lab.Estimate, error) {
		points := meanfield.Of(life.Conway()).FixedPoints()
		return lab.Estimate{Value: points[len(points)-1].Density}, nil
	}
	return []Check{
		{"soup", "Life, one step from density 0.5", refs(near(0.2734375, 0, exact)), average(0, life.Conway(), "0.5", firstStep, density)},
		afterOneStep("soup", "slider rule, one step from 0.3", "B3=0.5/S23,4=0.75"),
		{
			"life", "density of ash", refs(near(0.0287, 0.00005, `LifeWiki, "Soup"`)),
			average(2, life.Conway(), "0.5", settled, density),
		},
		{"life", "mean-field fixed point", refs(near(0.37, 0.005, "Reia and Kinouchi, arXiv:1407.1006")), method{0, fixedPoint}},
	}
}

// afterOneStep checks the density one step after a soup of density 0.3, which the mean field has exactly.
func afterOneStep(model, quantity, rule string) Check {
	r := life.MustRule(rule)
	known := near(meanfield.Of(r).Next(0.3), 0, exact)
	return Check{model, quantity, refs(known), average(0, r, "0.3", firstStep, density)}
}

func asyncChecks() []Check {
	const async = "B3=x/S23,0145678=1-x"
	return []Check{
		afterOneStep("async", "one step from 0.3 at a = 0.7", "B3=0.7/S23,0145678=0.3"),
		{"async", "critical a", refs(near(0.9083, 0.003, blok)), threshold(async, 0.88, 0.94, 0.002)},
		{
			"nordfalk", "critical l at d = 0.111", refs(near(0.782, 0.0005, nordfalk)),
			threshold("B2=0.111,3/S2=x,3", 0.74, 0.82, 0.002),
		},
	}
}

func mazeChecks() []Check {
	return []Check{afterOneStep("mazes", "one step from 0.3 at p = 0.5", "B3/S23,0145678=0.5")}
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
	const rows, secondHand = "/W0,0,0,1,1,0,0,0", "directed percolation (second-hand)"
	return []Check{
		{
			"ising", "magnetization at β = 0.5", refs(near(math.Pow(1-math.Pow(math.Sinh(2*beta), -4), 1.0/8), 0, "Onsager and Yang, exact")),
			magnetization(heatBath(beta)),
		},
		{
			"percolation", "critical p of sites", refs(near(0.34457, 0.000005, secondHand)),
			threshold("B1234=x/S1234=xV", 0.2, 0.6, 0.0005),
		},
		{
			"percolation", "critical p of sites on a line", refs(near(0.705485, 0.0000005, secondHand)),
			threshold("B12=x/S12=x"+rows, 0.6, 0.8, 0.001),
		},
		{
			"percolation", "critical p of compact clusters", refs(near(0.5, 0, exact)),
			threshold("B1=x,2/S1=x,2"+rows, 0.33, 0.7, 0.0005),
		},
	}
}

func epidemic(p float64) life.Rule {
	r := life.MustRule("B/S/C3=0V")
	for n := 1; n <= 4; n++ {
		r = r.With(life.Birth(n), life.MustProb(fmt.Sprintf("%.9f", 1-math.Pow(1-p, float64(n)))))
	}
	return r
}

func stateChecks() []Check {
	// A cell stays empty, alive and fading for 1/b, 1/(1 − s) and (n − 2)/f steps on average.
	const empty, alive, fading = 1 / 0.2, 1 / (1 - 0.6), (5 - 2) / 0.4
	loners := life.MustRule("B012345678=0.2/S012345678=0.6/C5=0.4")
	share := func(name string, stay float64, of func(*lab.Result) float64) Check {
		known := near(stay/(empty+alive+fading), 0, exact)
		name += " share of cells that ignore each other"
		return Check{"states", name, refs(known), average(0.1, loners, "0.5", brief, of)}
	}
	return []Check{
		share("live", alive, density),
		share("fading", fading, func(r *lab.Result) float64 { return r.Fading }),
		{
			"epidemic", "chance of crossing at p = 1/2", refs(near(0.5, 0, "bond percolation's duality, exact")),
			crossing(epidemic(0.5)),
		},
	}
}
