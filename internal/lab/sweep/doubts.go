package sweep

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lifeplus/lifeplus/internal/lab"
)

// doubts gathers the signs that points have not been run long or often enough.
type doubts struct {
	few, short, unsettled int
	runsNeeded            float64
	longestTime           float64
	drifts                []float64 // for each point, the chance of so clear a drift in a steady state
}

// leastTimes is how many autocorrelation times a run should last.
const leastTimes = 20

func (d *doubts) note(e *estimator) {
	runs := float64(len(e.rows))
	if e.order.few {
		needed := 2 * runs
		for e.order.samples*needed/runs*surely(needed) < enoughSamples && needed < maxRows {
			needed *= 2
		}
		d.few++
		d.runsNeeded = max(d.runsNeeded, needed)
	}
	if time := e.autocorrelation(); time*leastTimes > e.steps && time > 1 {
		d.short++
		d.longestTime = max(d.longestTime, time)
	}
	chance := 1.0
	for _, column := range driftColumns {
		if drift := e.mean(column); math.Abs(drift.Value) > 2*drift.Error { // less is never clear
			t := math.Abs(drift.Value) / max(drift.Error, 1e-15)
			tail := distuv.StudentsT{Sigma: 1, Nu: runs - 1}.Survival(t)
			chance = min(chance, 2*tail*float64(len(driftColumns)))
		}
	}
	d.drifts = append(d.drifts, chance)
}

// drifting counts those points by Benjamini and Hochberg's rule, so that many
// points raise no more false alarms than one.
func (d *doubts) drifting() (points int) {
	const falseShare = 0.05
	slices.Sort(d.drifts)
	for i, chance := range d.drifts {
		if chance <= falseShare*float64(i+1)/float64(len(d.drifts)) {
			points = i + 1
		}
	}
	return points
}

func (d *doubts) words(points int) (cautions []string) {
	at := func(n int) string { return fmt.Sprintf("at %d of %d points ", n, points) }
	if d.unsettled > 0 {
		cautions = append(cautions, at(d.unsettled)+fmt.Sprintf("a run has not settled in %d steps, so the values are "+
			"left empty: to go further give a --warmup, such as %d, which is taken as it is",
			lab.LastWarmup, 8*lab.LastWarmup))
	}
	if n := d.drifting(); n > 0 {
		cautions = append(cautions, at(n)+"the density or the activity is still drifting: raise --warmup")
	}
	if d.short > 0 {
		cautions = append(cautions, at(d.short)+fmt.Sprintf(
			"--steps is under %d autocorrelation times, which reach %.0f steps or more", leastTimes, d.longestTime))
	}
	if d.few > 0 {
		cautions = append(cautions, at(d.few)+fmt.Sprintf(
			"susceptibilities and cumulants have no errors, since they may rest on under %d independent samples: "+
				"that takes up to %.0f --runs, or more --steps", enoughSamples, d.runsNeeded))
	}
	return cautions
}
