package enginetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/lifeplus/lifeplus/internal/engine"
	"github.com/lifeplus/lifeplus/life"
)

// checkRate allows four standard deviations. The seeds are fixed, so a pass
// repeats.
func checkRate(t *testing.T, what string, events, trials uint64, p life.Prob) {
	t.Helper()
	mean := float64(trials) * p.Float64()
	if mean < 30 || math.Abs(float64(events)-mean) > 4*math.Sqrt(mean*(1-p.Float64())) {
		t.Errorf("%s: %d of %d, expected about %.0f (and at least 30, to tell)", what, events, trials, mean)
	}
}

func transitionRates(t *testing.T, open Open) {
	const side = 400
	var rule life.Rule
	for n := range 9 {
		rule = rule.With(life.Birth(n), life.MustProb(fmt.Sprint(5+10*n, "%")))
		rule = rule.With(life.Survival(n), life.MustProb(fmt.Sprint(90-10*n, "%")))
	}
	e := open.world(t, life.Shape{Width: side, Height: side}, engine.Plain(rule, 11))
	var trials, events [2][9]uint64
	for _, density := range []string{"0.2", "0.5", "0.8"} {
		must(t, e.Fill(life.MustProb(density)))
		before := readAll(t, e).Cells
		must(t, e.Step(1))
		after := readAll(t, e).Cells
		bit := func(g *life.Grid, x, y int) uint64 {
			if g.At((x+side)%side, (y+side)%side) {
				return 1
			}
			return 0
		}
		for i := range side * side {
			x, y, count := i%side, i/side, uint64(0)
			for _, d := range life.Neighbors() {
				count += bit(before, x+d.X, y+d.Y)
			}
			trials[bit(before, x, y)][count]++
			events[bit(before, x, y)][count] += bit(after, x, y)
		}
	}
	for n := range 9 {
		checkRate(t, fmt.Sprint("birth at ", n), events[0][n], trials[0][n], rule.Chance(false, n))
		checkRate(t, fmt.Sprint("survival at ", n), events[1][n], trials[1][n], rule.Chance(true, n))
	}
}

// rareEvent needs the last of the random bits: nothing dies, and each empty
// cell is born once in a million steps.
func rareEvent(t *testing.T, open Open) {
	const steps = 50
	shape := life.Shape{Width: 1024, Height: 1024}
	e := open.world(t, shape, engine.Plain(life.MustRule("B012345678=1e-6/S012345678"), 12))
	must(t, e.Step(steps))
	checkRate(t, "one in a million", population(t, e), steps*shape.Cells(), life.MustProb("1e-6"))
}
